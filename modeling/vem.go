package modeling

import (
	"context"

	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/modeling/corpus"
	"github.com/wenmai/wenmai/modeling/internal/guide"
	"github.com/wenmai/wenmai/modeling/internal/kernel"
	"github.com/wenmai/wenmai/modeling/internal/parallel"
	"github.com/wenmai/wenmai/modeling/internal/vem"
)

var ldaVariational = Method{
	Name: "lda-vem", Weightings: []Weighting{Counts}, Priors: true, Perplexity: true,
	Objective: LowerBound, Iterations: 200, Tolerance: 2e-3,
	engine: vemEngine{},
}

type vemEngine struct{}

func (vemEngine) fit(ctx context.Context, c *corpus.Corpus, o Options, report func(Progress)) (*Model, error) {
	team := parallel.NewTeam(ctx, o.Threads)
	fit := vem.New(team, weigh(c, nil), vem.Config{
		Topics: o.Topics, Seed: o.Seed, Alpha: o.Alpha, Beta: o.Beta, Guides: guide.Weigh(o.Guides, c.WordCounts()),
	})
	m, err := iterate(team, o, report, fit.Step)
	if err != nil {
		return nil, err
	}
	m.TopicWord, m.DocTopic, m.Alpha, m.Beta = fit.TopicWord.IntoDense(), sharesOf(fit.Gamma), fit.Alpha, fit.Beta
	return m, nil
}

func (vemEngine) infer(ctx context.Context, m *Model, c *corpus.Corpus) (*mat.Dense, error) {
	team := parallel.NewTeam(ctx, m.Options.Threads)
	gamma := vem.Infer(team, weigh(c, nil), kernel.FromDense(m.TopicWord, kernel.Floor), m.Alpha)
	if err := team.Err(); err != nil {
		return nil, err
	}
	return sharesOf(gamma), nil
}

// quantities recovers γ from θ, as a document's γ sums to n(d) + Σα.
func (vemEngine) quantities(m *Model, c *corpus.Corpus) []Quantity {
	prior := kernel.Sum(m.Alpha)
	gamma := rescaled(m.DocTopic, func(d, _ int) float64 { return float64(c.Length(d)) + prior })
	return []Quantity{{"γ", ByDocument, true, gamma}, column("α", ByTopic, m.Alpha)}
}

func (vemEngine) cost(s size, o Options) Cost {
	return Cost{seconds((45+2.5*likelyIterations(50, o))*s.mixturePasses(o), o), s.bytes(o, 1, 2)}
}
