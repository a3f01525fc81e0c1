package vem

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mathext"

	"github.com/wenmai/wenmai/modeling/internal/kernel"
	"github.com/wenmai/wenmai/modeling/internal/parallel"
)

const (
	// A document has settled when less than this part of its tokens changes topic in a round.
	settled    = 1e-3
	mostRounds = 100
	// A fresh start costs several resumed ones, so it is tried only in some passes.
	freshEvery = 8
)

// expect updates every document's γ, and returns the bound without φ's prior.
// A fresh start alone could lower the bound, and the last γ alone sticks in a
// poor optimum, so a document keeps the better of the two.
func (f *Fit) expect() float64 {
	topics := f.config.Topics
	resume, fresh := f.passes > 0, f.passes%freshEvery == 0
	f.passes++
	sums := f.team.Sum(f.byDocument.Blocks, topics+1, func(from, to int, sums []float64) {
		s := newSolver(f.team, f.TopicWord, f.Alpha)
		gamma, weights := make([]float64, topics), f.weights.NewRow()
		for d := from; d < to; d++ {
			s.words, s.counts = f.byDocument.Row(d)
			if len(s.words) == 0 {
				copy(f.Gamma.Row(d), f.Alpha)
				continue
			}
			bound := math.Inf(-1)
			if resume {
				bound = s.solve(f.Gamma.Row(d), f.weights.PaddedRow(d))
			}
			if fresh {
				s.start(gamma)
				if other := s.solve(gamma, weights); other > bound {
					bound = other
					copy(f.Gamma.Row(d), gamma)
					copy(f.weights.Row(d), weights)
				}
			}
			kernel.Digamma(gamma, f.Gamma.Row(d))
			floats.AddConst(-mathext.Digamma(kernel.Sum(f.Gamma.Row(d))), gamma)
			kernel.Add(sums[:topics], gamma)
			sums[topics] += bound
		}
	})
	f.logShares = sums[:topics]
	return sums[topics] - f.documents*logBeta(f.Alpha)
}

// Infer returns γ for new documents under fixed, positive topics.
func Infer(team *parallel.Team, counts kernel.Sparse, topicWord *kernel.Matrix, alpha []float64) *kernel.Matrix {
	gamma := kernel.NewMatrix(counts.Rows(), len(alpha))
	team.Each(counts.Blocks, func(from, to int) {
		s, weights := newSolver(team, topicWord, alpha), topicWord.NewRow()
		for d := from; d < to; d++ {
			s.words, s.counts = counts.Row(d)
			s.start(gamma.Row(d))
			s.solve(gamma.Row(d), weights)
		}
	})
	return gamma
}

// solver finds one document's γ at a time.
type solver struct {
	team           *parallel.Team
	mixture        *kernel.Mixture
	alpha, scratch []float64
	// words and counts are the document.
	words  []int32
	counts []float64
}

func newSolver(team *parallel.Team, topicWord *kernel.Matrix, alpha []float64) *solver {
	return &solver{team: team, mixture: kernel.NewMixture(topicWord), alpha: alpha, scratch: make([]float64, len(alpha))}
}

// start sets γ_k = α_k + n(d)/K.
func (s *solver) start(gamma []float64) {
	copy(gamma, s.alpha)
	floats.AddConst(kernel.Sum(s.counts)/float64(len(gamma)), gamma)
}

// solve repeats η[w,k] ∝ φ[w,k]·exp Ψ(γ_k) and γ_k = α_k + Σ_w n(w) η[w,k] until γ
// settles, and leaves the weights u that gave the last η. With n = γ − α the
// expectations of ln θ cancel, and the document's bound is
//
//	Σ_w n(w) ln(u·φ[w]) − Σ_k n_k ln u_k + ln B(γ) − ln B(α),
//
// which it returns without the last term.
func (s *solver) solve(gamma, paddedWeights []float64) float64 {
	weights := paddedWeights[:len(gamma)]
	reweigh := func() {
		kernel.Digamma(s.scratch, gamma)
		kernel.Exp(weights, s.scratch, floats.Max(s.scratch))
	}
	enough := 2 * settled * kernel.Sum(s.counts)
	for round, moved := 1, math.Inf(1); round < mostRounds && moved > enough && s.team.Err() == nil; round++ {
		reweigh()
		next := s.mixture.Gain(paddedWeights, s.words, s.counts)
		kernel.Multiply(next, next, weights)
		kernel.Add(next, s.alpha)
		moved = 0
		for k, value := range next {
			moved += math.Abs(value - gamma[k])
			gamma[k] = value
		}
	}
	reweigh()
	assigned, fit := s.mixture.GainAndFit(paddedWeights, s.words, s.counts)
	kernel.Multiply(assigned, assigned, weights)
	copy(gamma, s.alpha)
	kernel.Add(gamma, assigned)
	kernel.Log(s.scratch, weights)
	return fit - kernel.Dot(assigned, s.scratch) + logBeta(gamma)
}

// logBeta returns ln B(x) = Σ ln Γ(x_k) − ln Γ(Σx).
func logBeta(x []float64) float64 {
	whole, _ := math.Lgamma(kernel.Sum(x))
	sum := -whole
	for _, value := range x {
		part, _ := math.Lgamma(value)
		sum += part
	}
	return sum
}
