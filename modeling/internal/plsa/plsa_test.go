package plsa

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/modeling/corpus"
	"github.com/wenmai/wenmai/modeling/internal/kernel"
	"github.com/wenmai/wenmai/modeling/internal/parallel"
)

func TestWorkedExample(t *testing.T) {
	check := func(name string, got, want float64) {
		if math.Abs(got-want) > 5e-6 {
			t.Errorf("%s = %.6f, want %.5f", name, got, want)
		}
	}
	start := func(tokens ...int32) *Fit {
		return New(parallel.NewTeam(t.Context(), 1), kernel.NewSparse(corpus.New(2, [][]int32{tokens}).Counts()),
			kernel.FromDense(mat.NewDense(2, 2, []float64{0.9, 0.2, 0.1, 0.8}), 0),
			kernel.FromDense(mat.NewDense(1, 2, []float64{0.6, 0.4}), 0))
	}
	posterior := start(0).docCounts.Row(0) // One token's expected counts.
	check("P(z1|d,w1)", posterior[0], 0.87097)
	check("P(z2|d,w1)", posterior[1], 0.12903)

	f := start(0, 0, 0, 1)
	f.Step()
	check("P(z1|d)", f.DocTopic.Row(0)[0], 0.69270)
	check("P(w1|z1)", f.TopicWord.Row(0)[0], 0.94301)
	check("P(w1|z2)", f.TopicWord.Row(0)[1], 0.31492)
}
