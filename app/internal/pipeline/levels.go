package pipeline

import (
	"context"
	"math"
	"sort"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/modeling/corpus"
)

// Level is a size of piece that the text is seen in. A piece's number indexes
// Prepared.Chapters, Passages or Books.
type Level int

// The levels.
const (
	ChapterLevel Level = iota
	PassageLevel
	BookLevel
)

// AllBooks stands where a view takes a book, for the whole text.
const AllBooks = -1

// mostChaptersAtOnce keeps an overview of several books readable and quick.
const mostChaptersAtOnce = 1000

// Span is the pieces First to End of a level, End excluded.
type Span struct {
	Level      Level
	First, End int
}

// Len returns the number of pieces.
func (s Span) Len() int { return s.End - s.First }

type level struct {
	// starts has each piece's first passage, and then the number of passages.
	starts  []int
	corpus  *corpus.Corpus
	lengths []float64
	topics  *mat.Dense
}

// cutLevels returns a text's levels, as yet without topics.
func cutLevels(p *Prepared) (levels [3]level) {
	passages, chapters, books := &levels[PassageLevel], &levels[ChapterLevel], &levels[BookLevel]
	for i := range p.Passages {
		passages.starts = append(passages.starts, i)
	}
	for _, c := range p.Chapters {
		chapters.starts = append(chapters.starts, c.FirstPassage)
		for len(books.starts) <= c.Book {
			books.starts = append(books.starts, c.FirstPassage)
		}
	}
	for len(books.starts) < len(p.Books) {
		books.starts = append(books.starts, len(p.Passages))
	}
	for _, l := range []*level{passages, chapters, books} {
		l.starts = append(l.starts, len(p.Passages))
		l.corpus = &corpus.Corpus{Words: p.Corpus.Words, Tokens: p.PassageCorpus.Tokens}
		for _, passage := range l.starts {
			l.corpus.Starts = append(l.corpus.Starts, p.PassageCorpus.Starts[passage])
		}
		for i := range l.corpus.Documents() {
			l.lengths = append(l.lengths, float64(l.corpus.Length(i)))
		}
	}
	return levels
}

// addUp finds the topics at every level. The model's own documents keep their
// fitted rows; passages within larger documents are folded in.
func (r *Run) addUp(ctx context.Context) (err error) {
	r.levels = cutLevels(r.Prepared)
	passages, chapters, books := &r.levels[PassageLevel], &r.levels[ChapterLevel], &r.levels[BookLevel]
	documents := r.Prepared.Corpus.Documents()
	if passages.topics = r.Model.DocTopic; documents != len(passages.lengths) {
		if passages.topics, err = r.Model.Infer(ctx, passages.corpus); err != nil {
			return err
		}
	}
	chapters.topics = analysis.Pool(passages.topics, passages.lengths, chapters.starts)
	books.topics = analysis.Pool(passages.topics, passages.lengths, books.starts)
	switch split := r.Prepared.Settings.Split; {
	case split == ByChapter && documents == len(chapters.lengths):
		chapters.topics = r.Model.DocTopic
		starts := []int{0}
		for book := range books.lengths {
			starts = append(starts, r.Span(ChapterLevel, book).End)
		}
		books.topics = analysis.Pool(chapters.topics, chapters.lengths, starts)
	case split == ByFile && documents == len(books.lengths):
		books.topics = r.Model.DocTopic
	}
	return nil
}

// TopicsOf returns the topics of every piece of a level, a row each. The caller must not change them.
func (r *Run) TopicsOf(l Level) *mat.Dense { return r.levels[l].topics }

// Lengths returns the number of modelled words in every piece of a level.
func (r *Run) Lengths(l Level) []float64 { return r.levels[l].lengths }

// CorpusOf returns the text with a document for every piece of a level.
func (r *Run) CorpusOf(l Level) *corpus.Corpus { return r.levels[l].corpus }

// PassagesOf returns the passages that make up a piece.
func (r *Run) PassagesOf(l Level, piece int) Span {
	return Span{PassageLevel, r.levels[l].starts[piece], r.levels[l].starts[piece+1]}
}

// PieceOf returns the piece of a level that holds a passage.
func (r *Run) PieceOf(l Level, passage int) int {
	return sort.SearchInts(r.levels[l].starts, passage+1) - 1
}

