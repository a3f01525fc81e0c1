package analysis

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat/combin"
)

// ampleArrangements lets a permutation test reach 0.02 even where each
// arrangement has a mirror image.
const ampleArrangements = 100

// block is neighbouring chapters of one group, which are shuffled as one.
type block struct {
	topics []float64
	length float64
}

// runs cuts a group's rows where the book changes.
func runs(group, books []int) [][]int {
	var found [][]int
	for i, row := range group {
		if i == 0 || books[row] != books[group[i-1]] {
			found = append(found, nil)
		}
		found[len(found)-1] = append(found[len(found)-1], row)
	}
	return found
}

// cutRuns cuts each run evenly into pieces of about size rows.
func cutRuns(runs [][]int, size int) [][]int {
	var pieces [][]int
	for _, run := range runs {
		n := max(1, (len(run)+size/2)/size)
		for i := range n {
			pieces = append(pieces, run[i*len(run)/n:(i+1)*len(run)/n])
		}
	}
	return pieces
}

// arrangements counts the ways to deal a+b blocks into groups of a and b.
func arrangements(a, b int) float64 {
	return math.Round(combin.GeneralizedBinomial(float64(a+b), float64(a)))
}

// chooseBlocks cuts both groups into blocks long enough to be nearly independent.
// Chapters of one book share an author and a story, so whole books are the blocks
// where there are enough. Otherwise blocks have √n chapters, or fewer where that
// leaves too few arrangements and the correlation allows.
func chooseBlocks(a, b, books []int, correlation float64) (inA, inB [][]int, wholeBooks bool) {
	runsA, runsB := runs(a, books), runs(b, books)
	shared := slices.ContainsFunc(runsA, func(run []int) bool {
		return slices.ContainsFunc(runsB, func(other []int) bool { return books[run[0]] == books[other[0]] })
	})
	if !shared && min(len(runsA), len(runsB)) > 1 && arrangements(len(runsA), len(runsB)) >= ampleArrangements/2 {
		return runsA, runsB, true
	}
	shortest := max(1, int(math.Ceil(12*correlation)))
	for size := int(math.Round(math.Sqrt(float64(len(a) + len(b))))); ; size-- {
		inA, inB = cutRuns(runsA, size), cutRuns(runsB, size)
		if size <= shortest || arrangements(len(inA), len(inB)) >= ampleArrangements {
			return inA, inB, false
		}
	}
}

// meanOf returns the topics of some rows, weighted by their lengths.
func meanOf(topics *mat.Dense, lengths []float64, rows []int) block {
	_, k := topics.Dims()
	b := block{topics: make([]float64, k)}
	for _, row := range rows {
		floats.AddScaled(b.topics, lengths[row], topics.RawRowView(row))
		b.length += lengths[row]
	}
	divide(b.topics, b.length)
	return b
}

// lagOne estimates how strongly a chapter's topics follow the last chapter's,
// within the given runs and averaged over topics. Taking out each run's own mean
// lowers the estimate by about (1+3ρ)/n (Marriott and Pope 1954), which is put back.
func lagOne(topics *mat.Dense, lengths []float64, runs [][]int) float64 {
	_, k := topics.Dims()
	products, squares := make([]float64, k), make([]float64, k)
	rows := 0
	for _, run := range runs {
		mean := meanOf(topics, lengths, run).topics
		rows += len(run)
		for i, row := range run {
			for t, value := range topics.RawRowView(row) {
				squares[t] += (value - mean[t]) * (value - mean[t])
				if i > 0 {
					products[t] += (value - mean[t]) * (topics.At(run[i-1], t) - mean[t])
				}
			}
		}
	}
	correlation := 0.0
	for t := range k {
		if squares[t] > 0 {
			correlation += products[t] / squares[t] / float64(k)
		}
	}
	if rows == len(runs) {
		return 0
	}
	return max(-1, min(correlation+(1+3*correlation)*float64(len(runs))/float64(rows), 1))
}
