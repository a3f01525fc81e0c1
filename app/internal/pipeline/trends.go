package pipeline

import (
	"slices"
	"sort"

	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/modeling/analysis"
)

// PositionSteps is the number of equal steps in a trend by position.
const PositionSteps = 100

// Trend is the topics along a stretch of text.
type Trend struct {
	// Topics has a row a step, and is nil for a book with nothing analysed.
	Topics *mat.Dense
	// Pieces has each step's piece of Level: the step itself, or the passage at its middle.
	Level  Level
	Pieces []int
	// Changes are found before smoothing, and their rows are steps.
	Changes []analysis.Change
}

// Trend follows the topics through a span, a step a piece or, byPosition, in
// PositionSteps of equal length. Smoothing is in steps; 0 leaves them as they are.
func (r *Run) Trend(span Span, byPosition bool, smoothing float64) Trend {
	const mostChanges = 5
	if span.Len() == 0 {
		return Trend{}
	}
	if byPosition {
		span = Span{PassageLevel, r.PassagesOf(span.Level, span.First).First, r.PassagesOf(span.Level, span.End-1).End}
		if span.Len() == 0 {
			return Trend{}
		}
	}
	topics, lengths := r.rows(span)
	trend := Trend{Level: span.Level, Pieces: make([]int, span.Len())}
	for i := range trend.Pieces {
		trend.Pieces[i] = i
	}
	if byPosition {
		topics, trend.Pieces = analysis.Resample(topics, lengths, PositionSteps)
		lengths = slices.Repeat([]float64{1}, PositionSteps)
	}
	for i := range trend.Pieces {
		trend.Pieces[i] += span.First
	}
	trend.Topics = analysis.Smooth(topics, lengths, smoothing)
	trend.Changes = analysis.Changes(topics, lengths, r.Model.Signed, min(len(lengths)/12, 50), min(mostChanges, 1+len(lengths)/10))
	return trend
}

// Outline returns topic k through the whole text in a few dozen equal steps, for a sparkline.
func (r *Run) Outline(k int) []float64 { return mat.Col(nil, k, r.outline()) }

// OutlinePassage returns the passage where topic k is strongest within a step of its Outline.
func (r *Run) OutlinePassage(k, step int) int {
	steps, _ := r.outline().Dims()
	c := r.Prepared.PassageCorpus
	holding := func(token int) int { return min(sort.SearchInts(c.Starts, token+1), c.Documents()) - 1 }
	passages := Span{PassageLevel, holding(step * len(c.Tokens) / steps), holding((step+1)*len(c.Tokens)/steps) + 1}
	return append(r.strongest(passages, k, 1), passages.First)[0]
}
