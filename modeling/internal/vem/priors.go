package vem

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mathext"

	"github.com/wenmai/wenmai/modeling/internal/kernel"
)

// Where learning starts.
const startAlpha, startBeta = 0.1, 0.01

// Learned priors stay in this range. The best α is zero for a topic that nobody
// uses, and infinite where all documents are alike.
const leastPrior, greatestPrior = 1e-5, 1e4

// learnAlpha maximises the part of the bound that depends on α,
//
//	Σ_k α_k · logShares[k] − D ln B(α),
//
// by Newton's method. A step is halved until α stays in range and the bound rises.
func learnAlpha(alpha, logShares []float64, documents float64) []float64 {
	const steps, halvings, tolerance = 20, 30, 1e-8
	bound := func(alpha []float64) float64 {
		if ok := floats.Min(alpha) > 0 && floats.Max(alpha) <= greatestPrior; !ok {
			return math.Inf(-1)
		}
		return kernel.Dot(alpha, logShares) - documents*logBeta(alpha)
	}
	if len(alpha) == 1 {
		return alpha // One topic takes all, whatever its prior.
	}
	best := bound(alpha)
	for range steps {
		step, next, gain := newtonStep(alpha, logShares, documents), make([]float64, len(alpha)), 0.0
		for halved := 0; halved < halvings && !(gain > 0); halved++ {
			floats.AddScaledTo(next, alpha, math.Ldexp(1, -halved), step)
			for k, value := range next {
				if value > 0 {
					next[k] = max(value, leastPrior)
				}
			}
			gain = bound(next) - best
		}
		if gain > 0 {
			alpha, best = next, best+gain
		}
		if !(gain > tolerance*documents) {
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
