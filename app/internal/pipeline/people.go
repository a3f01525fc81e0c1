package pipeline

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/wenmai/wenmai/modeling/analysis"
)

// Company is what surrounds a person of the cast.
type Company struct {
	Mentions int
	// Topics are the mean of the passages that name the person, a passage counting once for each mention.
	Topics []float64
}

// Company returns the topics around a person within some passages.
func (r *Run) Company(person int, passages Span) Company {
	c := Company{Topics: make([]float64, r.Topics())}
	weight := 0.0
	for _, passage := range within(r.mentions()[person], passages) {
		c.Mentions++
		weight += r.trust(int(passage))
		floats.AddScaled(c.Topics, r.trust(int(passage)), r.TopicsOf(PassageLevel).RawRowView(int(passage)))
	}
	if weight > 0 {
		floats.Scale(1/weight, c.Topics)
	}
	return c
}

// People returns the n people most often named in a book, or in AllBooks, as indices of Prepared.Cast.
func (r *Run) People(book, n int) []int {
	var people []int
	passages := r.Span(PassageLevel, book)
	for _, s := range analysis.Best(len(r.Prepared.Cast), n, func(person int) float64 {
		return float64(len(within(r.mentions()[person], passages)))
	}) {
		if s.Score > 0 {
			people = append(people, s.Index)
		}
	}
	return people
}

// PassageWith returns, of some passages, the one that names a person and is
// strongest in topic k, or −1 if none names them.
func (r *Run) PassageWith(person, k int, passages Span) int {
	named := within(r.mentions()[person], passages)
	for _, s := range analysis.Best(len(named), 1, func(i int) float64 { return r.strength(int(named[i]), k) }) {
		return int(named[s.Index])
	}
	return -1
}

// within cuts a sorted list of passages down to a span.
func within(passages []int32, span Span) []int32 {
	from, _ := slices.BinarySearch(passages, int32(span.First))
	to, _ := slices.BinarySearch(passages, int32(span.End))
	return passages[from:to]
}
