// Package nmf factorises a sparse matrix as X ≈ WH with W, H ≥ 0, under squared
// loss or divergence. WH is never formed.
package nmf

import (
	"math"
	"math/rand/v2"

	"github.com/wenmai/wenmai/modeling/internal/kernel"
	"github.com/wenmai/wenmai/modeling/internal/lsa"
	"github.com/wenmai/wenmai/modeling/internal/parallel"
)

// Factors are a factorisation in progress.
type Factors struct {
	// Words is W, V×K, and Documents is Hᵀ, D×K. Their columns have any scale.
	Words, Documents *kernel.Matrix

	team               *parallel.Team
	byDocument, byWord kernel.Sparse
}

// Start makes the first factors of x, a row a document, by NNDSVD (Boutsidis
// and Gallopoulos 2008). Zeros are filled with the mean of x, as a
// multiplicative update cannot leave zero. They are nil if the team has stopped.
func Start(team *parallel.Team, x kernel.Sparse, topics int) *Factors {
	const cycles, tolerance = 4, 1e-2 // A start need not be exact.
	f := &Factors{team: team, byDocument: x, byWord: x.Transpose()}
	svd := lsa.New(team, f.byDocument, f.byWord, topics)
	for range cycles {
		if svd.Step(); team.Err() != nil {
			return nil
		}
		if svd.Settled(tolerance) {
			break
		}
	}
	words, documents, values := svd.Result()

	// Each singular pair gives its positive or its negative parts, whichever weigh more.
	wordParts, documentParts := signedLengths(words), signedLengths(documents)
	wordScale, documentScale := make([]float64, len(values)), make([]float64, len(values))
	for k := range values {
		side, sign := 0, 1.0
		if wordParts[k][1]*documentParts[k][1] > wordParts[k][0]*documentParts[k][0] {
			side, sign = 1, -1
		}
		if w, d := wordParts[k][side], documentParts[k][side]; w*d > 0 {
			wordScale[k], documentScale[k] = sign*math.Sqrt(d/w), sign*math.Sqrt(w/d)
		}
	}
	mean := kernel.Sum(x.Values) / float64(x.Rows()) / float64(x.Columns)
	random := rand.New(rand.NewPCG(1, 0))
	f.Words = filled(words, wordScale, topics, mean, random)
	f.Documents = filled(documents, documentScale, topics, mean, random)
	return f
}

// signedLengths returns the lengths of each column's positive and negative parts.
func signedLengths(m *kernel.Matrix) [][2]float64 {
	lengths := make([][2]float64, m.Columns)
	for r := range m.Rows {
		for k, value := range m.Row(r) {
			lengths[k][math.Float64bits(value)>>63] += value * value
		}
	}
	for k, squares := range lengths {
		lengths[k] = [2]float64{math.Sqrt(squares[0]), math.Sqrt(squares[1])}
	}
	return lengths
}

// filled scales a matrix's columns and puts fill where they are not clearly
// positive. Topics beyond the rank vary about fill, or they could never part.
func filled(m *kernel.Matrix, scale []float64, topics int, fill float64, random *rand.Rand) *kernel.Matrix {
	factor := kernel.NewMatrix(m.Rows, topics)
	for r := range m.Rows {
		row := factor.Row(r)
		kernel.Multiply(row[:m.Columns], m.Row(r), scale)
		for k, value := range row {
			if k >= m.Columns {
				row[k] = fill * (0.5 + random.Float64())
			} else if value < 1e-6*fill {
				row[k] = fill
			}
		}
	}
	return factor
}

// RelativeResidual returns ‖X−WH‖/‖X‖ in the Frobenius norm.
func (f *Factors) RelativeResidual() float64 {
	cross := f.team.Sum(f.byDocument.Blocks, 1, func(from, to int, sum []float64) {
		product := f.Words.NewRow()
		for d := from; d < to; d++ {
			f.byDocument.RowTimes(d, f.Words, product)
			sum[0] += kernel.Dot(f.Documents.Row(d), product)
		}
	})[0]
	norm := f.byDocument.SquaredNorm()
	return math.Sqrt(squaredError(norm, cross, gram(f.team, f.Words), gram(f.team, f.Documents)) / norm)
}

// Mixture rewrites the factors, in place, as X[w,d] ≈ mass[d] · Σ_k θ[d,k] φ[w,k]
// with φ and θ summing to one, and returns the masses. A topic's share of a
// document is thus proportional to H[k,d] · Σ_w W[w,k], not to H alone.
func (f *Factors) Mixture() (mass []float64) {
	totals := f.Words.ColumnSums()
	f.Words.ScaleColumns(kernel.Reciprocals(totals))
	for k, total := range totals {
		for w := 0; total == 0 && w < f.Words.Rows; w++ { // A topic that died has no words of its own.
			f.Words.Row(w)[k] = 1 / float64(f.Words.Rows)
		}
	}
	f.Documents.ScaleColumns(totals)
	mass = make([]float64, f.Documents.Rows)
	for d := range mass {
		if _, values := f.byDocument.Row(d); kernel.Sum(values) == 0 {
			clear(f.Documents.Row(d)) // Only the floor is left.
		}
		mass[d] = kernel.Normalise(f.Documents.Row(d))
	}
	return mass
}
