package importers

import (
	"errors"
	"strings"
	"testing"
)

func TestEdits(t *testing.T) {
	book := readText(t, story("第一回 甲|¶|又一回 乙|¶|第三回 丙|¶|第四回 丁|¶"))
	must := func(edited *Book, err error) *Book {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		checkSound(t, edited)
		return edited
	}
	split := must(book.Split(strings.Index(book.Text, "又一回")))
	check(t, "split", outlineOf(split), "第一回 甲|又一回 乙|第三回 丙|第四回 丁")
	check(t, "the split fills the gap", kindsOf(split.Warnings), "")
	check(t, "joined again", must(split.Join(1)), book)
	check(t, "renamed and left out", outlineOf(must(must(book.Rename(1, " 新  名 ")).LeaveOut(2, true))), "第一回 甲|新 名|[第四回 丁]")

	tagged := must(must(book.Tag(0, 2, "author", "甲")).Tag(1, 1, "author", ""))
	check(t, "tags", []map[string]string{tagged.Sections[0].Groups, tagged.Sections[1].Groups}, []map[string]string{{"author": "甲"}, nil})
	check(t, "stored edits", must(book.WithSections(split.Sections)), split)
	check(t, "the original", outlineOf(book)+" "+kindsOf(book.Warnings)+book.Sections[0].Groups["author"], "第一回 甲|第三回 丙|第四回 丁 number-gap")

	for name, edit := range map[string]func() (*Book, error){
		"split in a heading":   func() (*Book, error) { return book.Split(3) },
		"split in a character": func() (*Book, error) { return book.Split(book.Sections[0].Body + 1) },
		"split at the end":     func() (*Book, error) { return book.Split(len(book.Text) - 1) },
		"join the first":       func() (*Book, error) { return book.Join(0) },
		"rename to nothing":    func() (*Book, error) { return book.Rename(0, " ") },
		"tag past the end":     func() (*Book, error) { return book.Tag(1, 3, "a", "b") },
		"sections with a hole": func() (*Book, error) { return book.WithSections(book.Sections[1:]) },
	} {
		if _, err := edit(); !errors.Is(err, ErrBadEdit) {
			t.Errorf("%s: got %v, want ErrBadEdit", name, err)
		}
	}
}
