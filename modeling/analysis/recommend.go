package analysis

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
)

// Merit is how one candidate model did. Perplexity is 0 where it has no meaning.
type Merit struct {
	// Spare of its Topics add nothing, as SpareTopics counts them.
	Topics, Spare                    int
	Perplexity, Coherence, Stability float64
}

// SpareTopics counts the topics that repeat a larger one, or have under a tenth of
// the mean share. A model with more topics than the text has leaves such ones
// over, at no cost in perplexity.
func SpareTopics(profiles []Profile, shares []float64) int {
	spare, tiny := 0, floats.Sum(shares)/float64(len(shares))/10
	for k, twins := range Twins(profiles) {
		if shares[k] < tiny || len(twins) > 0 && slices.Min(twins) < k {
			spare++
		}
	}
	return spare
}

// Recommend weighs candidates, and returns the best one's index and every score.
//
// Each measure is scaled so that the best candidate has 1 and the worst 0, but
// over no narrower a span than is worth heeding, so that noise is not blown up. The
// score is their mean. Perplexity is the main evidence against too few topics, so
// a candidate without one borrows that of the others with as many topics; it is
// left out only if some candidate can borrow none. Of those within 0.02 of the
// best score, the one with the fewest topics wins. If it has spare topics, it yields
// to the candidate nearest to the number that it used.
func Recommend(candidates []Merit) (int, []float64) {
	const tie = 0.02
	candidates = withBorrowedPerplexity(candidates)
	type measure struct {
		of        func(Merit) float64
		leastSpan float64
	}
	measures := []measure{
		{func(m Merit) float64 { return m.Coherence }, 0.1},
		{func(m Merit) float64 { return m.Stability }, 0.3},
	}
	if !slices.ContainsFunc(candidates, func(m Merit) bool { return m.Perplexity == 0 }) {
		measures = append(measures, measure{func(m Merit) float64 { return -math.Log(m.Perplexity) }, 0.05})
	}
	scores, values := make([]float64, len(candidates)), make([]float64, len(candidates))
	for _, m := range measures {
		for i, candidate := range candidates {
			values[i] = m.of(candidate)
		}
		top := floats.Max(values)
		span := max(top-floats.Min(values), m.leastSpan)
		for i, value := range values {
			scores[i] += (1 - (top-value)/span) / float64(len(measures))
		}
	}
	best := floats.MaxIdx(scores)
	enough := scores[best] - tie
	for i, candidate := range candidates {
		if scores[i] >= enough && candidate.Topics < candidates[best].Topics {
			best = i
		}
	}
	used := float64(candidates[best].Topics - candidates[best].Spare)
	gap := func(i int) float64 { return math.Abs(math.Log(float64(candidates[i].Topics) / used)) }
	for i := range candidates {
		if gap(i) < gap(best) || gap(i) == gap(best) && scores[i] > scores[best] {
			best = i
		}
	}
	return best, scores
}

// withBorrowedPerplexity gives a candidate that has none the geometric mean of
// those with as many topics.
func withBorrowedPerplexity(candidates []Merit) []Merit {
	known := map[int][]float64{}
	for _, m := range candidates {
		if m.Perplexity != 0 {
			known[m.Topics] = append(known[m.Topics], m.Perplexity)
		}
	}
	filled := slices.Clone(candidates)
	for i, m := range filled {
		if m.Perplexity == 0 && len(known[m.Topics]) > 0 {
			filled[i].Perplexity = stat.GeometricMean(known[m.Topics], nil)
		}
	}
	return filled
}
