package project

import (
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/topics/tuning"
	"github.com/wenmai/wenmai/modeling"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/modeling/corpus"
)

// huge is beyond any weight of a fit, and far from overflowing when such weights are multiplied.
const huge = 1e30

// run leaves it to topics.NewRun to see that the model is the size of the text.
func (c *checker) run(r *topics.Run) error {
	if err := errors.Join(c.prepared(r.Prepared), modelSettings(r.Settings), c.model(r.Model), stability(r.Stability)); err != nil {
		return err
	}
	var errs []error
	if r.Tuning != nil {
		for _, candidate := range r.Tuning.Candidates {
			_, known := modeling.MethodNamed(candidate.Method)
			errs = append(errs, require(known && within(candidate.Topics, 1, modeling.MaxTopics+1), "candidate"),
				modelSettings(candidate.Settings), stability(candidate.Refits))
			if candidate.Model != nil {
				errs = append(errs, c.model(candidate.Model))
			}
		}
	}
	return errors.Join(errs...)
}

func modelSettings(s topics.Settings) error {
	_, known := modeling.MethodNamed(s.Method)
	return require(known || s.Method == "", "method")
}

func stability(s *topics.Stability) error {
	return require(s == nil || len(s.Topics) > 0 &&
		all(s.Topics, func(r analysis.Recurrence) bool { return ascending(0, r.Found, s.Refits) }), "stability")
}

func between(values []float64, least, most float64) bool {
	return all(values, func(x float64) bool { return least <= x && x <= most })
}

func (c *checker) model(m *modeling.Model) error {
	if m == nil || m.TopicWord == nil || m.DocTopic == nil || m.TopicWord.IsEmpty() || m.DocTopic.IsEmpty() {
		return require(false, "model")
	} else if !c.first(m) {
		return nil
	}
	method, known := modeling.MethodNamed(m.Method)
	words, topics := m.TopicWord.Dims()
	least, most := 0.0, 1.001
	if m.Signed {
		least, most = -huge, huge
	}
	length := func(values []float64, allowed ...int) bool {
		return slices.Contains(allowed, len(values)) && between(values, 0, huge)
	}
	err := errors.Join(
		c.ctx.Err(),
		require(known && slices.Contains(method.Weightings, m.Options.Weighting) && m.Options.Threads >= 0, "options"),
		require(topics <= modeling.MaxTopics && m.DocTopic.RawMatrix().Cols == topics && m.Options.Topics == topics, "number of topics"),
		require(between(m.TopicWord.RawMatrix().Data, least, most) && between(m.DocTopic.RawMatrix().Data, least, most), "weights"),
		require(len(m.Shares) == topics && between(m.Shares, 0, 1.001), "shares"),
		require(length(m.Alpha, 0, topics) && length(m.Beta, 0, 1, words) && (!method.Priors || m.Alpha != nil && m.Beta != nil), "priors"),
		require(length(m.SingularValues, 0, topics) && length(m.IDF, 0, words) && length(m.DocumentMass, 0, m.DocTopic.RawMatrix().Rows), "scales"),
		require(len(m.GuidedTopics) == len(m.Options.Guides) && allBelow(m.GuidedTopics, topics) &&
			all(m.Options.Guides, func(guide []int32) bool { return allBelow(guide, words) }), "guides"),
		require(all(m.Curve, func(p modeling.Point) bool { return math.Abs(p.Objective) <= huge }), "curve"),
	)
	if err == nil {
		tryQuantities(*m)
	}
	return err
}

// tryQuantities panics, now and not in an export, if the model lacks something
// that only its own method knows it needs. One word and one document show that.
func tryQuantities(m modeling.Model) {
	m.TopicWord = mat.NewDense(1, m.Topics(), m.TopicWord.RawRowView(0))
	m.DocTopic = mat.NewDense(1, m.Topics(), m.DocTopic.RawRowView(0))
	m.TokenTopics, m.IDF, m.Beta = nil, m.IDF[:min(1, len(m.IDF))], m.Beta[:min(1, len(m.Beta))]
	m.DocumentMass = m.DocumentMass[:min(1, len(m.DocumentMass))]
	m.Quantities(corpus.New(1, [][]int32{{0}}))
}

func (c *checker) taskResult(r tuning.TaskResult) error {
	if r.Kind == tuning.WholeTask {
		return c.model(r.Model)
	}
	return require(all(r.Profiles, func(p analysis.Profile) bool {
		return len(p.Words) == len(p.Weights) && between(p.Weights, -huge, huge)
	}), "profile")
}
