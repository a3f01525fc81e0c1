package matrices

import (
	"math"
	"slices"
	"sort"
	"sync"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/modeling"
)

// holding returns the stretch that holds an item, given where each stretch starts.
func holding(starts []int, item int) int { return sort.SearchInts(starts, item+1) - 1 }

// TokenTopics lists every word that the model saw, in reading order, with its topic.
func (v View) TokenTopics() present.Table {
	c := v.Run.Prepared.PassageCorpus
	passage := func(token int) int { return holding(c.Starts, token) }
	place := func(token int) int { return token - c.Starts[passage(token)] }
	topic := func(token int) int { return v.Run.TokenTopic(passage(token), place(token)) }
	reading := v.L.T("Each row is one occurrence of a word, with the topic that is likeliest for it in its passage.")
	if len(v.Run.Model.TokenTopics) > 0 {
		reading = v.L.T("Each row is one occurrence of a word, with the topic that the model gave it.")
	}
	table := v.PerPiece(v.L.T("Every word's topic"), reading, text.PassageLevel, len(c.Tokens), passage,
		present.Integers(v.L.T("Position"), func(token int) int { return place(token) + 1 }),
		present.Texts(v.L.T("Word"), func(token int) string { return v.Run.Prepared.Vocabulary[c.Tokens[token]] }),
		present.Integers(v.L.T("Topic"), func(token int) int { return topic(token) + 1 }))
	table.Lead = func(token, _ int) present.Target {
		return v.At(present.ToWord(c.Tokens[token], topic(token)), passage(token))
	}
	return table
}

// WordDocuments is the word-document matrix, a row for each cell that is not zero.
// It is quickest when read in order, as it keeps one document at a time.
func (v View) WordDocuments() present.Table {
	c := v.Run.Prepared.Corpus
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
	held := present.None
	entry := func(row int) (d int, word int32, count float64) {
		turn.Lock()
		defer turn.Unlock()
		d = holding(starts, row)
		if d != held {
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
	return present.Table{
		Title:   v.L.T("Word-document matrix"),
		Reading: v.L.T("This is what the model was given: a row for each word in each document; pairs that never occur are left out."),
		Rows:    starts[c.Documents()], Frozen: 2,
		Columns: []present.Column{
			present.Integers(v.L.T("Document"), func(row int) int { return holding(starts, row) + 1 }),
			present.Texts(v.L.T("Place"), func(row int) string { return v.Document(holding(starts, row)) }),
			present.Texts(v.L.T("Word"), func(row int) string {
				_, word, _ := entry(row)
				return v.Run.Prepared.Vocabulary[word]
			}),
			present.Numbers(v.L.T("Count"), present.Integer, func(row int) float64 {
				_, _, count := entry(row)
				return count
			}),
			present.Numbers("TF-IDF", present.Number, func(row int) float64 {
				d, word, count := entry(row)
				return count / float64(c.Length(d)) * math.Log(float64(c.Documents())/documents[word])
			}),
		},
		Lead: func(row, _ int) present.Target {
			d, word, _ := entry(row)
			level, piece := v.DocumentPiece(d)
			return v.ToWordIn(word, level, piece)
		},
	}
}

// Quantities returns the method's own tables. Unlike the others, they are worked out at once.
func (v View) Quantities() []present.Table {
	quantities := v.Run.Model.Quantities(v.Run.Prepared.Corpus)
	return present.Each(len(quantities), func(i int) present.Table {
		q := quantities[i]
		reading := v.L.T("This is %s in the usual notation of %s, for those who want to check or continue the calculation.", q.Name, topics.MethodName(v.L, v.Run.Model.Method))
		columns := []present.Column{present.Numbers(q.Name, present.Number, func(row int) float64 { return q.Values.At(row, 0) })}
		if q.PerTopic {
			columns = v.TopicColumns(present.Number, q.Values.At)
		}
		switch q.Rows {
		case modeling.ByWord:
			return v.perWord(q.Name, reading, columns...)
		case modeling.ByTopic:
			return v.PerTopic(q.Name, reading, columns...)
		}
		level, _ := v.DocumentPiece(0)
		return v.PerPiece(q.Name, reading, level, v.Run.Prepared.Corpus.Documents(), func(d int) int {
			_, piece := v.DocumentPiece(d)
			return piece
		}, columns...)
	})
}
