package gibbs

import (
	"slices"

	"github.com/wenmai/wenmai/modeling/internal/kernel"
)

// priors are α (K values) and β (one value or V).
type priors struct {
	alpha, beta           []float64
	words                 int
	learnAlpha, learnBeta bool
}

const (
	// Where learning starts.
	startAlpha, startBeta = 0.1, 0.01
	// minkaSteps are taken at each update; the next update carries on from there.
	minkaSteps = 5
	// A faint gamma prior on each learned value keeps it above zero for an
	// empty topic, and finite where the text cannot tell, as with one document.
	hyperShape, hyperRate = 1.01, 0.1
)

func newPriors(config Config, words int) priors {
	p := priors{
		alpha: slices.Clone(config.Alpha), beta: slices.Clone(config.Beta), words: words,
		learnAlpha: len(config.Alpha) == 0, learnBeta: len(config.Beta) == 0,
	}
	if p.learnAlpha {
		p.alpha = []float64{startAlpha}
	}
	if p.learnBeta {
		p.beta = []float64{startBeta}
	}
	if len(p.alpha) == 1 {
		p.alpha = slices.Repeat(p.alpha, config.Topics)
	}
	return p
}

func (p priors) betaOf(word int32) float64 {
	if len(p.beta) == 1 {
		return p.beta[0]
	}
	return p.beta[word]
}

func (p priors) betaSum() float64 {
	if len(p.beta) == 1 {
		return p.beta[0] * float64(p.words)
	}
	return kernel.Sum(p.beta)
}

// learn moves the priors that were not given towards those that make the
// counts likeliest, by Minka's fixed point on histograms (Wallach 2008, §2.3):
//
//	α_k ← α_k · Σ_d [Ψ(n(d,k)+α_k) − Ψ(α_k)] / Σ_d [Ψ(n(d)+Σα) − Ψ(Σα)]
//	β   ← β · Σ_kw [Ψ(n(k,w)+β) − Ψ(β)] / (V · Σ_k [Ψ(n(k)+Vβ) − Ψ(Vβ)])
func (p priors) learn(c *census) {
	step := func(value, above, below float64) float64 {
		return (value*above + hyperShape - 1) / (below + hyperRate)
	}
	for range minkaSteps {
		if p.learnAlpha {
			below := digammaGain(c.lengths, kernel.Sum(p.alpha))
			for k, alpha := range p.alpha {
				p.alpha[k] = step(alpha, digammaGain(c.docTopic[k], alpha), below)
			}
		}
		if p.learnBeta {
			below := float64(p.words) * digammaGain(c.totals, p.betaSum())
			p.beta[0] = step(p.beta[0], digammaGain(c.topicWord, p.beta[0]), below)
		}
	}
}

// weights are the priors as the samplers use them.
type weights struct {
	// alpha is zero past K, which gives the padding no chance. beta is by row.
	alpha, beta []float32
	betaSum     float32
}

func (w *weights) set(p priors, wordOfRow []int32) {
	for k, alpha := range p.alpha {
		w.alpha[k] = float32(alpha)
	}
	sum := 0.0
	for row, word := range wordOfRow {
		w.beta[row] = float32(p.betaOf(word))
		sum += float64(w.beta[row])
	}
	w.betaSum = float32(sum)
}
