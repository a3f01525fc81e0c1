package findings

import (
	"math"
	"slices"
	"sort"
	"sync"

	"gonum.org/v1/gonum/floats"

	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/modeling"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/modeling/corpus"
)

// perWord returns a table with a row for each word of the vocabulary, its spelling and count first.
func (v View) perWord(title, reading string, columns ...Column) Table {
	vocabulary := v.run.Prepared.Vocabulary
	return Table{
		Title: title, Reading: reading, Rows: len(vocabulary), Frozen: 1, Signed: v.run.Model.Signed,
		Columns: append([]Column{
			texts(v.l.T("Word"), func(w int) string { return vocabulary[w] }),
			integers(v.l.T("Count"), func(w int) int { return v.run.WordCount(int32(w)) }),
		}, columns...),
		target: func(w, _ int) Target { return toWord(int32(w), None) },
	}
}

// WordTopics is the whole words × topics matrix.
func (v View) WordTopics() Table {
	reading := v.l.T("Each cell is the chance of that word within that topic, so each topic's column adds up to 1.")
	if v.run.Model.Signed {
		reading = v.l.T("Each cell is a word's loading on a topic: the farther from zero, the more it marks that pole.")
	}
	return v.perWord(v.l.T("Words × topics"), reading, v.topicColumns(Number, v.run.Model.TopicWord.At)...)
}

