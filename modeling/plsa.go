package modeling

import (
	"context"

	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/modeling/corpus"
	"github.com/wenmai/wenmai/modeling/internal/parallel"
	"github.com/wenmai/wenmai/modeling/internal/plsa"
)

var pLSA = Method{
	Name: "plsa", Weightings: []Weighting{Counts}, Perplexity: true,
	Objective: LogLikelihood, Iterations: 500, Tolerance: 1e-4,
	engine: plsaEngine{},
}

type plsaEngine struct{}

func (plsaEngine) fit(ctx context.Context, c *corpus.Corpus, o Options, report func(Progress)) (*Model, error) {
	team := parallel.NewTeam(ctx, o.Threads)
	fit := plsa.Random(team, weigh(c, nil), o.Topics, o.Seed)
	m, err := iterate(team, o, report, fit.Step)
	if err != nil {
		return nil, err
	}
	m.TopicWord, m.DocTopic = probabilities(fit.TopicWord), probabilities(fit.DocTopic)
	return m, nil
}

func (plsaEngine) infer(ctx context.Context, m *Model, c *corpus.Corpus) (*mat.Dense, error) {
	return foldIn(ctx, m, c)
}

func (plsaEngine) quantities(m *Model, c *corpus.Corpus) []Quantity {
	documents := make([]float64, c.Documents())
	for d := range documents {
		documents[d] = float64(c.Length(d)) / float64(len(c.Tokens))
	}
	return []Quantity{
		column("P(d)", ByDocument, documents),
		{"P(z|d)", ByDocument, true, m.DocTopic},
		{"P(w|z)", ByWord, true, m.TopicWord},
	}
}

func (plsaEngine) cost(s size, o Options) Cost {
	return Cost{seconds(likelyIterations(150, o)*s.mixturePasses(o), o), s.bytes(o, 1, 2)}
}
