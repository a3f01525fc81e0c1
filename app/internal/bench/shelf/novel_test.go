//go:build linux

package main

import (
	"math"
	"sync"
	"testing"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/importers"
)

var testLanguage = sync.OnceValues(newLanguage)

func novel(t *testing.T, seed uint64, number, characters int) string {
	t.Helper()
	l, err := testLanguage()
	if err != nil {
		t.Fatal(err)
	}
	return l.novel(seed, number, characters)
}

func prepared(t *testing.T, books ...*importers.Book) *prepare.Prepared {
	t.Helper()
	var preparer prepare.Preparer
	defer preparer.Close()
	p, err := preparer.Prepare(t.Context(), books, prepare.Settings{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// heapsExponent is the slope of ln V against ln N, from a sixteenth of the text to all of it.
func heapsExponent(p *prepare.Prepared) float64 {
	seen := make([]bool, len(p.Entries))
	var words, different, earlyWords, earlyDifferent float64
	for passage := range p.Passages {
		if passage == len(p.Passages)/16 {
			earlyWords, earlyDifferent = words, different
		}
		for token := range p.Tokens(passage) {
			words++
			if !seen[token.Entry] {
				seen[token.Entry] = true
				different++
			}
		}
	}
	return math.Log(different/earlyDifferent) / math.Log(words/earlyWords)
}

func TestSeedAndNumberDecideTheNovel(t *testing.T) {
	first := novel(t, 1, 0, 5000)
	if novel(t, 1, 0, 5000) != first {
		t.Error("the same seed gave another novel")
	}
	if novel(t, 2, 0, 5000) == first || novel(t, 1, 1, 5000) == first {
		t.Error("another seed or number gave the same novel")
	}
}

func TestNovelHasChaptersCastAndModelWords(t *testing.T) {
	book := testkit.Book(t, "novel.txt", novel(t, 1, 0, novelCharacters))
	p := prepared(t, book)
	for _, c := range []struct {
		name      string
		got, want int
	}{
		{"characters", book.Characters, novelCharacters},
		{"chapters", len(book.Chapters()), novelCharacters / chapterCharacters},
		{"people", len(p.Cast), castSize},
		{"model words", len(p.Corpus.Tokens), 150_000},
	} {
		if c.got < c.want*3/4 || c.got > c.want*5/4 {
			t.Errorf("%d %s, want about %d", c.got, c.name, c.want)
		}
	}
	if len(book.Warnings) > 0 {
		t.Errorf("warnings: %+v", book.Warnings)
	}
}

func TestVocabularyGrowsAsInRealNovels(t *testing.T) {
	if testing.Short() {
		t.Skip("segments eight novels")
	}
	classics := testkit.FourClassics(t)
	var generated []*importers.Book
	for i := range classics {
		generated = append(generated, testkit.Book(t, "novel.txt", novel(t, 1, i, novelCharacters)))
	}
	ours, theirs := prepared(t, generated...), prepared(t, classics...)
	got, want := heapsExponent(ours), heapsExponent(theirs)
	t.Logf("Heaps' exponent is %.2f over %d different words, and %.2f over %d in the classics", got, len(ours.Entries), want, len(theirs.Entries))
	if math.Abs(got-want) > 0.06 {
		t.Error("the exponents differ by more than 0.06")
	}
}
