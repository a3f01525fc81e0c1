package topics

import (
	"context"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/modeling/corpus"
)

type level struct {
	// starts has each piece's first passage, and then the number of passages.
	starts  []int
	corpus  *corpus.Corpus
	lengths []float64
	topics  *mat.Dense
}

// cutLevel returns a level of a text, as yet without topics.
func cutLevel(p *prepare.Prepared, at text.Level) level {
	l := level{corpus: &corpus.Corpus{Words: p.Corpus.Words, Tokens: p.PassageCorpus.Tokens}}
	for piece := range p.Pieces(at) {
		l.starts = append(l.starts, p.PassagesOf(at, piece).First)
	}
	l.starts = append(l.starts, len(p.Passages))
	for _, passage := range l.starts {
		l.corpus.Starts = append(l.corpus.Starts, p.PassageCorpus.Starts[passage])
	}
	for piece := range l.corpus.Documents() {
		l.lengths = append(l.lengths, float64(l.corpus.Length(piece)))
	}
	return l
}

// addUp finds the topics at every level. The model's own documents keep their
// fitted rows; passages within larger documents are folded in.
func (r *Run) addUp(ctx context.Context) (err error) {
	for at := range r.levels {
		r.levels[at] = cutLevel(r.Prepared, text.Level(at))
	}
	passages, chapters, books := &r.levels[text.PassageLevel], &r.levels[text.ChapterLevel], &r.levels[text.BookLevel]
	documents := r.Prepared.Corpus.Documents()
	passages.topics = r.Model.DocTopic
	if documents != len(passages.lengths) {
		passages.topics, err = r.Model.Infer(ctx, passages.corpus)
		if err != nil {
			return err
		}
	}
	chapters.topics = analysis.Pool(passages.topics, passages.lengths, chapters.starts)
	books.topics = analysis.Pool(passages.topics, passages.lengths, books.starts)
	switch split := r.Prepared.Settings.Split; {
	case split == prepare.ByChapter && documents == len(chapters.lengths):
		chapters.topics = r.Model.DocTopic
		starts := []int{0}
		for book := range books.lengths {
			starts = append(starts, r.Prepared.Span(text.ChapterLevel, book).End)
		}
		books.topics = analysis.Pool(chapters.topics, chapters.lengths, starts)
	case split == prepare.ByFile && documents == len(books.lengths):
		books.topics = r.Model.DocTopic
	}
	return nil
}

// TopicsOf returns the topics of every piece of a level, a row each. The caller must not change them.
func (r *Run) TopicsOf(l text.Level) *mat.Dense { return r.levels[l].topics }

// Lengths returns the number of modelled words in every piece of a level.
func (r *Run) Lengths(l text.Level) []float64 { return r.levels[l].lengths }

// CorpusOf returns the text with a document for every piece of a level.
func (r *Run) CorpusOf(l text.Level) *corpus.Corpus { return r.levels[l].corpus }

// Rows returns a span's topics and lengths, without copying. The span must not be empty.
func (r *Run) Rows(s text.Span) (*mat.Dense, []float64) {
	return r.TopicsOf(s.Level).Slice(s.First, s.End, 0, r.Topics()).(*mat.Dense), r.Lengths(s.Level)[s.First:s.End]
}

// TopicWeights returns what turns a word's row of φ into the model's expectation
// of it in a piece: its count, or its mean TF-IDF where the fit was on that.
func (r *Run) TopicWeights(l text.Level, piece int) []float64 {
	p, m, passages := r.Prepared, r.Model, r.Prepared.PassagesOf(l, piece)
	weights, documents := make([]float64, r.Topics()), 0.0
	for passage := passages.First; passage < passages.End; passage++ {
		d := p.DocumentOf[passage]
		if p.PassageCorpus.Length(passage) == 0 {
			continue
		}
		part := float64(p.PassageCorpus.Length(passage)) / float64(p.Corpus.Length(d))
		documents += part
		topics, mass := m.DocTopic.RawRowView(d), part
		if inPart := p.Corpus.Length(d) > r.CorpusOf(l).Length(piece); inPart {
			topics = r.TopicsOf(text.PassageLevel).RawRowView(passage)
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
