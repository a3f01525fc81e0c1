package trends

import (
	"slices"

	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// positionSteps is the number of equal steps in a trend by position.
const positionSteps = 100

// trend is the topics along a stretch of text.
type trend struct {
	// Topics has a row a step, and is nil for a book with nothing analysed.
	Topics *mat.Dense
	// Pieces has each step's piece of Level: the step itself, or the passage at its middle.
	Level  text.Level
	Pieces []int
	// Changes are found before smoothing, and their rows are steps.
	Changes []analysis.Change
}

// follow follows the topics through a span, a step a piece or, byPosition, in
// positionSteps of equal length. Smoothing is in steps; 0 leaves them as they are.
func follow(r *topics.Run, span text.Span, byPosition bool, smoothing float64) trend {
	const mostChanges = 5
	if span.Len() == 0 {
		return trend{}
	}
	if byPosition {
		span = text.Span{Level: text.PassageLevel, First: r.Prepared.PassagesOf(span.Level, span.First).First, End: r.Prepared.PassagesOf(span.Level, span.End-1).End}
		if span.Len() == 0 {
			return trend{}
		}
	}
	shares, lengths := r.Rows(span)
	found := trend{Level: span.Level, Pieces: make([]int, span.Len())}
	for i := range found.Pieces {
		found.Pieces[i] = i
	}
	if byPosition {
		shares, found.Pieces = analysis.Resample(shares, lengths, positionSteps)
		lengths = slices.Repeat([]float64{1}, positionSteps)
	}
	for i := range found.Pieces {
		found.Pieces[i] += span.First
	}
	found.Topics = analysis.Smooth(shares, lengths, smoothing)
	found.Changes = analysis.Changes(shares, lengths, r.Model.Signed, min(len(lengths)/12, 50), min(mostChanges, 1+len(lengths)/10))
	return found
}
