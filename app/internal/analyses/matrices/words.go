package matrices

import (
	"slices"
	"sync"

	"gonum.org/v1/gonum/floats"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/modeling/corpus"
)

// perWord returns a table with a row for each word of the vocabulary, its spelling and count first.
func (v View) perWord(title, reading string, columns ...present.Column) present.Table {
	vocabulary := v.Run.Prepared.Vocabulary
	return present.Table{
		Title: title, Reading: reading, Rows: len(vocabulary), Frozen: 1, Signed: v.Run.Model.Signed,
		Columns: append([]present.Column{
			present.Texts(v.L.T("Word"), func(w int) string { return vocabulary[w] }),
			present.Integers(v.L.T("Count"), func(w int) int { return v.Run.WordCount(int32(w)) }),
		}, columns...),
		Lead: func(w, _ int) present.Target { return present.ToWord(int32(w), present.None) },
	}
}

// WordTopics is the whole words × topics matrix.
func (v View) WordTopics() present.Table {
	reading := v.L.T("Each cell is the chance of that word within that topic, so each topic's column adds up to 1.")
	if v.Run.Model.Signed {
		reading = v.L.T("Each cell is a word's loading on a topic: the farther from zero, the more it marks that pole.")
	}
	return v.perWord(v.L.T("Words × topics"), reading, v.TopicColumns(present.Number, v.Run.Model.TopicWord.At)...)
}

// Vocabulary lists the words that the model saw.
func (v View) Vocabulary() present.Table {
	documents := sync.OnceValue(v.Run.Prepared.Corpus.DocumentCounts)
	parts := func(w int) []float64 { return analysis.WordTopics(v.Run.Model, w) }
	return v.perWord(v.L.T("Vocabulary"), v.L.T("These are the words that the model saw, each with the topic that most of its uses belong to."),
		present.Integers(v.L.T("Documents"), func(w int) int { return documents()[w] }),
		present.Texts(v.L.T("Main topic"), func(w int) string { return v.Topic(floats.MaxIdx(parts(w))) }),
		present.Numbers(v.L.T("Part in that topic"), present.Percent, func(w int) float64 { return floats.Max(parts(w)) }))
}

// Values says what the cells of WordPieces hold.
type Values int

// The values of a word in a piece of text.
const (
	Counts Values = iota
	TFIDF
	Reconstructed
)

// WordPieces is the matrix of words × chapters, or × the pieces of any span.
func (v View) WordPieces(span text.Span, values Values) present.Table {
	all := v.Run.CorpusOf(span.Level)
	first := all.Starts[span.First]
	c := &corpus.Corpus{Words: all.Words, Tokens: all.Tokens[first:all.Starts[span.End]], Starts: present.Each(span.Len()+1, func(i int) int {
		return all.Starts[span.First+i] - first
	})}
	var title, reading string
	var value func(w, i int) float64
	kind := present.Number
	switch values {
	case Counts:
		title, reading = v.L.T("Word counts"), v.L.T("Each cell is how often that word occurs in that stretch of text.")
		kind, value = present.Integer, lookUp(sync.OnceValue(c.Counts))
	case TFIDF:
		title, reading = v.L.T("Word TF-IDF"), v.L.T("A cell is high where a word is frequent in that stretch of text and rare in the others.")
		value = lookUp(sync.OnceValue(func() *corpus.Sparse { return c.TFIDF(c.IDF()) }))
	default:
		title = v.L.T("Words as reconstructed")
		reading = v.L.T("Each cell is what the model expects from the topics alone, so a word gains weight even where only its synonyms occur.")
		weights := sync.OnceValue(func() [][]float64 {
			return present.Each(span.Len(), func(i int) []float64 { return v.Run.TopicWeights(span.Level, span.First+i) })
		})
		value = func(w, i int) float64 { return floats.Dot(weights()[i], v.Run.Model.TopicWord.RawRowView(w)) }
	}
	label := v.PieceLabels(span)
	table := v.perWord(title, reading, present.Each(span.Len(), func(i int) present.Column {
		column := present.Numbers(label(i), kind, func(w int) float64 { return value(w, i) })
		column.Shaded = true
		return column
	})...)
	table.Signed = table.Signed && values == Reconstructed
	lead := len(table.Columns) - span.Len()
	table.Lead = func(w, column int) present.Target {
		if column < lead {
			return present.ToWord(int32(w), present.None)
		}
		return v.ToWordIn(int32(w), span.Level, span.First+column-lead)
	}
	return table
}

func lookUp(matrix func() *corpus.Sparse) func(w, row int) float64 {
	return func(w, row int) float64 {
		words, values := matrix().Row(row)
		if at, found := slices.BinarySearch(words, int32(w)); found {
			return values[at]
		}
		return 0
	}
}
