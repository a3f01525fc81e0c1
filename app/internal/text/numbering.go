package text

import (
	"slices"

	"github.com/wenmai/wenmai/importers"
)

// Numbering holds the number that a reader knows each of a book's sections by:
// its heading's, or its place in the book where the headings have none or start
// again in each volume. It is 0 for a preface and the like.
type Numbering []int

// NumberingOf numbers a book's sections.
func NumberingOf(book *importers.Book) Numbering {
	places, own := make(Numbering, len(book.Sections)), make(Numbering, len(book.Sections))
	counted, distinct := 0, map[int]bool{}
	for s, section := range book.Sections {
		if section.Kind != importers.Matter {
			counted++
			places[s], own[s] = counted, section.Number
			distinct[section.Number] = true
		}
	}
	// A prologue or a misprint does not spoil the headings' own numbers.
	if 10*len(distinct) < 9*counted || slices.Max(append(own, 0)) == 0 {
		return places
	}
	return own
}

// Sections returns the sections that begin and end a range of chapters. A bound
// of 0 is that end of the book.
func (n Numbering) Sections(from, to int) (first, last int, ok bool) {
	if from > 0 {
		first = slices.Index(n, from)
	}
	if first < 0 || to == 0 {
		return first, len(n) - 1, first >= 0
	}
	ahead := slices.Index(n[first:], to)
	return first, first + ahead, ahead >= 0
}

// ChapterNumber returns an analysed chapter's number in its book's Numbering.
func (t *Text) ChapterNumber(chapter int) int { return t.numbers.get(t.numberChapters)[chapter] }

func (t *Text) numberChapters() []int {
	byBook := make([]Numbering, len(t.Books))
	for b, book := range t.Books {
		byBook[b] = NumberingOf(book)
	}
	numbers := make([]int, len(t.Chapters))
	for i, c := range t.Chapters {
		numbers[i] = byBook[c.Book][c.Section]
	}
	return numbers
}
