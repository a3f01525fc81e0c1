// Package copies finds a work that is present twice: a story alone and inside
// its collection, or one novel in two downloads. A copy would count double.
package copies

import (
	"cmp"
	"context"
	"slices"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/importers"
)

// Copy is text of one book that another has too, or that the same book has earlier.
type Copy struct {
	Book, Original *importers.Book
	// Sections index those of Book that are copies.
	Sections []int
	// Whole says that they are all of Book, but for a title page or the like.
	Whole bool
}

// Warning tells of the copy.
func (c Copy) Warning() locale.Message {
	first := c.Book.Sections[c.Sections[0]].Title
	switch {
	case c.Whole:
		return locale.M("“%s” is also in “%s”, so its words count twice.", c.Book.Title, c.Original.Title)
	case c.Book == c.Original:
		return locale.M("“%s” has some text twice, from “%s” on (sections: %d), so its words count twice.", c.Book.Title, first, len(c.Sections))
	}
	return locale.M("Some of “%s”, from “%s” on (sections: %d), is also in “%s”, so its words count twice.", c.Book.Title, first, len(c.Sections), c.Original.Title)
}

// LeaveOut returns a book that has the copy's sections, without them.
func (c Copy) LeaveOut(book *importers.Book) (*importers.Book, error) {
	sections := slices.Clone(book.Sections)
	for _, i := range c.Sections {
		sections[i].LeftOut = true
	}
	return book.WithSections(sections)
}

// Find compares the sections that are analysed. Of two books, the longer is the original.
func Find(ctx context.Context, books []*importers.Book) ([]Copy, error) {
	books = slices.Clone(books)
	slices.SortStableFunc(books, func(a, b *importers.Book) int { return cmp.Compare(b.Characters, a.Characters) })
	owners := map[uint64]*importers.Book{}
	var found []Copy
	for _, book := range books {
		matches := make([]match, len(book.Sections))
		for i, section := range book.Sections {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if !section.LeftOut {
				matches[i] = claim(owners, book, fingerprints(book.Text[section.Body:section.End]))
			}
		}
		found = append(found, copiesIn(book, matches)...)
	}
	return found, nil
}

// match is a section's number of fingerprints, and the book that had most of them first.
type match struct {
	prints   int
	original *importers.Book
}

// claim enters a section's fingerprints. It has an original if one book had half of them.
func claim(owners map[uint64]*importers.Book, book *importers.Book, prints []uint64) match {
	m := match{prints: len(prints)}
	shared := map[*importers.Book]int{}
	for _, fingerprint := range prints {
		owner := owners[fingerprint]
		if owner == nil {
			owners[fingerprint] = book
			continue
		}
		shared[owner]++
		if shared[owner]*2 > len(prints) {
			m.original = owner
		}
	}
	return m
}

// fewestPrints is about 600 Chinese characters or 400 English words. Less may be a quotation.
const fewestPrints = 40

func copiesIn(book *importers.Book, matches []match) []Copy {
	var found []Copy
	prints, all := map[*importers.Book]int{}, 0
	for i, m := range matches {
		all += m.prints
		// A book may repeat a refrain or a short poem by design.
		if m.original == nil || m.original == book && m.prints < fewestPrints {
			continue
		}
		at := slices.IndexFunc(found, func(c Copy) bool { return c.Original == m.original })
		if at < 0 {
			at, found = len(found), append(found, Copy{Book: book, Original: m.original})
		}
		found[at].Sections = append(found[at].Sections, i)
		prints[m.original] += m.prints
	}
	for i, c := range found {
		found[i].Whole = c.Original != book && prints[c.Original]*10 >= all*9
	}
	return slices.DeleteFunc(found, func(c Copy) bool {
		// An even part ends in mid-story, and a table may have equal rows by right.
		kind := book.Sections[c.Sections[0]].Kind
		return prints[c.Original] < fewestPrints || !c.Whole && (kind == importers.Part || kind == importers.Row)
	})
}
