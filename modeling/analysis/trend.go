package analysis

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// Smooth averages each row with its neighbours, weighted by their lengths and
// by a Gaussian whose standard deviation is width rows. A width of 0 copies.
func Smooth(topics *mat.Dense, lengths []float64, width float64) *mat.Dense {
	smooth := mat.DenseCopyOf(topics)
	if !(width > 0) {
		return smooth
	}
	kernel := make([]float64, int(min(math.Ceil(3*width), float64(len(lengths))))+1)
	for i := range kernel {
		kernel[i] = math.Exp(-float64(i*i) / (2 * width * width))
	}
	for i := range lengths {
		row, total := smooth.RawRowView(i), 0.0
		clear(row)
		for j := max(0, i-len(kernel)+1); j < min(len(lengths), i+len(kernel)); j++ {
			weight := lengths[j] * kernel[max(i-j, j-i)]
			floats.AddScaled(row, weight, topics.RawRowView(j))
			total += weight
		}
		divide(row, total)
	}
	return smooth
}

// Resample cuts a text into steps of equal length, so that books of any size can
// lie side by side. A row that straddles steps is shared among them. It returns
// each step's topics and the row at its middle.
func Resample(topics *mat.Dense, lengths []float64, steps int) (*mat.Dense, []int) {
	_, k := topics.Dims()
	even, middles := mat.NewDense(steps, k, nil), make([]int, steps)
	stepLength := floats.Sum(lengths) / float64(steps)
	if stepLength == 0 {
		return even, middles
	}
	from := 0.0
	for row, length := range lengths {
		to := from + length/stepLength
		for step := int(from); step < steps && float64(step) < to; step++ {
			overlap := min(to, float64(step+1)) - max(from, float64(step))
			floats.AddScaled(even.RawRowView(step), overlap, topics.RawRowView(row))
			if middle := float64(step) + 0.5; from <= middle && middle < to {
				middles[step] = row
			}
		}
		from = to
	}
	return even, middles
}

// Change is a place where the mixture of topics turns.
type Change struct {
	// Row is the first row after the change.
	Row int
	// Size is the distance between the windows before and after, from 0 to 1:
	// Jensen-Shannon for shares, and half of one minus the cosine for loadings.
	Size float64
	// Rising and Falling are the topics that gain and lose most.
	Rising, Falling int
}

// Changes returns the n places, largest first and at least a window apart, where
// the window of rows before differs most from the window after. They describe
// the text and are no test: every text has a largest change.
func Changes(topics *mat.Dense, lengths []float64, signed bool, window, n int) []Change {
	window = max(window, 1)
	var all []Change
	for row := window; row+window <= len(lengths); row++ {
		sides := Pool(topics, lengths, []int{row - window, row, row + window})
		before, after := sides.RawRowView(0), sides.RawRowView(1)
		change := Change{Row: row, Size: (1 - Cosine(before, after)) / 2}
		if !signed {
			change.Size = JensenShannon(before, after)
		}
		floats.Sub(after, before)
		change.Rising, change.Falling = floats.MaxIdx(after), floats.MinIdx(after)
		all = append(all, change)
	}
	const roundingNoise = 1e-6
	var changes []Change
	taken := make([]bool, len(all))
	for _, s := range Best(len(all), len(all), func(i int) float64 { return ifPositive(all[i].Size - roundingNoise) }) {
		if taken[s.Index] || len(changes) == n {
			continue
		}
		changes = append(changes, all[s.Index])
		for i := max(0, s.Index-window); i < min(len(all), s.Index+window+1); i++ {
			taken[i] = true
		}
	}
	return changes
}
