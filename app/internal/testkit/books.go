package testkit

import (
	"os"
	"testing"

	"github.com/wenmai/wenmai/importers"
)

// Book reads a text as if it were a file with the given name.
func Book(t testing.TB, name, text string) *importers.Book {
	t.Helper()
	book, err := importers.Read(t.Context(), name, []byte(text), importers.Options{Encoding: "utf-8"})
	if err != nil {
		t.Fatal(err)
	}
	return book
}

// FourClassics reads the four classic Chinese novels from the shared material.
func FourClassics(t testing.TB) []*importers.Book {
	t.Helper()
	var books []*importers.Book
	for _, name := range []string{"hongloumeng", "sanguoyanyi", "shuihuzhuan", "xiyouji"} {
		path := Shared(t, "corpus/novels/"+name+".txt")
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		book, err := importers.Read(t.Context(), path, data, importers.Options{})
		if err != nil {
			t.Fatal(err)
		}
		books = append(books, book)
	}
	return books
}