// Vocabulary lists the words that the model saw.
func (v View) Vocabulary() Table {
	documents := sync.OnceValue(v.run.Prepared.Corpus.DocumentCounts)
	parts := func(w int) []float64 { return analysis.WordTopics(v.run.Model, w) }
	return v.perWord(v.l.T("Vocabulary"), v.l.T("These are the words that the model saw, each with the topic that most of its uses belong to."),
		integers(v.l.T("Documents"), func(w int) int { return documents()[w] }),
		texts(v.l.T("Main topic"), func(w int) string { return v.Topic(floats.MaxIdx(parts(w))) }),
		numbers(v.l.T("Part in that topic"), Percent, func(w int) float64 { return floats.Max(parts(w)) }))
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
func (v View) WordPieces(span pipeline.Span, values Values) Table {
	all := v.run.CorpusOf(span.Level)
	first := all.Starts[span.First]
	c := &corpus.Corpus{Words: all.Words, Tokens: all.Tokens[first:all.Starts[span.End]], Starts: each(span.Len()+1, func(i int) int {
		return all.Starts[span.First+i] - first
	})}
	var title, reading string
	var value func(w, i int) float64
	kind := Number
	switch values {
	case Counts:
		title, reading = v.l.T("Word counts"), v.l.T("Each cell is how often that word occurs in that stretch of text.")
		kind, value = Integer, lookUp(sync.OnceValue(c.Counts))
	case TFIDF:
		title, reading = v.l.T("Word TF-IDF"), v.l.T("A cell is high where a word is frequent in that stretch of text and rare in the others.")
		value = lookUp(sync.OnceValue(func() *corpus.Sparse { return c.TFIDF(c.IDF()) }))
	default:
		title = v.l.T("Words as reconstructed")
		reading = v.l.T("Each cell is what the model expects from the topics alone, so a word gains weight even where only its synonyms occur.")
		weights := sync.OnceValue(func() [][]float64 {
			return each(span.Len(), func(i int) []float64 { return v.run.TopicWeights(span.Level, span.First+i) })
		})
		value = func(w, i int) float64 { return floats.Dot(weights()[i], v.run.Model.TopicWord.RawRowView(w)) }
	}
	label := v.pieceLabels(span)
	table := v.perWord(title, reading, each(span.Len(), func(i int) Column {
		column := numbers(label(i), kind, func(w int) float64 { return value(w, i) })
		column.Shaded = true
		return column
	})...)
	table.Signed = table.Signed && values == Reconstructed
	lead := len(table.Columns) - span.Len()
	table.target = func(w, column int) Target {
		if column < lead {
			return toWord(int32(w), None)
		}
		return v.toWordIn(int32(w), span.Level, span.First+column-lead)
	}
	return table
}

// toWordIn leads to a word's first use in a piece, or else to the piece's start.
func (v View) toWordIn(word int32, level pipeline.Level, piece int) Target {
	passages := v.run.PassagesOf(level, piece)
	target := v.toPiece(level, piece, None)
	target.Word = int(word)
	for passage := passages.First; passage < passages.End; passage++ {
		if slices.Contains(v.run.Prepared.PassageCorpus.Document(passage), word) {
			return v.at(target, passage)
		}
	}
	return target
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

// holding returns the stretch that holds an item, given where each stretch starts.
func holding(starts []int, item int) int { return sort.SearchInts(starts, item+1) - 1 }

// Tokens lists every word that the model saw, in reading order, with its topic.
func (v View) Tokens() Table {
	c := v.run.Prepared.PassageCorpus
	passage := func(token int) int { return holding(c.Starts, token) }
	place := func(token int) int { return token - c.Starts[passage(token)] }
	topic := func(token int) int { return v.run.TokenTopic(passage(token), place(token)) }
	reading := v.l.T("Each row is one occurrence of a word, with the topic that is likeliest for it in its passage.")
	if len(v.run.Model.TokenTopics) > 0 {
		reading = v.l.T("Each row is one occurrence of a word, with the topic that the model gave it.")
	}
	table := v.perPiece(v.l.T("Every word's topic"), reading, pipeline.PassageLevel, len(c.Tokens), passage,
		integers(v.l.T("Position"), func(token int) int { return place(token) + 1 }),
		texts(v.l.T("Word"), func(token int) string { return v.run.Prepared.Vocabulary[c.Tokens[token]] }),
		integers(v.l.T("Topic"), func(token int) int { return topic(token) + 1 }))
	table.target = func(token, _ int) Target { return v.at(toWord(c.Tokens[token], topic(token)), passage(token)) }
	return table
}

// WordDocuments is the word-document matrix, a row for each cell that is not zero.
// It is quickest when read in order, as it keeps one document at a time.
func (v View) WordDocuments() Table {
	c := v.run.Prepared.Corpus
	starts, lastSeen, documents := []int{0}, make([]int, c.Words), make([]float64, c.Words)
	for d := range c.Documents() {
		starts = append(starts, starts[d])
		for _, w := range c.Document(d) {
			if lastSeen[w] != d+1 {
				lastSeen[w] = d + 1
				documents[w]++
				starts[d+1]++
			}
		}
	}
	var turn sync.Mutex
	var words, counts []int32
	held := None
	entry := func(row int) (d int, word int32, count float64) {
		turn.Lock()
		defer turn.Unlock()
		if d = holding(starts, row); d != held {
			held, words, counts = d, words[:0], counts[:0]
			for _, w := range slices.Sorted(slices.Values(c.Document(d))) {
				if len(words) == 0 || words[len(words)-1] != w {
					words, counts = append(words, w), append(counts, 0)
				}
				counts[len(counts)-1]++
			}
		}
		return d, words[row-starts[d]], float64(counts[row-starts[d]])
	}
	return Table{
		Title:   v.l.T("Word-document matrix"),
		Reading: v.l.T("This is what the model was given: a row for each word in each document; pairs that never occur are left out."),
		Rows:    starts[c.Documents()], Frozen: 2,
		Columns: []Column{
			integers(v.l.T("Document"), func(row int) int { return holding(starts, row) + 1 }),
			texts(v.l.T("Place"), func(row int) string { return v.Document(holding(starts, row)) }),
			texts(v.l.T("Word"), func(row int) string {
				_, word, _ := entry(row)
				return v.run.Prepared.Vocabulary[word]
			}),
			numbers(v.l.T("Count"), Integer, func(row int) float64 {
				_, _, count := entry(row)
				return count
			}),
			numbers("TF-IDF", Number, func(row int) float64 {
				d, word, count := entry(row)
				return count / float64(c.Length(d)) * math.Log(float64(c.Documents())/documents[word])
			}),
		},
		target: func(row, _ int) Target {
			d, word, _ := entry(row)
			level, piece := v.documentPiece(d)
			return v.toWordIn(word, level, piece)
		},
	}
}

// Quantities returns the method's own tables. Unlike the others, they are worked out at once.
func (v View) Quantities() []Table {
	quantities := v.run.Model.Quantities(v.run.Prepared.Corpus)
	return each(len(quantities), func(i int) Table {
		q := quantities[i]
		reading := v.l.T("This is %s in the usual notation of %s, for those who want to check or continue the calculation.", q.Name, MethodName(v.l, v.run.Model.Method))
		columns := []Column{numbers(q.Name, Number, func(row int) float64 { return q.Values.At(row, 0) })}
		if q.PerTopic {
			columns = v.topicColumns(Number, q.Values.At)
		}
		switch q.Rows {
		case modeling.ByWord:
			return v.perWord(q.Name, reading, columns...)
		case modeling.ByTopic:
			return v.perTopic(q.Name, reading, columns...)
		}
		level, _ := v.documentPiece(0)
		return v.perPiece(q.Name, reading, level, v.run.Prepared.Corpus.Documents(), func(d int) int {
			_, piece := v.documentPiece(d)
			return piece
		}, columns...)
	})
}
