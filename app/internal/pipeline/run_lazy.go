package pipeline

import (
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
