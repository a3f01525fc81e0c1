// Package plsa fits probabilistic latent semantic analysis by EM (Hofmann 1999):
//
//	P(d,w) = P(d) Σ_z P(w|z) P(z|d).
//
// The E- and M-steps are fused, so the posterior P(z|d,w) is never stored.
package plsa

import (
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"github.com/wenmai/wenmai/modeling/internal/kernel"
	"github.com/wenmai/wenmai/modeling/internal/parallel"
)

// Fit is a fit in progress.
type Fit struct {
	// TopicWord is P(w|z), V×K, and DocTopic is P(z|d), D×K.
	TopicWord, DocTopic *kernel.Matrix

	team               *parallel.Team
	byDocument, byWord kernel.Sparse
	// The expected counts under the present estimates: n(d,z), and n(z).
	docCounts   *kernel.Matrix
	topicCounts []float64
}

// Random starts a fit to counts, a row a document, from random topics.
func Random(team *parallel.Team, counts kernel.Sparse, topics int, seed uint64) *Fit {
	topicWord := kernel.NewMatrix(counts.Columns, topics)
	topicWord.Randomise(rand.New(rand.NewPCG(seed, 0)))
	return From(team, counts, topicWord)
}

// From starts a fit from positive topics, which it changes in place, and equal shares.
func From(team *parallel.Team, counts kernel.Sparse, topicWord *kernel.Matrix) *Fit {
	docTopic := kernel.NewMatrix(counts.Rows(), topicWord.Columns)
	for d := range docTopic.Rows {
		floats.AddConst(1/float64(topicWord.Columns), docTopic.Row(d))
	}
	return New(team, counts, topicWord, docTopic)
}

// New starts a fit from positive estimates, which it changes in place.
func New(team *parallel.Team, counts kernel.Sparse, topicWord, docTopic *kernel.Matrix) *Fit {
	f := &Fit{
		TopicWord: topicWord, DocTopic: docTopic,
		team: team, byDocument: counts, byWord: counts.Transpose(),
		docCounts: kernel.NewMatrix(docTopic.Rows, docTopic.Columns),
	}
	f.expect()
	return f
}

// Step runs one iteration and returns the log-likelihood of the words given
// their documents, Σ n(d,w) ln P(w|d), which never falls.
func (f *Fit) Step() float64 {
	f.byWord.Reweigh(f.team, f.TopicWord, f.DocTopic, kernel.Reciprocals(f.topicCounts))
	f.DocTopic, f.docCounts = f.docCounts, f.DocTopic
	f.team.Each(f.byDocument.Blocks, func(from, to int) {
		for d := from; d < to; d++ {
			kernel.Normalise(f.DocTopic.Row(d))
		}
	})
	return f.expect()
}

// expect finds the expected counts, and returns the log-likelihood.
func (f *Fit) expect() float64 {
	topics := f.DocTopic.Columns
	sums := f.team.Sum(f.byDocument.Blocks, topics+1, func(from, to int, sums []float64) {
		mixture := kernel.NewMixture(f.TopicWord)
		for d := from; d < to; d++ {
			words, counts := f.byDocument.Row(d)
			gain, fit := mixture.GainAndFit(f.DocTopic.PaddedRow(d), words, counts)
			kernel.Multiply(f.docCounts.Row(d), f.DocTopic.Row(d), gain)
			kernel.Add(sums[:topics], f.docCounts.Row(d))
			sums[topics] += fit
		}
	})
	f.topicCounts = sums[:topics]
	return sums[topics]
}
