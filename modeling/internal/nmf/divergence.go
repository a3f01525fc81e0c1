package nmf

import "github.com/wenmai/wenmai/modeling/internal/kernel"

// Divergence returns a function that runs one round of Lee and Seung's (2001)
// multiplicative updates and returns Σ X ln(X/WH) − X + WH, which never rises.
// X must have no explicit zeros.
func (f *Factors) Divergence() (step func() float64) {
	topics := f.Words.Columns
	constant := ownEntropy(f.byDocument)
	wordTotals := f.Words.ColumnSums()
	// One pass over the documents gives both the loss and the next H.
	next := kernel.NewMatrix(f.Documents.Rows, topics)
	var nextTotals []float64
	lookAhead := func() (logFit float64) {
		scale := kernel.Reciprocals(wordTotals)
		sums := f.team.Sum(f.byDocument.Blocks, topics+1, func(from, to int, sums []float64) {
			mixture := kernel.NewMixture(f.Words)
			for d := from; d < to; d++ {
				words, values := f.byDocument.Row(d)
				gain, fit := mixture.GainAndFit(f.Documents.PaddedRow(d), words, values)
				copy(next.Row(d), f.Documents.Row(d))
				kernel.Rescale(next.Row(d), gain, scale)
				kernel.Add(sums[:topics], next.Row(d))
				sums[topics] += fit
			}
		})
		nextTotals = sums[:topics]
		return sums[topics]
	}
	lookAhead()
	return func() float64 {
		f.Documents, next = next, f.Documents
		wordTotals = f.byWord.Reweigh(f.team, f.Words, f.Documents, kernel.Reciprocals(nextTotals))
		mass := kernel.Dot(wordTotals, nextTotals)
		return max(0, constant-lookAhead()+mass)
	}
}

// ownEntropy returns Σ X ln X − X, the part of the divergence that the factors cannot change.
func ownEntropy(x kernel.Sparse) (sum float64) {
	logs := make([]float64, x.Columns)
	for d := range x.Rows() {
		_, values := x.Row(d)
		kernel.Log(logs[:len(values)], values)
		sum += kernel.Dot(values, logs) - kernel.Sum(values)
	}
	return sum
}
