package topics

import (
	"math"
	"sort"

	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// Strength is a passage's share of topic k, discounted where the passage is
// so short that a few words could fill it.
func (r *Run) Strength(passage, k int) float64 {
	return r.TopicsOf(text.PassageLevel).At(passage, k) * r.Trust(passage)
}

// Trust is near 1 for a passage of the usual length, and falls to 0 for an empty one.
func (r *Run) Trust(passage int) float64 {
	usual := float64(len(r.Prepared.Corpus.Tokens)) / float64(len(r.Prepared.Passages))
	return min(1, math.Sqrt(r.Lengths(text.PassageLevel)[passage]/(usual/2)))
}

// TypicalPassages returns the n passages in which topic k is strongest, the strongest first.
func (r *Run) TypicalPassages(k, n int) []int {
	return r.strongest(r.Prepared.Span(text.PassageLevel, text.AllBooks), k, n)
}

// StrongestPassage returns the passage that shows topic k best within a piece,
// so that a click on a chapter's cell leads to its text. It is −1 for a piece with no passage.
func (r *Run) StrongestPassage(l text.Level, piece, k int) int {
	passages := r.Prepared.PassagesOf(l, piece)
	if passages.Len() == 0 {
		return -1
	}
	return r.strongestOrFirst(passages, k)
}

func (r *Run) strongestOrFirst(passages text.Span, k int) int {
	if strongest := r.strongest(passages, k, 1); len(strongest) > 0 {
		return strongest[0]
	}
	return passages.First
}

func (r *Run) strongest(passages text.Span, k, n int) []int {
	var found []int
	for _, s := range analysis.Best(passages.Len(), n, func(i int) float64 {
		if r.Lengths(text.PassageLevel)[passages.First+i] == 0 {
			return math.NaN()
		}
		return r.Strength(passages.First+i, k)
	}) {
		found = append(found, passages.First+s.Index)
	}
	return found
}

// NextStrong returns the nearest passage after the given one (step 1) or before
// it (step −1) among the twentieth of all passages that are strongest in topic k.
func (r *Run) NextStrong(k, passage, step int) (int, bool) {
	next, found := 0, false
	for _, strong := range r.TypicalPassages(k, max(3, len(r.Prepared.Passages)/20)) {
		if (strong-passage)*step > 0 && (!found || (next-strong)*step > 0) {
			next, found = strong, true
		}
	}
	return next, found
}

// Outline returns topic k through the whole text in a few dozen equal steps, for a sparkline.
func (r *Run) Outline(k int) []float64 { return mat.Col(nil, k, r.outline()) }

// OutlinePassage returns the passage where topic k is strongest within a step of its Outline.
func (r *Run) OutlinePassage(k, step int) int {
	steps, _ := r.outline().Dims()
	c := r.Prepared.PassageCorpus
	holding := func(token int) int { return min(sort.SearchInts(c.Starts, token+1), c.Documents()) - 1 }
	passages := text.Span{Level: text.PassageLevel, First: holding(step * len(c.Tokens) / steps), End: holding((step+1)*len(c.Tokens)/steps) + 1}
	return r.strongestOrFirst(passages, k)
}
