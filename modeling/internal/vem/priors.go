package vem

import (
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mathext"

	"github.com/wenmai/wenmai/modeling/internal/kernel"
)

// Where learning starts.
const startAlpha, startBeta = 0.1, 0.01

// A learned α stays in this range. The best is zero for a topic that nobody
// uses, and infinite where all documents are alike.
const leastAlpha, greatestAlpha = 1e-5, 1e4

// learnAlpha maximises the part of the bound that depends on α,
//
//	Σ_k α_k · logShares[k] − D ln B(α),
//
// by Newton's method. A step is halved until α stays in range and the bound rises.
func learnAlpha(alpha, logShares []float64, documents float64) []float64 {
	const steps, halvings, tolerance = 20, 30, 1e-8
	bound := func(alpha []float64) float64 {
		return kernel.Dot(alpha, logShares) - documents*logBeta(alpha)
	}
	if len(alpha) == 1 {
		return alpha // One topic takes all, whatever its prior.
	}
	ascend := func() (gain float64) {
		step, next, now := newtonStep(alpha, logShares, documents), make([]float64, len(alpha)), bound(alpha)
		for halved := range halvings {
			positive := true
			for k, value := range alpha {
				value += math.Ldexp(step[k], -halved)
				positive = positive && (value > 0 || alpha[k] == leastAlpha)
				next[k] = min(max(value, leastAlpha), greatestAlpha)
			}
			if gain := bound(next) - now; positive && gain > 0 {
				alpha = next
				return gain
			}
		}
		return 0
	}
	for range steps {
		if ascend() <= tolerance*documents {
			break
		}
	}
	return alpha
}

// newtonStep solves with the Hessian D(Ψ′(Σα) − δ_kj Ψ′(α_k)), a diagonal plus a constant, in O(K).
func newtonStep(alpha, logShares []float64, documents float64) []float64 {
	trigamma := func(x float64) float64 { return mathext.Zeta(2, x) }
	total := kernel.Sum(alpha)
	gradient, curvature := make([]float64, len(alpha)), make([]float64, len(alpha))
	above, below := 0.0, 1/trigamma(total)
	for k, value := range alpha {
		gradient[k] = mathext.Digamma(total) - mathext.Digamma(value) + logShares[k]/documents
		curvature[k] = trigamma(value)
		above, below = above+gradient[k]/curvature[k], below-1/curvature[k]
	}
	floats.AddConst(above/below, gradient)
	floats.Div(gradient, curvature)
	return gradient
}

// learnBeta returns the symmetric β that makes the expected counts, V×K and
// rounded to whole tokens, likeliest: the root of
//
//	Σ_wk [Ψ(n_wk+β) − Ψ(β)] − V Σ_k [Ψ(n_k+Vβ) − Ψ(Vβ)].
func learnBeta(counts *kernel.Matrix) float64 {
	const leastBeta, greatestBeta, bisections = 1e-3, 1.0, 24
	cells, totals := map[float64]float64{}, make([]float64, counts.Columns)
	for w := range counts.Rows {
		for k, count := range counts.Row(w) {
			if count >= 0.5 {
				cells[math.Round(count)]++
				totals[k] += math.Round(count)
			}
		}
	}
	distinct, words := slices.Sorted(maps.Keys(cells)), float64(counts.Rows)
	low, high := leastBeta, greatestBeta
	for range bisections {
		beta, slope := math.Sqrt(low*high), 0.0
		for _, n := range distinct {
			slope += cells[n] * (mathext.Digamma(n+beta) - mathext.Digamma(beta))
		}
		for _, n := range totals {
			slope -= words * (mathext.Digamma(n+words*beta) - mathext.Digamma(words*beta))
		}
		if slope > 0 {
			low = beta
		} else {
			high = beta
		}
	}
	return low
}
