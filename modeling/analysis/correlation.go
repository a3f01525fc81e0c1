package analysis

import (
	"math"

	"gonum.org/v1/gonum/stat"
)

// memory says that a measure of chapters h apart correlates at part × decayʰ: a
// part of it drifts as a first-order autoregression, and the rest is each chapter's own.
type memory struct{ part, decay float64 }

// correlations returns how strongly each measure follows its value lag chapters
// before, within the given runs of rows and about each run's own mean.
func (c chapters) correlations(runs [][]int, lag int) []float64 {
	products, squares := make([]float64, c.measures()), make([]float64, c.measures())
	var rows, pairs float64
	for _, run := range runs {
		mean, _ := c.meanOf(run)
		rows, pairs = rows+float64(len(run)), pairs+float64(max(0, len(run)-lag))
		for i, row := range run {
			for k, value := range c.values.RawRowView(row) {
				squares[k] += (value - mean[k]) * (value - mean[k])
				if i >= lag {
					products[k] += (value - mean[k]) * (c.values.At(run[i-lag], k) - mean[k])
				}
			}
		}
	}
	correlations := make([]float64, c.measures())
	for k := range correlations {
		if squares[k] > 1e-24 && pairs > 0 {
			correlations[k] = max(-1, min(products[k]/pairs/(squares[k]/rows), 1))
		}
	}
	return correlations
}

// memories fits each measure's memory to its correlations one and two chapters apart,
// and returns the mean of the first too. Those of one measure are noisy, so the means
// of all are a floor for it. The runs' own means take a part of the variance with
// them, and so lower the correlations; that part follows from the memory, and is put back.
func (c chapters) memories(runs [][]int) (found []memory, correlation float64) {
	const rounds, noise, slowest, margin, mostTaken = 4, 0.1, 0.95, 0.06, 0.5
	next := c.correlations(runs, 1)
	first, second := stat.Mean(next, nil), stat.Mean(c.correlations(runs, 2), nil)
	taken := 0.0
	restored := func(seen float64) float64 { return seen + (1-seen)*taken }
	fit := func(seen float64) memory {
		rho := max(restored(seen), 0)
		decay := min(max(rho, restored(second)/max(restored(first), noise), noise), slowest)
		return memory{min(1, rho/decay), decay}
	}
	for range rounds {
		var variance, rows float64
		for _, run := range runs {
			variance, rows = variance+c.varianceByLength(run, fit(first)), rows+float64(len(run))
		}
		taken = min(variance/rows, mostTaken)
	}
	for _, own := range next {
		m := fit(max(own, first))
		// Too quick a decay costs far more false findings than too slow a one costs true ones.
		m.decay = min(m.decay+margin, slowest+margin/2)
		found = append(found, m)
	}
	return found, restored(first)
}

// inflation allows for what blocks leave of the correlation: neighbouring blocks are
// still alike, so their scatter understates how far a group's mean may stray. It is the
// true variance of each group's mean over the one that the scatter is expected to give.
func (c chapters) inflation(d design, groups [][]int, memories []memory) [][]float64 {
	inflation := make([][]float64, len(groups))
	for _, m := range memories {
		scatter := 0.0
		for _, rows := range d.blocks {
			scatter += c.varianceByLength(rows, m)
		}
		ofGroups := make([]float64, len(groups))
		for g, rows := range groups {
			ofGroups[g] = c.varianceByLength(rows, m)
			scatter -= ofGroups[g]
		}
		for g, variance := range ofGroups {
			ratio := 1.0
			if scatter > 0 {
				ratio = max(1, variance*float64(len(d.blocks)-len(groups))/scatter)
			}
			inflation[g] = append(inflation[g], ratio)
		}
	}
	return inflation
}

// varianceByLength is the variance of some rows' mean, times their length, where
// a row's variance is one over its length.
func (c chapters) varianceByLength(rows []int, m memory) float64 {
	var covariance, length, carried float64
	for i, row := range rows {
		if i > 0 && c.books[row] == c.books[rows[i-1]] {
			carried *= math.Pow(m.decay, float64(row-rows[i-1]))
		} else {
			carried = 0
		}
		root := math.Sqrt(c.lengths[row])
		covariance += root * carried
		carried += root
		length += c.lengths[row]
	}
	return 1 + 2*m.part*covariance/length
}

// allowance is the factor by which the standard error of a difference in measure k is widened.
func (d design) allowance(a, b, k int) float64 {
	if d.wholeBooks {
		return 1
	}
	// The smaller group's mean is the less sure, and so weighs more.
	inA, inB := float64(d.sizes[a]), float64(d.sizes[b])
	return math.Sqrt((inB*d.inflation[a][k] + inA*d.inflation[b][k]) / (inA + inB))
}