// Span returns one book's pieces at a level, or those of AllBooks.
func (r *Run) Span(l Level, book int) Span {
	switch chapters := r.Prepared.Chapters; {
	case book == AllBooks:
		return Span{l, 0, len(r.Lengths(l))}
	case l == BookLevel:
		return Span{l, book, book + 1}
	case l == ChapterLevel:
		from := func(book int) int {
			return sort.Search(len(chapters), func(c int) bool { return chapters[c].Book >= book })
		}
		return Span{l, from(book), from(book + 1)}
	}
	return r.PassagesOf(BookLevel, book)
}

// Overview returns what a view of a book, or of AllBooks, shows first: chapters,
// but books where the chapters are too many, and passages where there is one chapter.
func (r *Run) Overview(book int) Span {
	switch chapters := r.Span(ChapterLevel, book); {
	case book == AllBooks && len(r.Prepared.Books) > 1 && chapters.Len() > mostChaptersAtOnce:
		return r.Span(BookLevel, book)
	case chapters.Len() == 1:
		return r.Span(PassageLevel, book)
	default:
		return chapters
	}
}

// rows returns a span's topics and lengths, without copying. The span must not be empty.
func (r *Run) rows(s Span) (*mat.Dense, []float64) {
	return r.TopicsOf(s.Level).Slice(s.First, s.End, 0, r.Topics()).(*mat.Dense), r.Lengths(s.Level)[s.First:s.End]
}

// strength is a passage's share of topic k, discounted where the passage is
// so short that a few words could fill it.
func (r *Run) strength(passage, k int) float64 {
	return r.TopicsOf(PassageLevel).At(passage, k) * r.trust(passage)
}

// trust is near 1 for a passage of the usual length, and falls to 0 for an empty one.
func (r *Run) trust(passage int) float64 {
	usual := float64(len(r.Prepared.Corpus.Tokens)) / float64(len(r.Prepared.Passages))
	return min(1, math.Sqrt(r.Lengths(PassageLevel)[passage]/(usual/2)))
}

// TypicalPassages returns the n passages in which topic k is strongest, the strongest first.
func (r *Run) TypicalPassages(k, n int) []int {
	return r.strongest(r.Span(PassageLevel, AllBooks), k, n)
}

// StrongestPassage returns the passage that shows topic k best within a piece,
// so that a click on a chapter's cell leads to its text. It is −1 for a piece with no passage.
func (r *Run) StrongestPassage(l Level, piece, k int) int {
	passages := r.PassagesOf(l, piece)
	if passages.Len() == 0 {
		return -1
	}
	return append(r.strongest(passages, k, 1), passages.First)[0]
}

func (r *Run) strongest(passages Span, k, n int) []int {
	var found []int
	for _, s := range analysis.Best(passages.Len(), n, func(i int) float64 {
		if r.Lengths(PassageLevel)[passages.First+i] == 0 {
			return math.NaN()
		}
		return r.strength(passages.First+i, k)
	}) {
		found = append(found, passages.First+s.Index)
	}
	return found
}

// NextStrong returns the nearest passage after the given one (step 1) or before
// it (step −1) among the twentieth of all passages that are strongest in topic k.
func (r *Run) NextStrong(k, passage, step int) (int, bool) {
	next, found := 0, false
	for _, strong := range r.TypicalPassages(k, max(3, len(r.Prepared.Passages)/20)) {
		if (strong-passage)*step > 0 && (!found || (next-strong)*step > 0) {
			next, found = strong, true
		}
	}
	return next, found
}

// TopicWeights returns what turns a word's row of φ into the model's expectation
// of it in a piece: its count, or its mean TF-IDF where the fit was on that.
func (r *Run) TopicWeights(l Level, piece int) []float64 {
	p, m, passages := r.Prepared, r.Model, r.PassagesOf(l, piece)
	weights, documents := make([]float64, r.Topics()), 0.0
	for passage := passages.First; passage < passages.End; passage++ {
		d := p.Passages[passage].Document
		if p.PassageCorpus.Length(passage) == 0 {
			continue
		}
		part := float64(p.PassageCorpus.Length(passage)) / float64(p.Corpus.Length(d))
		documents += part
		topics, mass := m.DocTopic.RawRowView(d), part
		if inPart := p.Corpus.Length(d) > r.CorpusOf(l).Length(piece); inPart {
			topics = r.TopicsOf(PassageLevel).RawRowView(passage)
			if m.Signed && len(m.IDF) == 0 {
				mass = 1 // Loadings on counts already grow with the passage.
			}
		}
		if !m.Signed {
			mass *= m.DocumentMass[d]
		}
		floats.AddScaled(weights, mass, topics)
	}
	if len(m.IDF) > 0 && documents > 0 {
		floats.Scale(1/documents, weights)
	}
	return weights
}
