package lsa

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/modeling/internal/kernel"
	"github.com/wenmai/wenmai/modeling/internal/parallel"
)

// blockSize vectors are multiplied at once, for the price of one.
const blockSize = kernel.Lanes

// basis is an orthonormal basis Q of a Krylov space of a symmetric matrix A.
type basis struct {
	team *parallel.Team
	// multiply replaces a block of columns with A times it.
	multiply func(block *kernel.Matrix)
	block    *kernel.Matrix
	random   *rand.Rand

	// vectors holds size rows of Q. The first done have been multiplied by A,
	// which gave those columns of projected, QᵀAQ.
	vectors    *kernel.Matrix
	projected  *mat.Dense
	done, size int
	// A cycle runs until limit vectors are done, and then keeps the best keep.
	limit, keep int
	// largest is the longest product seen, the scale of A.
	largest float64
	order   []int32

	// After a cycle the first vectors are the estimated eigenvectors, with
	// these values, largest first, and these lengths of Aq − λq.
	values, residuals []float64
}

// BasisSize returns the number of vectors that are held to find so many.
func BasisSize(wanted int) int { return wanted + 48 + min(wanted, 200) }

func newBasis(team *parallel.Team, dimension, wanted int, multiply func(*kernel.Matrix)) *basis {
	spare := BasisSize(wanted) - wanted
	b := &basis{
		team: team, multiply: multiply, block: kernel.NewMatrix(dimension, blockSize),
		random: rand.New(rand.NewPCG(1, 0)),
		limit:  min(dimension, wanted+spare), keep: wanted + spare/4,
	}
	capacity := b.limit + 3*blockSize
	b.vectors, b.projected = kernel.NewMatrix(capacity, dimension), mat.NewDense(capacity, capacity, nil)
	b.order = kernel.Sequence(capacity)
	b.startAfter(0)
	return b
}

// startAfter keeps some eigenvectors that have settled, and goes on from random vectors.
func (b *basis) startAfter(settled int) {
	b.done, b.size = settled, settled
	b.diagonalise()
	for b.size < min(settled+blockSize, b.vectors.Columns) {
		b.appendRandom()
	}
}

// exhausted reports whether the last cycle spanned the whole space, and so was exact.
func (b *basis) exhausted() bool { return b.done == b.size }

func (b *basis) cycle() {
	coupled := 0 // The first step couples to every vector kept, and later ones to their neighbours.
	for b.done < min(b.size, b.limit) && b.team.Err() == nil {
		next := b.done
		b.extend(coupled)
		coupled = next
	}
	if b.team.Err() == nil {
		b.restart()
	}
}

// extend multiplies the next block and appends what is new in the products,
// which in exact arithmetic are orthogonal to the vectors before coupled.
func (b *basis) extend(coupled int) {
	count, first := min(blockSize, b.size-b.done), b.size
	for j := range count {
		b.block.SetColumn(j, b.vectors.Row(b.done+j))
	}
	b.multiply(b.block)
	for j := range count {
		b.block.Column(b.vectors.Row(first+j), j)
		b.largest = max(b.largest, b.length(first+j))
	}
	b.project(first, count, coupled, first, b.done)
	var before [blockSize]float64
	for j := range count {
		before[j] = b.length(first + j)
	}
	b.project(first, count, 0, first, b.done)

	for j := 0; j < count && b.size < b.vectors.Columns; j++ {
		b.project(b.size, 1, first, b.size, b.done+j)
		length, noise := b.length(b.size), 1e-14*b.largest
		// What is left after much has cancelled is no longer orthogonal.
		for length > noise && length < before[j]/4 {
			b.project(b.size, 1, 0, b.size, b.done+j)
			before[j], length = length, b.length(b.size)
		}
		if length <= noise {
			b.appendRandom()
			continue
		}
		b.projected.Set(b.size, b.done+j, length)
		floats.Scale(1/length, b.vectors.Row(b.size))
		b.size++
	}
	b.done += count
}

func (b *basis) appendRandom() {
	vector := b.vectors.Row(b.size)
	for i := range vector {
		vector[i] = b.random.Float64() - 0.5
	}
	for range 2 {
		b.project(b.size, 1, 0, b.size, noColumn)
	}
	floats.Scale(1/b.length(b.size), vector)
	b.size++
}

func (b *basis) length(row int) float64 {
	return math.Sqrt(kernel.Dot(b.vectors.Row(row), b.vectors.Row(row)))
}

const noColumn = -1

// project removes from count vectors, starting at first, their parts along the
// rows from and up to to. It adds those parts to projected, starting at a column.
func (b *basis) project(first, count, from, to, column int) {
	rows := b.order[from:to]
	if len(rows) == 0 {
		return
	}
	strips := b.strips(len(rows))
	negated := b.team.Sum(strips, count*len(rows), func(left, right int, sums []float64) {
		strip := b.vectors.Window(left, right)
		for j := range count {
			kernel.Dots(sums[j*len(rows):], strip.PaddedRow(first+j), strip, rows)
		}
	})
	floats.Scale(-1, negated)
	b.team.Each(strips, func(left, right int) {
		strip := b.vectors.Window(left, right)
		for j := range count {
			kernel.AddRows(strip.PaddedRow(first+j), strip, rows, negated[j*len(rows):])
		}
	})
	for j := 0; j < count && column != noColumn; j++ {
		for i, part := range negated[j*len(rows):][:len(rows)] {
			b.projected.RawRowView(from + i)[column+j] -= part
		}
	}
}

// strips cuts the vectors so that a strip of so many rows stays in the second cache.
func (b *basis) strips(rows int) parallel.Blocks {
	const cachedNumbers, unit = 32768, 48
	return parallel.Even(b.vectors.Columns, max(1, cachedNumbers/rows/unit)*unit)
}

// restart replaces the vectors that are done with the best estimates of
// eigenvectors that they span (Rayleigh-Ritz).
func (b *basis) restart() {
	done, pending := b.done, b.size-b.done
	upper := mat.NewSymDense(done, nil)
	for i := range done {
		for j := i; j < done; j++ {
			upper.SetSym(i, j, b.projected.At(i, j))
		}
	}
	var eigen mat.EigenSym
	if !eigen.Factorize(upper, true) {
		panic("lsa: the small eigenproblem did not converge")
	}
	var columns mat.Dense
	eigen.VectorsTo(&columns)
	ascending := eigen.Values(nil)

	keep := min(b.keep, done)
	mixes := make([][]float64, keep)
	b.values, b.residuals = make([]float64, keep), make([]float64, keep)
	for k := range keep {
		mixes[k], b.values[k] = mat.Col(nil, done-1-k, &columns), ascending[done-1-k]
		for i := done; i < b.size; i++ {
			b.residuals[k] = math.Hypot(b.residuals[k], kernel.Dot(mixes[k], b.projected.RawRowView(i)))
		}
	}
	b.team.Each(b.strips(done), func(left, right int) {
		strip, mixed := b.vectors.Window(left, right), kernel.NewMatrix(keep, right-left)
		for k, mix := range mixes {
			kernel.AddRows(mixed.PaddedRow(k), strip, b.order[:done], mix)
		}
		for k := range keep {
			copy(strip.Row(k), mixed.Row(k))
		}
		for j := range pending {
			copy(strip.Row(keep+j), strip.Row(done+j))
		}
	})
	b.done, b.size = keep, keep+pending
	b.diagonalise()
}

// diagonalise sets projected for a basis whose done vectors are the estimated eigenvectors.
func (b *basis) diagonalise() {
	b.projected.Zero()
	for k := range b.done {
		b.projected.Set(k, k, b.values[k])
	}
}
