package nmf

import (
	"gonum.org/v1/gonum/floats"

	"github.com/wenmai/wenmai/modeling/internal/kernel"
	"github.com/wenmai/wenmai/modeling/internal/parallel"
)

// tileRows rows of a factor are turned on their side and updated together, as
// one row's topics must be taken one after another.
const tileRows = 48

// Squared returns a function that updates H and then W, and returns ½‖X−WH‖²,
// which never rises. It uses HALS (Cichocki and Phan 2009), or else Lee and
// Seung's (2001) multiplicative updates.
func (f *Factors) Squared(multiplicative bool) (step func() float64) {
	newRule := newHALS
	if multiplicative {
		newRule = newMultiplicative
	}
	norm := f.byDocument.SquaredNorm()
	wordGram := gram(f.team, f.Words)
	return func() float64 {
		documentGram, _ := f.update(f.byDocument, f.Documents, f.Words, newRule(wordGram))
		var cross float64
		wordGram, cross = f.update(f.byWord, f.Words, f.Documents, newRule(documentGram))
		return squaredError(norm, cross, wordGram, documentGram) / 2
	}
}

// squaredError is ‖X−WH‖² = ‖X‖² − 2⟨X,WH⟩ + ⟨WᵀW,HHᵀ⟩.
func squaredError(norm, cross float64, wordGram, documentGram *kernel.Matrix) float64 {
	fitted := 0.0
	for k := range wordGram.Rows {
		fitted += kernel.Dot(wordGram.Row(k), documentGram.Row(k))
	}
	return max(0, norm-2*cross+fitted)
}

// tile is some rows of a factor, with a row a topic, beside the same part of X
// times the other factor.
type tile struct {
	factor, target *kernel.Matrix
	scratch        []float64
}

// rule improves a tile's factor.
type rule func(*tile)

// newHALS sets each topic in turn to its best value given the others, for the
// other factor's Gram matrix g: f_k = max(0, target_k − Σ_{j≠k} g[k,j] f_j) / g[k,k].
func newHALS(g *kernel.Matrix) rule {
	topics := kernel.Sequence(g.Rows)
	weights := kernel.NewMatrix(g.Rows, g.Rows)
	for k := range g.Rows {
		floats.ScaleTo(weights.Row(k), -1/g.Row(k)[k], g.Row(k))
		weights.Row(k)[k] = 0
	}
	return func(t *tile) {
		for k := range g.Rows {
			// A topic that is empty on the other side is left as it is, and may yet revive.
			if own := g.Row(k)[k]; own > kernel.Floor {
				floats.ScaleTo(t.scratch, 1/own, t.target.Row(k))
				kernel.AddRows(t.scratch, t.factor, topics, weights.Row(k))
				kernel.Positive(t.factor.Row(k), t.scratch)
			}
		}
	}
}

// newMultiplicative sets f ← f ∘ target / (g f), for all topics at once.
func newMultiplicative(g *kernel.Matrix) rule {
	topics := kernel.Sequence(g.Rows)
	const tiny = 1e-150 // Keeps 0/0 out of a tile's unused rows.
	ones := make([]float64, tileRows)
	floats.AddConst(1, ones)
	return func(t *tile) {
		fitted := kernel.NewMatrix(g.Rows, tileRows)
		for k := range g.Rows {
			floats.AddConst(tiny, fitted.Row(k))
			kernel.AddRows(fitted.Row(k), t.factor, topics, g.Row(k))
		}
		for k := range g.Rows {
			kernel.Divide(t.scratch, t.target.Row(k), fitted.Row(k))
			kernel.Rescale(t.factor.Row(k), t.scratch, ones)
		}
	}
}

// update applies a rule to every row of factor, where x ≈ factor·otherᵀ. It
// returns the new factor's Gram matrix, and ⟨x, factor·otherᵀ⟩.
func (f *Factors) update(x kernel.Sparse, factor, other *kernel.Matrix, improve rule) (*kernel.Matrix, float64) {
	topics := factor.Columns
	cross := f.team.Sum(parallel.BySize(x.Starts, blockEntries(topics)), 1, func(from, to int, cross []float64) {
		t := &tile{kernel.NewMatrix(topics, tileRows), kernel.NewMatrix(topics, tileRows), make([]float64, tileRows)}
		product := factor.NewRow()
		for ; from < to; from += tileRows {
			n := min(tileRows, to-from)
			for i := range n {
				x.RowTimes(from+i, other, product)
				t.target.SetColumn(i, product[:topics])
				t.factor.SetColumn(i, factor.Row(from+i))
			}
			improve(t)
			for i := range n {
				t.factor.Column(factor.Row(from+i), i)
			}
			for k := range topics {
				cross[0] += kernel.Dot(t.factor.Row(k)[:n], t.target.Row(k))
			}
		}
	})[0]
	return gram(f.team, factor), cross
}

// blockEntries makes blocks long enough to repay their tiles, but shorter where each row is dear.
func blockEntries(topics int) int { return max(2048, 32768*32/max(32, topics)) }

// gram returns mᵀm.
func gram(team *parallel.Team, m *kernel.Matrix) *kernel.Matrix {
	topics, width := m.Columns, kernel.Padded(m.Columns)
	rows := kernel.Sequence(tileRows)
	sums := team.Sum(parallel.Even(m.Rows, 8*tileRows), topics*width, func(from, to int, sums []float64) {
		column := make([]float64, tileRows)
		for ; from < to; from += tileRows {
			part := m.Slice(from, min(from+tileRows, to))
			for k := range topics {
				part.Column(column[:part.Rows], k)
				// The upper triangle is filled in from the lower.
				kernel.AddRows(sums[k*width:], part.Window(0, kernel.Padded(k+1)), rows[:part.Rows], column)
			}
		}
	})
	g := kernel.NewMatrix(topics, topics)
	for k := range topics {
		copy(g.Row(k), sums[k*width:][:k+1])
		g.SetColumn(k, sums[k*width:][:k])
	}
	return g
}
