package modeling

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/modeling/corpus"
	"github.com/wenmai/wenmai/modeling/internal/gibbs"
)

var ldaGibbs = Method{
	Name: "lda-gibbs", Weightings: []Weighting{Counts}, Priors: true, Perplexity: true,
	Objective: LogLikelihood, Iterations: 2000, Tolerance: 1e-3,
	engine: gibbsEngine{},
}

type gibbsEngine struct{}

func (gibbsEngine) fit(ctx context.Context, c *corpus.Corpus, o Options, report func(Progress)) (*Model, error) {
	var curve []Point
	fit, err := gibbs.Fit(ctx, c, gibbs.Config{
		Topics: o.Topics, Seed: o.Seed, Threads: o.Threads, Sweeps: o.Iterations, Tolerance: *o.Tolerance,
		Alpha: o.Alpha, Beta: o.Beta, Guides: o.Guides,
		Report: func(p gibbs.Progress) {
			if p.Measured {
				curve = append(curve, Point{p.Sweep, p.LogLikelihood})
			}
			report(Progress{p.Sweep, p.Sweeps, slices.Clip(curve)})
		},
	})
	if err != nil {
		return nil, err
	}
	return &Model{
		TopicWord:   mat.NewDense(c.Words, o.Topics, fit.TopicWord),
		DocTopic:    mat.NewDense(c.Documents(), o.Topics, fit.DocTopic),
		TokenTopics: fit.TokenTopics, Alpha: fit.Alpha, Beta: fit.Beta,
		Iterations: fit.Sweeps, Converged: fit.Converged, Curve: curve,
	}, nil
}

func (gibbsEngine) infer(ctx context.Context, m *Model, c *corpus.Corpus) (*mat.Dense, error) {
	return foldIn(ctx, m, c)
}

func (gibbsEngine) quantities(m *Model, c *corpus.Corpus) []Quantity { return tokenCounts(m, c) }

func (gibbsEngine) cost(s size, o Options) Cost {
	// A token takes its place in the grid and its topic, twice; a cell its count and its average.
	const tokenBytes, cellBytes = 12, 12
	sweep := s.tokens * min(9+0.25*float64(o.Topics), 130)
	cells := float64(o.Topics) * (s.words + s.documents)
	return Cost{seconds(likelyIterations(800, o)*sweep, o), int64(tokenBytes*s.tokens + cellBytes*cells)}
}
