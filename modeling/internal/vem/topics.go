package vem

import (
	"math"
	"slices"

	"github.com/wenmai/wenmai/modeling/internal/kernel"
)

// countWords replaces φ with the expected counts Σ_d n(d,w) η[d,w,k].
func (f *Fit) countWords() {
	f.topicCounts = f.byWord.Reweigh(f.team, f.TopicWord, f.weights, slices.Repeat([]float64{1}, f.config.Topics))
}

// smoothTopics turns the expected counts into φ[w,k] ∝ β_w + count.
func (f *Fit) smoothTopics() {
	betaSum := kernel.Sum(f.Beta) * float64(f.TopicWord.Rows/len(f.Beta))
	totals := slices.Repeat([]float64{betaSum}, f.config.Topics)
	kernel.Add(totals, f.topicCounts)
	for _, g := range f.config.Guides {
		f.TopicWord.Row(int(g.Word))[g.Topic] += float64(g.Count)
		totals[g.Topic] += float64(g.Count)
	}
	scale := kernel.Reciprocals(totals)
	f.team.Each(f.byWord.Blocks, func(from, to int) {
		for w := from; w < to; w++ {
			kernel.AddAndScale(f.TopicWord.Row(w), scale, f.beta(w))
		}
	})
}

func (f *Fit) beta(w int) float64 { return f.Beta[min(w, len(f.Beta)-1)] }

// logPrior returns Σ β ln φ, the guides' weights included.
func (f *Fit) logPrior() float64 {
	sum := f.team.Sum(f.byWord.Blocks, 1, func(from, to int, sum []float64) {
		logs := make([]float64, f.config.Topics)
		for w := from; w < to; w++ {
			kernel.Log(logs, f.TopicWord.Row(w))
			sum[0] += f.beta(w) * kernel.Sum(logs)
		}
	})[0]
	for _, g := range f.config.Guides {
		sum += float64(g.Count) * math.Log(f.TopicWord.Row(int(g.Word))[g.Topic])
	}
	return sum
}
