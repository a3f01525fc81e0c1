package kernel

import (
	"github.com/wenmai/wenmai/modeling/corpus"
	"github.com/wenmai/wenmai/modeling/internal/parallel"
)

// Sparse is a sparse matrix whose rows are cut into blocks for a team.
type Sparse struct {
	*corpus.Sparse
	Blocks parallel.Blocks
}

// blockEntries keeps a block long enough to repay its scheduling, and short
// enough to balance the threads and answer a cancellation.
const blockEntries = 8192

// NewSparse cuts a matrix into blocks.
func NewSparse(x *corpus.Sparse) Sparse {
	return Sparse{x, parallel.BySize(x.Starts, blockEntries)}
}

// Transpose returns a copy with a row for each column. A pass over it gathers
// what a pass over the rows would scatter, so threads never share a sum.
func (x Sparse) Transpose() Sparse {
	t := &corpus.Sparse{
		Columns: x.Rows(),
		Starts:  make([]int, x.Columns+1),
		Index:   make([]int32, len(x.Index)),
		Values:  make([]float64, len(x.Values)),
	}
	for _, c := range x.Index {
		t.Starts[c+1]++
	}
	for c := range x.Columns {
		t.Starts[c+1] += t.Starts[c]
	}
	next := append([]int(nil), t.Starts...)
	for r := range x.Rows() {
		columns, values := x.Row(r)
		for i, c := range columns {
			t.Index[next[c]], t.Values[next[c]] = int32(r), values[i]
			next[c]++
		}
	}
	return NewSparse(t)
}

// Times sets dst to the product of x and m.
func (x Sparse) Times(team *parallel.Team, m, dst *Matrix) {
	team.Each(x.Blocks, func(from, to int) {
		for r := from; r < to; r++ {
			x.RowTimes(r, m, dst.PaddedRow(r))
		}
	})
}

// RowTimes sets the padded vector dst to the product of row r of x and m.
func (x Sparse) RowTimes(r int, m *Matrix, dst []float64) {
	index, values := x.Row(r)
	clear(dst)
	addRows(dst, m, index, values, cap(index))
}

// Reweigh makes a multiplicative update where x ≈ factor·otherᵀ: it multiplies
// each row of factor by its Mixture's gain and by scale. It returns the new
// sums of the columns.
func (x Sparse) Reweigh(team *parallel.Team, factor, other *Matrix, scale []float64) []float64 {
	return team.Sum(x.Blocks, factor.Columns, func(from, to int, sums []float64) {
		mixture := NewMixture(other)
		for r := from; r < to; r++ {
			index, values := x.Row(r)
			Rescale(factor.Row(r), mixture.Gain(factor.PaddedRow(r), index, values), scale)
			Add(sums, factor.Row(r))
		}
	})
}

// SquaredNorm returns the sum of the squares of the entries.
func (x Sparse) SquaredNorm() float64 { return Dot(x.Values, x.Values) }
