package corpus

import (
	"math"
	"slices"
)

// Sparse is a matrix in compressed rows. Made from a corpus, it has a row a
// document and a column a word.
type Sparse struct {
	Columns int
	// Starts has an entry more than there are rows, and indexes Index and Values.
	Starts []int
	// Index holds each row's columns in ascending order.
	Index  []int32
	Values []float64
}

// Rows returns the number of rows.
func (s *Sparse) Rows() int { return len(s.Starts) - 1 }

// Row returns row r's columns and their values, which the caller must not change.
func (s *Sparse) Row(r int) ([]int32, []float64) {
	from, to := s.Starts[r], s.Starts[r+1]
	return s.Index[from:to], s.Values[from:to]
}

// Counts returns n(d,w), the number of times that word w occurs in document d.
func (c *Corpus) Counts() *Sparse {
	entries := 0
	for _, n := range c.DocumentCounts() {
		entries += n
	}
	s := &Sparse{
		Columns: c.Words,
		Starts:  make([]int, 1, len(c.Starts)),
		Index:   make([]int32, 0, entries),
		Values:  make([]float64, 0, entries),
	}
	counts := make([]float64, c.Words)
	for d := range c.Documents() {
		for _, w := range c.Document(d) {
			if counts[w] == 0 {
				s.Index = append(s.Index, w)
			}
			counts[w]++
		}
		row := s.Index[s.Starts[d]:]
		slices.Sort(row)
		for _, w := range row {
			s.Values = append(s.Values, counts[w])
			counts[w] = 0
		}
		s.Starts = append(s.Starts, len(s.Index))
	}
	return s
}

// IDF returns ln(D/df(w)) for each word, and 0 for a word in no document.
func (c *Corpus) IDF() []float64 {
	idf := make([]float64, c.Words)
	for w, df := range c.DocumentCounts() {
		if df > 0 {
			idf[w] = math.Log(float64(c.Documents()) / float64(df))
		}
	}
	return idf
}

// TFIDF returns n(d,w)/n(d) × idf[w]. New text takes the IDF of the fitted corpus.
func (c *Corpus) TFIDF(idf []float64) *Sparse {
	s := c.Counts()
	for d := range s.Rows() {
		words, values := s.Row(d)
		for i, w := range words {
			values[i] = values[i] / float64(c.Length(d)) * idf[w]
		}
	}
	return s
}
