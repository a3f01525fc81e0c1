package project

import (
	"strings"
	"testing"

	"github.com/wenmai/wenmai/importers"
)

func TestAPieceOfAnEarlierReleaseIsFoundByItsWords(t *testing.T) {
	// Release 0.1.0 knew only the stamp, so that was its first piece.
	stored := Text{
		File: File{Path: "book.txt", Data: []byte("他来了（一种说法。——译注）。\n(本章完)\n又走了。\n")},
		Book: &importers.Book{SetAside: []importers.Aside{{ID: 1, Reason: importers.Stamp, Text: "(本章完)"}}},
	}
	again, err := stored.Reread(t.Context(), importers.Options{Restore: []int{1}})
	if err != nil {
		t.Fatal(err)
	}
	if text := again.Book.Text; !strings.Contains(text, "本章完") || strings.Contains(text, "译注") {
		t.Errorf("got %q", text)
	}
}
