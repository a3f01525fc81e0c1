package analysis

import (
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// Pool adds rows of topics up into larger pieces, weighted by their lengths.
// Piece i is rows starts[i] to starts[i+1]. A piece of no length takes its
// rows' plain mean, and one of no rows is zero.
func Pool(topics *mat.Dense, lengths []float64, starts []int) *mat.Dense {
	_, k := topics.Dims()
	pooled := mat.NewDense(len(starts)-1, k, nil)
	for i, from := range starts[:len(starts)-1] {
		to := starts[i+1]
		total := floats.Sum(lengths[from:to])
		for row := from; row < to; row++ {
			weight := 1 / float64(to-from)
			if total > 0 {
				weight = lengths[row] / total
			}
			floats.AddScaled(pooled.RawRowView(i), weight, topics.RawRowView(row))
		}
	}
	return pooled
}
