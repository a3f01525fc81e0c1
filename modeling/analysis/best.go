package analysis

import (
	"cmp"
	"math"
	"slices"
)

// Scored is an item, such as a word or passage, with the score that it was ranked by.
type Scored struct {
	Index int
	Score float64
}

// Best returns the n highest-scoring of the items 0 to count-1, best first and
// ties in order of index. An item whose score is NaN is passed over.
func Best(count, n int, score func(i int) float64) []Scored {
	n = min(n, count)
	if n <= 0 {
		return nil
	}
	kept := make([]Scored, 0, min(2*n, count))
	trim := func() {
		slices.SortFunc(kept, func(a, b Scored) int {
			return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Index, b.Index))
		})
		kept = kept[:min(n, len(kept))]
	}
	floor := math.NaN()
	for i := range count {
		s := score(i)
		if math.IsNaN(s) || s <= floor {
			continue
		}
		if kept = append(kept, Scored{i, s}); len(kept) == 2*n {
			trim()
			floor = kept[n-1].Score
		}
	}
	trim()
	return kept
}

// ifPositive makes Best pass over what scores nothing.
func ifPositive(score float64) float64 {
	if score > 0 {
		return score
	}
	return math.NaN()
}
