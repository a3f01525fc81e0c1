package nmf

import (
	"math"

	"github.com/wenmai/wenmai/modeling/internal/kernel"
	"github.com/wenmai/wenmai/modeling/internal/parallel"
)

// Place returns, for each new document x, the h ≥ 0 that minimises ‖x − Wh‖,
// by coordinate descent.
func Place(team *parallel.Team, x kernel.Sparse, words *kernel.Matrix) *kernel.Matrix {
	const sweeps, tolerance = 1000, 1e-8
	g := gram(team, words)
	topics := kernel.Sequence(words.Columns)
	documents := kernel.NewMatrix(x.Rows(), words.Columns)
	team.Each(x.Blocks, func(from, to int) {
		slope := words.NewRow() // Wᵀ(x − Wh)
		for d := from; d < to && team.Err() == nil; d++ {
			h := documents.Row(d)
			x.RowTimes(d, words, slope)
			for range sweeps {
				moved := 0.0
				for k := range h {
					if back := min(h[k], -slope[k]/g.Row(k)[k]); back != 0 {
						h[k] -= back
						kernel.AddRows(slope, g, topics[k:k+1], []float64{back})
						moved += math.Abs(back)
					}
				}
				if moved <= tolerance*kernel.Sum(h) {
					break
				}
			}
		}
	})
	return documents
}
