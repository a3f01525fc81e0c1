// Package vem fits latent Dirichlet allocation by variational EM (Blei, Ng and
// Jordan 2003), with the topics φ as smoothed point estimates.
package vem

import (
	"math/rand/v2"
	"slices"

	"github.com/wenmai/wenmai/modeling/internal/guide"
	"github.com/wenmai/wenmai/modeling/internal/kernel"
	"github.com/wenmai/wenmai/modeling/internal/parallel"
)

// Config holds the settings of a fit.
type Config struct {
	Topics int
	Seed   uint64
	// Alpha is one value or K, and Beta one value or V. Nil means that it is learned.
	Alpha, Beta []float64
	Guides      []guide.Weight
	// Start, if given, is a positive φ to take over, in place of a random one.
	Start *kernel.Matrix
}

// Fit is a fit in progress.
type Fit struct {
	// TopicWord is φ, V×K, and Gamma the documents' Dirichlet parameters, D×K.
	TopicWord, Gamma *kernel.Matrix
	// Alpha has K values, and Beta one or V.
	Alpha, Beta []float64

	team               *parallel.Team
	byDocument, byWord kernel.Sparse
	config             Config
	passes             int
	// weights is exp Ψ(γ), D×K, up to each row's scale. With φ it gives the
	// words' topics, η[d,w,k] ∝ φ[w,k]·weights[d,k], which are never stored.
	weights *kernel.Matrix
	// topicCounts is Σ n(d,w) η[d,w,k], and logShares Σ_d Ψ(γ_dk) − Ψ(Σγ_d).
	topicCounts, logShares []float64
	// documents counts those with words; the others say nothing about α.
	documents float64
}

// New starts a fit to counts, a row a document.
func New(team *parallel.Team, counts kernel.Sparse, config Config) *Fit {
	f := &Fit{
		Alpha: slices.Clone(config.Alpha), Beta: slices.Clone(config.Beta),
		team: team, byDocument: counts, byWord: counts.Transpose(), config: config,
		TopicWord: kernel.NewMatrix(counts.Columns, config.Topics),
		Gamma:     kernel.NewMatrix(counts.Rows(), config.Topics),
		weights:   kernel.NewMatrix(counts.Rows(), config.Topics),
	}
	if f.Alpha == nil {
		f.Alpha = []float64{startAlpha}
	}
	if len(f.Alpha) == 1 {
		f.Alpha = slices.Repeat(f.Alpha, config.Topics)
	}
	if f.Beta == nil {
		f.Beta = []float64{startBeta}
	}
	f.start()
	return f
}

// start lets random topics take shape under plain EM. Run on them at once, the
// variational step would give each document to whichever suits it by chance,
// and the document would hold it there.
func (f *Fit) start() {
	const steps = 40
	if f.config.Start != nil {
		f.TopicWord = f.config.Start
	} else {
		f.TopicWord.Randomise(rand.New(rand.NewPCG(f.config.Seed, 0)))
		for _, g := range f.config.Guides {
			f.TopicWord.Row(int(g.Word))[g.Topic] = 1 / float64(len(f.config.Guides))
		}
	}
	for d := range f.weights.Rows {
		kernel.Normalise(f.weights.Row(d))
		if words, _ := f.byDocument.Row(d); len(words) > 0 {
			f.documents++
		}
	}
	ones := slices.Repeat([]float64{1}, f.config.Topics)
	for step := 1; step <= steps && f.team.Err() == nil; step++ {
		f.byDocument.Reweigh(f.team, f.weights, f.TopicWord, ones)
		f.countWords()
		// β is part of the objective, so it must be settled before the bound is first taken.
		if step == steps && f.config.Beta == nil {
			f.Beta[0] = learnBeta(f.TopicWord)
		}
		f.smoothTopics()
	}
	f.expect()
}

// Step runs an M-step and an E-step. It returns the evidence lower bound plus
// Σ β ln φ, which never falls.
func (f *Fit) Step() float64 {
	f.countWords()
	f.smoothTopics()
	if f.config.Alpha == nil {
		f.Alpha = learnAlpha(f.Alpha, f.logShares, f.documents)
	}
	return f.expect() + f.logPrior()
}
