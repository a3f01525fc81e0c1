package modeling

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/modeling/corpus"
	"github.com/wenmai/wenmai/modeling/internal/kernel"
	"github.com/wenmai/wenmai/modeling/internal/lsa"
	"github.com/wenmai/wenmai/modeling/internal/parallel"
)

var latentSemantics = Method{
	Name: "lsa", Weightings: []Weighting{TFIDF, Counts},
	Objective: SquaredLoss, Iterations: 200, Tolerance: 1e-6,
	engine: lsaEngine{},
}

type lsaEngine struct{}

func (lsaEngine) fit(ctx context.Context, c *corpus.Corpus, o Options, report func(Progress)) (*Model, error) {
	team := parallel.NewTeam(ctx, o.Threads)
	m := &Model{Signed: true, IDF: idfFor(c, o)}
	x := weigh(c, m.IDF)
	fit := lsa.New(team, x, x.Transpose(), o.Topics)
	for m.Iterations < o.Iterations && !m.Converged {
		loss := fit.Step()
		if err := team.Err(); err != nil {
			return nil, err
		}
		m.Converged = *o.Tolerance > 0 && fit.Settled(*o.Tolerance)
		m.record(loss, o, report)
	}
	topicWord, docTopic, values := fit.Result()
	if err := team.Err(); err != nil {
		return nil, err
	}
	if len(values) < o.Topics {
		return nil, &RankError{o.Topics, len(values), c.Documents()}
	}
	m.TopicWord, m.DocTopic, m.SingularValues = topicWord.IntoDense(), docTopic.IntoDense(), values
	norm := x.SquaredNorm()
	for _, value := range values {
		m.Shares = append(m.Shares, min(1, value*value/norm))
	}
	m.RelativeResidual = new(math.Sqrt(max(0, 1-kernel.Sum(m.Shares))))
	return m, nil
}

func (lsaEngine) infer(ctx context.Context, m *Model, c *corpus.Corpus) (*mat.Dense, error) {
	team := parallel.NewTeam(ctx, m.Options.Threads)
	docTopic := kernel.NewMatrix(c.Documents(), m.Topics())
	weigh(c, m.IDF).Times(team, kernel.FromDense(m.TopicWord, math.Inf(-1)), docTopic)
	if err := team.Err(); err != nil {
		return nil, err
	}
	return docTopic.IntoDense(), nil
}

func (lsaEngine) quantities(m *Model, _ *corpus.Corpus) []Quantity {
	return []Quantity{
		column("Σ", ByTopic, slices.Clone(m.SingularValues)),
		{"U", ByWord, true, m.TopicWord},
		{"V", ByDocument, true, rescaled(m.DocTopic, func(_, k int) float64 { return 1 / m.SingularValues[k] })},
	}
}

func (lsaEngine) cost(s size, o Options) Cost {
	return Cost{seconds(s.lanczos(o, likelyIterations(3, o)), o), s.bytes(o, 1, 1) + s.basisBytes(o)}
}

// lanczos returns the nanoseconds of some cycles of the sparse SVD.
func (s size) lanczos(o Options, cycles float64) float64 {
	basis := s.basisVectors(o)
	return cycles * (1.1*basis*s.entries() + 0.4*basis*basis*min(s.documents, s.words) + 3*basis*basis*basis)
}

func (s size) basisVectors(o Options) float64 {
	return min(float64(lsa.BasisSize(o.Topics)), s.documents, s.words)
}

func (s size) basisBytes(o Options) int64 {
	return int64(numberBytes * s.basisVectors(o) * min(s.documents, s.words))
}
