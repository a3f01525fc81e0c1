package vem

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mathext"

	"github.com/wenmai/wenmai/modeling/corpus"
	"github.com/wenmai/wenmai/modeling/internal/kernel"
	"github.com/wenmai/wenmai/modeling/internal/parallel"
)

// The reference is equation 15 of Blei, Ng and Jordan (2003), term by term.
func TestBoundEqualsThePapers(t *testing.T) {
	c := corpus.New(5, [][]int32{{0, 0, 1, 2}, {}, {2, 3, 3, 4, 4}, {0, 4, 1}})
	config := Config{Topics: 3, Alpha: []float64{0.9, 0.5, 1.5}, Beta: []float64{0.1, 0.2, 0.3, 0.4, 0.5}}
	f := New(parallel.NewTeam(t.Context(), 1), kernel.NewSparse(c.Counts()), config)
	got, want := f.Step(), 0.0
	for d := range c.Documents() {
		gamma := f.Gamma.Row(d)
		want += logBeta(gamma) - logBeta(f.Alpha)
		for k := range gamma {
			logShare := mathext.Digamma(gamma[k]) - mathext.Digamma(floats.Sum(gamma))
			want += (f.Alpha[k] - gamma[k]) * logShare
			for _, w := range c.Document(d) {
				phi := f.TopicWord.Row(int(w))
				eta := phi[k] * f.weights.Row(d)[k] / floats.Dot(phi, f.weights.Row(d))
				want += eta * (logShare + math.Log(phi[k]) - math.Log(eta))
			}
		}
	}
	for w, beta := range config.Beta {
		for _, phi := range f.TopicWord.Row(w) {
			want += beta * math.Log(phi)
		}
	}
	if math.Abs(got-want) > 1e-9 {
		t.Errorf("bound %v, want %v", got, want)
	}
}

func TestNewtonFindsAlphaFromFarAway(t *testing.T) {
	want, logShares := []float64{0.02, 0.4, 3}, make([]float64, 3)
	for k, alpha := range want {
		logShares[k] = 100 * (mathext.Digamma(alpha) - mathext.Digamma(floats.Sum(want)))
	}
	// From the second start, the plain step is negative.
	for _, start := range [][]float64{{0.001, 0.001, 0.001}, {20, 20, 20}} {
		if got := learnAlpha(start, logShares, 100); !floats.EqualApprox(got, want, 1e-4) {
			t.Errorf("from %v got %v, want %v", start, got, want)
		}
	}
}

func TestLearnedBetaIsLargerForFlatterTopics(t *testing.T) {
	spread := func(words int) float64 {
		counts := kernel.NewMatrix(200, 1)
		for i := range 400 {
			counts.Row(i % words)[0]++
		}
		return learnBeta(counts)
	}
	if narrow, wide := spread(10), spread(100); narrow > 0.02 || wide < 0.2 {
		t.Errorf("β is %v for ten words and %v for a hundred", narrow, wide)
	}
}
