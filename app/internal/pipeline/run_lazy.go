package pipeline

import (
	"context"
	"sync"

	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/modeling/analysis"
)

// outlineSteps is the length of a sparkline.
const outlineSteps = 60

// lazy holds what only some views need, each part worked out at its first use.
type lazy struct {
	profiles func() []analysis.Profile
	// idf is over passages, whatever the documents are.
	idf      func() []float64
	outline  func() *mat.Dense
	flaws    func() []Verdict
	numbers  func() []int
	mentions func() [][]int32
}

func newLazy(r *Run) lazy {
	return lazy{
		profiles: sync.OnceValue(func() []analysis.Profile { return analysis.Profiles(r.Model) }),
		idf:      sync.OnceValue(r.Prepared.PassageCorpus.IDF),
		outline: sync.OnceValue(func() *mat.Dense {
			lengths := r.Lengths(PassageLevel)
			steps, _ := analysis.Resample(r.TopicsOf(PassageLevel), lengths, min(outlineSteps, len(lengths)))
			return steps
		}),
		flaws:    sync.OnceValue(r.findFlaws),
		numbers:  sync.OnceValue(r.numberChapters),
		mentions: sync.OnceValue(r.Prepared.Mentions),
	}
}

// Warm works out now what the first click on some views would wait for: on a
// shelf of novels, about a second. Fit does so itself, and NewRun does not.
func (r *Run) Warm(ctx context.Context) error {
	for _, work := range []func(){func() { r.profiles() }, func() { r.flaws() }, func() { r.mentions() }} {
		if err := ctx.Err(); err != nil {
			return err
		}
		work()
	}
	return nil
}
