// Package corpus holds documents as numbers: word ids in reading order, and
// the sparse word-document matrix as counts or TF-IDF.
package corpus

// Corpus is D documents over a vocabulary of V words. It is never changed
// once made, so corpora may share their Tokens.
type Corpus struct {
	// Words is V. Every token is in [0, V); a word need not occur.
	Words int
	// Tokens are the word ids of all documents, one document after another.
	Tokens []int32
	// Starts has D+1 entries: document d is Tokens[Starts[d]:Starts[d+1]].
	Starts []int
}

// New copies documents into a corpus over the given number of words.
func New(words int, documents [][]int32) *Corpus {
	c := &Corpus{Words: words, Starts: make([]int, len(documents)+1)}
	for d, tokens := range documents {
		c.Starts[d+1] = c.Starts[d] + len(tokens)
	}
	c.Tokens = make([]int32, 0, c.Starts[len(documents)])
	for _, tokens := range documents {
		c.Tokens = append(c.Tokens, tokens...)
	}
	return c
}

// Documents returns D, empty documents included.
func (c *Corpus) Documents() int { return len(c.Starts) - 1 }

// Document returns document d's word ids, which the caller must not change.
func (c *Corpus) Document(d int) []int32 { return c.Tokens[c.Starts[d]:c.Starts[d+1]] }

// Length returns the number of tokens in document d.
func (c *Corpus) Length(d int) int { return c.Starts[d+1] - c.Starts[d] }

// Subset returns the given documents, in that order, over the same vocabulary.
func (c *Corpus) Subset(documents []int) *Corpus {
	chosen := make([][]int32, len(documents))
	for i, d := range documents {
		chosen[i] = c.Document(d)
	}
	return New(c.Words, chosen)
}

// WordCounts returns how often each word occurs.
func (c *Corpus) WordCounts() []int {
	counts := make([]int, c.Words)
	for _, w := range c.Tokens {
		counts[w]++
	}
	return counts
}

// DocumentCounts returns, for each word, the number of documents that hold it.
func (c *Corpus) DocumentCounts() []int {
	counts := make([]int, c.Words)
	lastSeen := make([]int, c.Words)
	for d := range c.Documents() {
		for _, w := range c.Document(d) {
			if lastSeen[w] != d+1 {
				lastSeen[w] = d + 1
				counts[w]++
			}
		}
	}
	return counts
}
