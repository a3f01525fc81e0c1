package corpus

import "slices"

// Thin takes each word out of the books that overuse it, so that topics learn
// themes and not which book a document is from (after Thompson and Mimno 2018,
// "Authorless Topic Models"). BookOf gives each document's book, and a book's
// documents stand together. The part of a word's tokens that a book keeps is
//
//	min(1, 2 · the word's rate in the other books / its rate in this book).
//
// They are evenly spaced and not drawn, so thinning needs no seed. The result has
// the same documents and vocabulary. A book with no other beside it keeps all,
// and so does every book of the spared words.
func (c *Corpus) Thin(bookOf []int, spared []int32) *Corpus {
	thinned := &Corpus{Words: c.Words, Tokens: make([]int32, 0, len(c.Tokens)), Starts: make([]int, 1, len(c.Starts))}
	everywhere := c.WordCounts()
	own, seen := make([]int, c.Words), make([]int, c.Words)
	for first, end := 0, 0; first < c.Documents(); first = end {
		for end < c.Documents() && bookOf[end] == bookOf[first] {
			end++
		}
		book := c.Tokens[c.Starts[first]:c.Starts[end]]
		for _, w := range book {
			own[w]++
		}
		others := len(c.Tokens) - len(book)
		for d := first; d < end; d++ {
			for _, w := range c.Document(d) {
				if others == 0 || slices.Contains(spared, w) || keeps(seen[w], own[w], everywhere[w]-own[w], float64(len(book))/float64(others)) {
					thinned.Tokens = append(thinned.Tokens, w)
				}
				seen[w]++
			}
			thinned.Starts = append(thinned.Starts, len(thinned.Tokens))
		}
		for _, w := range book {
			own[w], seen[w] = 0, 0
		}
	}
	return thinned
}

// keeps reports whether a book keeps the ith of its own uses of a word. Size is
// the book's length over that of the others, which use the word elsewhere times.
func keeps(i, own, elsewhere int, size float64) bool {
	const mostOveruse = 2
	allowed := min(own, int(float64(mostOveruse*float64(elsewhere)*size)+0.5))
	keptOf := func(uses int) int { return (uses*allowed + own/2) / own }
	return keptOf(i+1) > keptOf(i)
}
