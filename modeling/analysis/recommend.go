package analysis

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Merit is how one candidate model did. Perplexity is 0 where it has no meaning.
type Merit struct {
	Topics                           int
	Perplexity, Coherence, Stability float64
}

// Recommend weighs candidates, and returns the best one's index and every score.
//
// Each measure is scaled so that the best candidate has 1 and the worst 0, but
// over no narrower a span than is worth heeding, so that noise is not blown up. The
// score is their mean, without perplexity unless every candidate has one. Of
// those within 0.02 of the best score, the one with the fewest topics wins.
func Recommend(candidates []Merit) (int, []float64) {
	const tie = 0.02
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
	return best, scores
}
