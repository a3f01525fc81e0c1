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

const vemIterations, vemTolerance = 200, 2e-3

var ldaVariational = Method{
	Name: "lda-vem", Weightings: []Weighting{Counts}, Priors: true, Perplexity: true, Seeded: true,
	Objective: LowerBound, Iterations: vemIterations, Tolerance: vemTolerance,
	engine: vemEngine{},
}

type vemEngine struct{}

func (vemEngine) fit(ctx context.Context, c *corpus.Corpus, o Options, report func(Progress)) (*Model, error) {
	return fitVariational(ctx, c, o, vem.Config{Guides: guide.Weigh(o.Guides, c.WordCounts())}, report)
}

func (vemEngine) chainLimits() (iterations int, tolerance float64) {
	return vemIterations, vemTolerance
}

func (vemEngine) chain(ctx context.Context, c *corpus.Corpus, o Options, anchors []guide.Weight, report func(Progress)) (*Model, error) {
	return fitVariational(ctx, c, o, vem.Config{Guides: anchors}, report)
}

func (vemEngine) merge(ctx context.Context, c *corpus.Corpus, o Options, a agreement) (*Model, error) {
	return fitVariational(ctx, c, o, vem.Config{Guides: a.anchors, Start: a.meanTopics(c)}, func(Progress) {})
}

// fitVariational takes the guides and the start from config, and the rest from the options.
func fitVariational(ctx context.Context, c *corpus.Corpus, o Options, config vem.Config, report func(Progress)) (*Model, error) {
	config.Topics, config.Seed, config.Alpha, config.Beta = o.Topics, o.Seed, o.Alpha, o.Beta
	team := parallel.NewTeam(ctx, o.Threads)
	fit := vem.New(team, weigh(c, nil), config)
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
