package analysis

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/modeling/corpus"
)

// The scorer is the same for every method, so that their perplexities compare.
const (
	foldInSteps      = 100
	foldInSmoothing  = 0.1
	probabilityFloor = 1e-10
)

// HeldOut is how well topics predicted text that they were not fitted on.
// The scores of several folds add up.
type HeldOut struct {
	LogLikelihood float64
	Tokens        int
}

// Add returns the score of both texts together.
func (h HeldOut) Add(other HeldOut) HeldOut {
	return HeldOut{h.LogLikelihood + other.LogLikelihood, h.Tokens + other.Tokens}
}

// Perplexity is exp(−LogLikelihood/Tokens), or 0 where nothing was scored. Lower is better.
func (h HeldOut) Perplexity() float64 {
	if h.Tokens == 0 {
		return 0
	}
	return math.Exp(-h.LogLikelihood / float64(h.Tokens))
}

// ScoreHeldOut scores φ (V×K, columns summing to one) by document completion.
// Words that the training text lacks are dropped from each test document; its
// topics are then fitted to tokens 0, 2, 4… by EM, and tokens 1, 3, 5… are predicted.
func ScoreHeldOut(ctx context.Context, topicWord *mat.Dense, train, test *corpus.Corpus) (HeldOut, error) {
	known := train.WordCounts()
	_, topics := topicWord.Dims()
	totals := make([]float64, topics)
	row := make([]float64, topics)
	floored := func(w int) []float64 {
		copy(row, topicWord.RawRowView(w))
		floats.AddConst(probabilityFloor, row)
		return row
	}
	for w, count := range known {
		if count > 0 {
			floats.Add(totals, floored(w))
		}
	}
	var score HeldOut
	for d := range test.Documents() {
		var halves [2][]float64
		kept := 0
		for _, w := range test.Document(d) {
			if known[w] > 0 {
				floats.Div(floored(int(w)), totals)
				halves[kept%2] = append(halves[kept%2], row...)
				kept++
			}
		}
		theta, err := foldIn(ctx, halves[0], topics)
		if err != nil {
			return HeldOut{}, err
		}
		for at := 0; at < len(halves[1]); at += topics {
			score.LogLikelihood += math.Log(floats.Dot(halves[1][at:at+topics], theta))
			score.Tokens++
		}
	}
	return score, nil
}

// foldIn fits topic shares to tokens, given as their rows of φ one after another.
func foldIn(ctx context.Context, rows []float64, topics int) ([]float64, error) {
	theta, pull := make([]float64, topics), make([]float64, topics)
	floats.AddConst(1/float64(topics), theta)
	for range foldInSteps {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		clear(pull)
		for at := 0; at < len(rows); at += topics {
			row := rows[at : at+topics]
			floats.AddScaled(pull, 1/floats.Dot(row, theta), row)
		}
		floats.Mul(theta, pull)
		floats.AddConst(foldInSmoothing, theta)
		divide(theta, floats.Sum(theta))
	}
	return theta, nil
}
