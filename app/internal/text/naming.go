package text

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/importers"
)

// Name is what a reader calls a section: a story or poem by its Title, and a
// chapter by its Unit and Number. With neither, it is matter or a row.
type Name struct {
	Title string
	// Unit is the book's own word, such as 回 or Stave, or "" if it has none.
	Unit   string
	Number int
	// Act is set on a scene, whose Number counts within it.
	Act string
}

// longestPoem is the most characters in the usual piece of a book whose
// numbered pieces are known by their titles.
const longestPoem = 1000

// namesOf names a book's sections.
func namesOf(book *importers.Book) []Name {
	numbering, names := NumberingOf(book), make([]Name, len(book.Sections))
	var lengths []int
	uses, own := map[string]int{}, map[Name]bool{}
	usualUnit := ""
	for i, s := range book.Sections {
		if s.Kind != importers.Chapter {
			continue
		}
		names[i] = Name{Unit: s.Unit(), Number: s.Number}
		if slices.Contains([]string{"场", "場", "Scene"}, names[i].Unit) {
			names[i].Act = s.Groups[importers.VolumeGroup]
		}
		lengths, own[names[i]] = append(lengths, s.Characters), true
		uses[names[i].Unit]++
		if uses[names[i].Unit] > uses[usualUnit] {
			usualUnit = names[i].Unit
		}
	}
	slices.Sort(lengths)
	for i, s := range book.Sections {
		name := &names[i]
		switch {
		case s.Kind != importers.Chapter:
			name.Number = numbering[i]
		case s.Number == 0 || usualUnit == "" && s.Name() != "" && lengths[len(lengths)/2] <= longestPoem:
			*name = Name{Title: withoutTitle(s, book.Title)}
		case len(own) < len(lengths):
			// The headings' own numbers would name two chapters alike.
			*name = Name{Unit: cmp.Or(name.Unit, usualUnit), Number: numbering[i]}
		default:
			name.Unit = cmp.Or(name.Unit, usualUnit)
		}
	}
	return names
}

// withoutTitle returns a piece's title without its number, or the book's title before it.
func withoutTitle(s importers.Section, book string) string {
	if s.Number == 0 {
		return strings.TrimPrefix(s.Title, book+" ")
	}
	return s.Name()
}

// ChapterName returns what an analysed chapter is called.
func (t *Text) ChapterName(chapter int) Name { return t.names.get(t.nameChapters)[chapter] }

func (t *Text) nameChapters() []Name {
	byBook := make([][]Name, len(t.Books))
	for b, book := range t.Books {
		byBook[b] = namesOf(book)
	}
	names := make([]Name, len(t.Chapters))
	for i, c := range t.Chapters {
		names[i] = byBook[c.Book][c.Section]
	}
	return names
}
