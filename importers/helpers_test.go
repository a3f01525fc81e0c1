package importers

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/htmlindex"
)

// The texts in these tests are model-written.
const (
	chinese = "那一年的春天来得很早，河上的冰还没有化完，我们就在村口等着他回来。大家都说他是不会回来的了，只有母亲一个人不信。"
	english = "The ferry was late again, and the people on the quay had given up looking at the river."
)

// story fills an outline: "¶" becomes a Chinese paragraph and "§" an English
// one, each unlike the others, and "|" ends a line.
func story(outline string) string {
	var text strings.Builder
	for i, r := range outline {
		switch r {
		case '¶':
			fmt.Fprintf(&text, "过了%d天。%s", i, strings.Repeat(chinese, 8))
		case '§':
			fmt.Fprintf(&text, "It was day %d.%s", i, strings.Repeat(" "+english, 12))
		case '|':
			text.WriteByte('\n')
		default:
			text.WriteRune(r)
		}
	}
	return text.String()
}

// fataler is a *testing.T or a *rapid.T.
type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

func mustRead(t *testing.T, name string, data []byte, options Options) *Book {
	t.Helper()
	book, err := Read(t.Context(), name, data, options)
	if err != nil {
		t.Fatal(err)
	}
	checkSound(t, book)
	return book
}

func readText(t *testing.T, text string) *Book {
	t.Helper()
	return mustRead(t, "book.txt", []byte(text), Options{Encoding: "utf-8"})
}

// checkSound holds a book to the promises of its type.
func checkSound(t fataler, b *Book) {
	t.Helper()
	if !utf8.ValidString(b.Text) || !strings.HasSuffix(b.Text, "\n") || strings.Contains("\n"+b.Text, "\n\n") || strings.ContainsAny(b.Text, "\r\x00\ufeff") {
		t.Fatalf("the text is not clean: %.200q", b.Text)
	}
	end, characters := 0, 0
	for _, s := range b.Sections {
		if s.Start != end || s.Body < s.Start || s.End < s.Body || s.End == s.Start || !utf8.ValidString(b.Text[s.Body:s.End]) {
			t.Fatalf("section %+v does not follow offset %d", s, end)
		}
		end, characters = s.End, characters+s.Characters
	}
	if end != len(b.Text) || characters != b.Characters {
		t.Fatalf("sections cover %d of %d bytes and %d of %d characters", end, len(b.Text), characters, b.Characters)
	}
	for _, w := range b.Warnings {
		if w.Section < WholeFile || w.Section >= len(b.Sections) {
			t.Fatalf("warning %+v points at no section", w)
		}
	}
	for _, piece := range b.SetAside {
		if piece.Offset > len(b.Text) || piece.Text == "" {
			t.Fatalf("piece %+v is out of place", piece)
		}
	}
}

// outlineOf lists the titles: a chapter's bare, other sections' in (), and those left out in [].
func outlineOf(b *Book) string {
	var titles []string
	for _, s := range b.Sections {
		title := s.Title
		if s.Body == s.Start && s.Kind != Row {
			title = "…"
		}
		if s.LeftOut {
			title = "[" + title + "]"
		} else if s.Kind != Chapter {
			title = "(" + title + ")"
		}
		titles = append(titles, title)
	}
	return strings.Join(titles, "|")
}

func kindsOf(warnings []Warning) string {
	var kinds []string
	for _, w := range warnings {
		kinds = append(kinds, string(w.Kind))
	}
	return strings.Join(kinds, " ")
}

func check[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !cmp.Equal(got, want) {
		t.Errorf("%s:\n got %#v\nwant %#v", what, got, want)
	}
}

func checkProblem(t *testing.T, err error, want Problem) *Error {
	t.Helper()
	e, ok := errors.AsType[*Error](err)
	if !ok || e.Problem != want || e.Path == "" {
		t.Fatalf("got %v, want the problem %q with a path", err, want)
	}
	return e
}

func encode(t fataler, text, encoding string) []byte {
	t.Helper()
	codec, err := htmlindex.Get(encoding)
	if err != nil {
		t.Fatalf("%v", err)
	}
	data, err := codec.NewEncoder().Bytes([]byte(text))
	if err != nil {
		t.Fatalf("%v", err)
	}
	return data
}

func zipOf(t fataler, files map[string]string) []byte {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name})
		if err == nil {
			_, err = file.Write([]byte(files[name]))
		}
		if err != nil {
			t.Fatalf("%v", err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatalf("%v", err)
	}
	return data.Bytes()
}

// workbookOf takes sheets as "name=a,b|c,d". Digits become numeric cells, and a leading * makes a cell bold.
func workbookOf(t fataler, sheets ...string) []byte {
	t.Helper()
	file := excelize.NewFile()
	bold, err := file.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	for i, sheet := range sheets {
		name, rows, _ := strings.Cut(sheet, "=")
		if i == 0 {
			err = errors.Join(err, file.SetSheetName("Sheet1", name))
		}
		_, added := file.NewSheet(name)
		err = errors.Join(err, added)
		for y, row := range strings.Split(rows, "|") {
			for x, text := range strings.Split(row, ",") {
				cell, _ := excelize.CoordinatesToCellName(x+1, y+1)
				text, isBold := strings.CutPrefix(text, "*")
				if isBold {
					err = errors.Join(err, file.SetCellStyle(name, cell, cell, bold))
				}
				err = errors.Join(err, file.SetCellDefault(name, cell, text))
			}
		}
	}
	data, written := file.WriteToBuffer()
	if err = errors.Join(err, written); err != nil {
		t.Fatalf("%v", err)
	}
	return data.Bytes()
}
