package topics

import (
	"context"
	"sync"

	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// outlineSteps is the length of a sparkline.
const outlineSteps = 60

// lazy holds what only some views need, each part worked out at its first use.
type lazy struct {
	profiles func() []analysis.Profile
	idf      func() []float64
	outline  func() *mat.Dense
	flaws    func() []Verdict
}

func newLazy(r *Run) lazy {
	return lazy{
		profiles: sync.OnceValue(func() []analysis.Profile { return analysis.Profiles(r.Model) }),
		idf:      sync.OnceValue(r.Prepared.PassageCorpus.IDF),
		outline: sync.OnceValue(func() *mat.Dense {
			lengths := r.Lengths(text.PassageLevel)
			steps, _ := analysis.Resample(r.TopicsOf(text.PassageLevel), lengths, min(outlineSteps, len(lengths)))
			return steps
		}),
		flaws: sync.OnceValue(r.findFlaws),
	}
}

// Profiles returns each topic's heaviest words, for matching and mapping topics.
func (r *Run) Profiles() []analysis.Profile { return r.profiles() }

// PassageIDF returns each word's inverse frequency over passages, whatever the documents are.
func (r *Run) PassageIDF() []float64 { return r.idf() }

// Warm works out now what the first click on some views would wait for: on a
// shelf of novels, about a second. Fit does so itself, and NewRun does not.
func (r *Run) Warm(ctx context.Context) error {
	r.flaws()
	if err := ctx.Err(); err != nil {
		return err
	}
	r.Prepared.IndexPeople()
	return nil
}
