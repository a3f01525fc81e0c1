package text_test

import (
	"slices"
	"testing"

	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/importers"
)

func TestAPrefaceDoesNotShiftARangeOfChapters(t *testing.T) {
	book := &importers.Book{Sections: []importers.Section{
		{Kind: importers.Matter},
		{Kind: importers.Chapter, Number: 1},
		{Kind: importers.Chapter, Number: 2},
		{Kind: importers.Chapter, Number: 4},
		{Kind: importers.Matter},
	}}
	numbering := text.NumberingOf(book)
	if want := (text.Numbering{0, 1, 2, 4, 0}); !slices.Equal(numbering, want) {
		t.Fatalf("numbered %v, want %v", numbering, want)
	}
	for _, c := range []struct {
		from, to, first, last int
		ok                    bool
	}{
		{1, 2, 1, 2, true},
		{4, 4, 3, 3, true},
		{0, 0, 0, 4, true},
		{2, 0, 2, 4, true},
		{0, 1, 0, 1, true},
		{from: 3, to: 4},
		{from: 1, to: 5},
		{from: 2, to: 1},
	} {
		first, last, ok := numbering.Sections(c.from, c.to)
		if ok != c.ok || ok && (first != c.first || last != c.last) {
			t.Errorf("chapters %d to %d: sections %d to %d, %v", c.from, c.to, first, last, ok)
		}
	}
}
