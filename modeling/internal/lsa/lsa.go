// Package lsa finds the truncated singular value decomposition X ≈ UΣVᵀ of a
// sparse matrix, by block Lanczos iteration with thick restarts (Wu and Simon
// 2000) on the smaller of XᵀX and XXᵀ. Neither product is ever formed.
package lsa

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/wenmai/wenmai/modeling/internal/kernel"
	"github.com/wenmai/wenmai/modeling/internal/parallel"
)

// zeroEigenvalue is the fraction of the largest below which an eigenvalue is
// taken for rounding. It sets the rank.
const zeroEigenvalue = 1e-12

// Fit is a decomposition in progress. It takes no seed: its answer is unique,
// but for the choice among equal singular values.
type Fit struct {
	team               *parallel.Team
	byDocument, byWord kernel.Sparse
	topics             int
	// overDocuments says that the eigenvectors are V, not U.
	overDocuments bool
	basis         *basis
	squaredNorm   float64
	// wanted vectors must settle, and searchedAt is the captured variance when
	// the last search for repeated values began.
	wanted     int
	searchedAt float64
}

// New starts a decomposition of a matrix that is given both ways round.
func New(team *parallel.Team, byDocument, byWord kernel.Sparse, topics int) *Fit {
	f := &Fit{
		team: team, byDocument: byDocument, byWord: byWord,
		overDocuments: byDocument.Rows() <= byWord.Rows(), squaredNorm: byDocument.SquaredNorm(),
	}
	short, long := byWord, byDocument
	if f.overDocuments {
		short, long = byDocument, byWord
	}
	f.topics = min(topics, short.Rows())
	f.wanted = f.topics
	between := kernel.NewMatrix(long.Rows(), blockSize)
	f.basis = newBasis(team, short.Rows(), f.topics, func(block *kernel.Matrix) {
		long.Times(team, block, between)
		short.Times(team, between, block)
	})
	return f
}

// Step runs one cycle of Lanczos steps and returns ½‖X−UΣVᵀ‖², which never rises.
func (f *Fit) Step() float64 {
	f.basis.cycle()
	if f.team.Err() != nil {
		return 0
	}
	return max(0, f.squaredNorm-f.captured()) / 2
}

func (f *Fit) captured() float64 { return kernel.Sum(f.basis.values[:f.topics]) }

// Settled reports, after a Step, whether every eigenvector's residual is within
// the tolerance times its eigenvalue.
//
// A block finds only as many copies of a repeated value as it has vectors, and
// short documents with words of their own do repeat values. Where more may be
// hidden, the search goes on from a fresh block until that finds nothing.
func (f *Fit) Settled(tolerance float64) bool {
	b := f.basis
	for k, value := range b.values[:f.wanted] {
		if b.residuals[k] > tolerance*value+zeroEigenvalue*b.values[0] {
			return false
		}
	}
	const same = 1e-7
	if b.exhausted() || f.captured() <= f.searchedAt*(1+same) {
		return true
	}
	least := b.values[f.topics-1] + zeroEigenvalue*b.values[0]
	for k := blockSize - 1; k < f.topics; k++ {
		if b.values[k] > least*(1+same) && b.values[k-blockSize+1] < b.values[k]*(1+same) {
			f.wanted, f.searchedAt = f.topics+1, f.captured()
			b.startAfter(f.topics)
			return false
		}
	}
	return true
}

// Result returns U (V×K), VΣ (D×K) and the singular values, with each topic's
// largest loading positive. There are fewer than were asked for if the rank is less.
func (f *Fit) Result() (topicWord, docTopic *kernel.Matrix, values []float64) {
	for _, value := range f.basis.values[:f.topics] {
		if value > zeroEigenvalue*f.basis.values[0] {
			values = append(values, math.Sqrt(value))
		}
	}
	topicWord = kernel.NewMatrix(f.basis.vectors.Columns, len(values))
	docTopic = topicWord
	for r := range topicWord.Rows {
		for k := range values {
			topicWord.Row(r)[k] = f.basis.vectors.Row(k)[r]
		}
	}
	scale := make([]float64, len(values))
	if f.overDocuments {
		topicWord = kernel.NewMatrix(f.byWord.Rows(), len(values))
		f.byWord.Times(f.team, docTopic, topicWord)
		scale = kernel.Reciprocals(values)
	} else {
		docTopic = kernel.NewMatrix(f.byDocument.Rows(), len(values))
		floats.AddConst(1, scale)
	}
	for k, loading := range largestLoadings(topicWord) {
		scale[k] = math.Copysign(scale[k], loading)
	}
	topicWord.ScaleColumns(scale)
	f.byDocument.Times(f.team, topicWord, docTopic)
	return topicWord, docTopic, values
}

func largestLoadings(topicWord *kernel.Matrix) []float64 {
	largest := make([]float64, topicWord.Columns)
	for w := range topicWord.Rows {
		for k, loading := range topicWord.Row(w) {
			if math.Abs(loading) > math.Abs(largest[k]) {
				largest[k] = loading
			}
		}
	}
	return largest
}
