package pipeline

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/wenmai/wenmai/importers"
)

// plantedBook has chapters of eight lines of 50 words. A line mixes two of the
// themes, each with 40 words of its own such as "t3w17", and a tenth of its words
// are common to all. lead, if given, picks each line's main theme.
func plantedBook(title string, seed uint64, chapters, themes int, lead func(chapter int) int) *importers.Book {
	random := rand.New(rand.NewPCG(seed, 0))
	zipf := rand.NewZipf(random, 1.05, 4, 39)
	book := &importers.Book{Path: title + ".txt", Title: title}
	var text strings.Builder
	for c := range chapters {
		section := importers.Section{Kind: importers.Chapter, Title: fmt.Sprint("Chapter ", c+1), Number: c + 1, Start: text.Len()}
		section.Groups = map[string]string{"season": []string{"Summer", "Winter"}[c%2]}
		text.WriteString(section.Title + "\n")
		section.Body = text.Len()
		for range 8 {
			pair := [2]int{random.IntN(themes), random.IntN(themes)}
			if lead != nil {
				pair[0] = lead(c)
			}
			for range 50 {
				if draw := random.IntN(10); draw == 0 {
					fmt.Fprintf(&text, "c%d ", zipf.Uint64())
				} else {
					fmt.Fprintf(&text, "t%dw%d ", pair[draw/7], zipf.Uint64())
				}
			}
			text.WriteString("\n")
		}
		section.End = text.Len()
		book.Sections = append(book.Sections, section)
	}
	book.Text = text.String()
	return book
}

// threeActs is a book of 60 chapters, twenty each on themes 0, 1 and 2.
func threeActs() *importers.Book {
	return plantedBook("Acts", 1, 60, 3, func(chapter int) int { return chapter / 20 })
}

func prepareSegmented(t testing.TB, split Split, books ...*importers.Book) *Prepared {
	t.Helper()
	var preparer Preparer
	return succeed(preparer.Prepare(t.Context(), books, WordSettings{Segmented: true, Split: split, PassageLength: 50}, nil))(t)
}

func fitted(t testing.TB, p *Prepared, s ModelSettings) *Run {
	t.Helper()
	return succeed(Fit(t.Context(), p, s, nil))(t)
}

// succeed unwraps a result, and ends the test if there was an error.
func succeed[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// topicOf returns the topic that a planted theme became.
func topicOf(t testing.TB, r *Run, theme int) int {
	t.Helper()
	for k := range r.Topics() {
		if strings.HasPrefix(r.TopTexts(k, 1)[0], fmt.Sprintf("t%dw", theme)) {
			return k
		}
	}
	t.Fatalf("no topic for theme %d", theme)
	return 0
}
