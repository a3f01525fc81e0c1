package chain

import (
	"math"
	"math/rand/v2"
)

// Example is a conversation twice: with all its candidates, and with only those that its labels allow.
type Example struct{ Open, Labelled []Step }

// Learn fits the weights under which the labels are likeliest, by AdaGrad
// (Duchi, Hazan and Singer 2011) with a Gaussian prior. They are rounded to two decimals, as they are stored.
func Learn(examples []Example, kinds, features int) Weights {
	const (
		epochs = 24
		rate   = 0.3
		// The precision of the prior, which holds each kind's own weights closer to zero.
		commonPrior, ownPrior = 0.5, 3.0
	)
	w, squares := NewWeights(kinds, features), NewWeights(kinds, features)
	random := rand.New(rand.NewPCG(1, 1))
	for epoch := range epochs {
		pace := rate * float64(epochs-epoch) / epochs
		for _, e := range random.Perm(len(examples)) {
			gradient := NewWeights(kinds, features)
			gradient.expect(w, examples[e].Labelled, 1)
			gradient.expect(w, examples[e].Open, -1)
			prior := commonPrior
			for kind := range w {
				for f, g := range gradient[kind] {
					g -= prior * w[kind][f] / float64(len(examples))
					squares[kind][f] += g * g
					w[kind][f] += pace * g / math.Sqrt(squares[kind][f]+1)
				}
				prior = ownPrior
			}
		}
	}
	for _, row := range w {
		for f := range row {
			row[f] = math.Round(100*row[f]) / 100
		}
	}
	return w
}

// expect adds the evidence that some weights expect of a conversation.
func (w Weights) expect(under Weights, steps []Step, sign float64) {
	for t, belief := range under.Beliefs(steps) {
		step := steps[t]
		w.add(step.Kind, step.Repeat, sign*belief.Repeat)
		w.add(step.Kind, step.Return, sign*belief.Return)
		for i, p := range belief.Speakers {
			w.add(step.Kind, step.For[i], sign*p)
		}
	}
}

func (w Weights) add(kind int, evidence Evidence, times float64) {
	for f, value := range evidence {
		w[0][f] += times * float64(value)
		w[kind][f] += times * float64(value)
	}
}
