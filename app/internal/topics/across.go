package topics

import (
	"slices"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/modeling/corpus"
)

// Switch is a setting that is on, off or, when empty, suited to the text.
type Switch string

// The positions of a Switch.
const (
	On  Switch = "yes"
	Off Switch = "no"
)

// SwitchOf returns On or Off.
func SwitchOf(on bool) Switch {
	if on {
		return On
	}
	return Off
}

// Across reports whether themes are looked for across the books: as the switch
// says, or else where they are several novels.
func (s Settings) Across(p *prepare.Prepared) bool {
	if len(p.Books) < 2 || s.AcrossBooks == Off {
		return false
	}
	return s.AcrossBooks == On || severalNovels(p)
}

// severalNovels is true where at least half of the books, and two, are long prose.
// A short text has too few words to tell a habit from a theme.
func severalNovels(p *prepare.Prepared) bool {
	const novelWords = 20_000
	if p.Settings.Verbatim() || p.Settings.Split == prepare.ByFile {
		return false
	}
	words := make([]int, len(p.Books))
	for _, passage := range p.Passages {
		if p.Section(passage.Chapter).Kind != importers.Row {
			words[p.Chapters[passage.Chapter].Book] += passage.Words
		}
	}
	novels := len(slices.DeleteFunc(words, func(n int) bool { return n < novelWords }))
	return novels >= 2 && 2*novels >= len(p.Books)
}

// Thinned returns the documents that themes across the books are found in. It is
// nil where none are looked for, or where a book would lose nearly all its words,
// as one in another language does.
func (s Settings) Thinned(p *prepare.Prepared) *corpus.Corpus {
	passages := s.FittedPassages(p)
	if passages == p.PassageCorpus {
		return nil
	}
	documents := &corpus.Corpus{Words: passages.Words, Tokens: passages.Tokens, Starts: make([]int, len(p.Corpus.Starts))}
	for passage, document := range p.DocumentOf {
		documents.Starts[document+1] = passages.Starts[passage+1]
	}
	return documents
}

// FittedPassages returns the passages with the words that the topics are found in: all, unless they are Thinned.
func (s Settings) FittedPassages(p *prepare.Prepared) *corpus.Corpus {
	const leastKept = 0.1
	if !s.Across(p) {
		return p.PassageCorpus
	}
	bookOf := make([]int, len(p.Passages))
	for i, passage := range p.Passages {
		bookOf[i] = p.Chapters[passage.Chapter].Book
	}
	guides, _ := s.guideWords(p)
	thinned := p.PassageCorpus.Thin(bookOf, slices.Concat(guides...))
	for book := range p.Books {
		passages := p.PassagesOf(text.BookLevel, book)
		words := func(c *corpus.Corpus) float64 { return float64(c.Starts[passages.End] - c.Starts[passages.First]) }
		if words(thinned) < leastKept*words(p.PassageCorpus) {
			return p.PassageCorpus
		}
	}
	return thinned
}

// InBooks returns the part of topic k that lies in each book. A loading counts by its square.
func (r *Run) InBooks(k int) []float64 {
	parts, total := make([]float64, len(r.Prepared.Books)), 0.0
	for book, length := range r.Lengths(text.BookLevel) {
		amount := r.TopicsOf(text.BookLevel).At(book, k)
		if r.Model.Signed {
			amount *= amount
		}
		parts[book] = length * amount
		total += parts[book]
	}
	for book := range parts {
		if total > 0 {
			parts[book] /= total
		}
	}
	return parts
}
