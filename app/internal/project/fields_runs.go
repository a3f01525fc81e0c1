package project

import (
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/modeling"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// mostCandidateWeights bounds what the fits of a tuning's candidates add to a
// file, at 256 MB. Past it they are left out, and adopting one fits it again.
const mostCandidateWeights = 32 << 20

var (
	models  = pooled[modeling.Model]{"models", modelFields}
	tunings = pooled[topics.Tuning]{"choices", tuningFields}
)

func runFields(o object, r *topics.Run) {
	corpora.one(o, "corpus", &r.Prepared)
	nested(o, "settings", &r.Settings, modelSettingsFields)
	models.one(o, "model", &r.Model)
	o.number("fit_seconds", &r.FitSeconds)
	o.value("time", &r.Time)
	o.value("version", &r.Version)
	if o.format == 1 {
		r.Version = "0.1.0"
	}
	o.value("pinned", &r.Pinned)
	labelFields(o, &r.Notes)
	o.number("perplexity", &r.Perplexity)
	optional(o, "stability", &r.Stability, stabilityFields)
	tunings.one(o, "choice", &r.Tuning)
}

func modelSettingsFields(o object, s *topics.Settings) {
	o.declared(s.Fields())
	if o.format == 1 {
		keepFormat1Fit(s)
	}
}

func fitOptionsFields(o object, f *modeling.Options) { o.declared(topics.OptionFields(f)) }

func modelFields(o object, m *modeling.Model) {
	o.value("method", &m.Method)
	nested(o, "options", &m.Options, fitOptionsFields)
	o.value("signed", &m.Signed)
	o.matrix("topic_word", &m.TopicWord)
	o.matrix("doc_topic", &m.DocTopic)
	floats(o, "shares", &m.Shares)
	numbers[uint16](o, "token_topics", &m.TokenTopics)
	o.value("guided_topics", &m.GuidedTopics)
	floats(o, "support", &m.Support)
	o.number("thinned", &m.Thinned)
	o.value("iterations", &m.Iterations)
	o.value("converged", &m.Converged)
	o.number("objective", &m.Objective)
	nested(o, "curve", &m.Curve, func(o object, rows *[]modeling.Point) {
		column(o, "iteration", rows, ints, func(p *modeling.Point) *int { return &p.Iteration })
		column(o, "objective", rows, floats, func(p *modeling.Point) *float64 { return &p.Objective })
	})
	floats(o, "alpha", &m.Alpha)
	floats(o, "beta", &m.Beta)
	o.optionalNumber("relative_residual", &m.RelativeResidual)
	floats(o, "singular_values", &m.SingularValues)
	floats(o, "idf", &m.IDF)
	floats(o, "document_mass", &m.DocumentMass)
}

func profileFields(o object, p *analysis.Profile) {
	numbers[int32](o, "words", &p.Words)
	floats(o, "weights", &p.Weights)
}

func stabilityFields(o object, s *topics.Stability) {
	o.value("refits", &s.Refits)
	each(o, "topics", &s.Topics, func(o object, r *analysis.Recurrence) {
		o.number("similarity", &r.Similarity)
		o.number("chance", &r.Chance)
		o.value("found", &r.Found)
	})
	o.number("perplexity", &s.Perplexity)
}

func tuningFields(o object, weighed *topics.Tuning) {
	weights := 0
	for _, c := range weighed.Candidates {
		if m := c.Model; m != nil {
			weights += len(m.TopicWord.RawMatrix().Data) + len(m.DocTopic.RawMatrix().Data) + len(m.TokenTopics)/4
		}
	}
	o.value("recommended", &weighed.Recommended)
	o.number("baseline", &weighed.Baseline)
	o.value("no_topics", &weighed.NoTopics)
	each(o, "candidates", &weighed.Candidates, func(o object, c *topics.Candidate) {
		nested(o, "settings", &c.Settings, modelSettingsFields)
		o.value("method", &c.Method)
		o.value("topics", &c.Topics)
		o.value("spare_topics", &c.Spare)
		o.number("perplexity", &c.Perplexity)
		o.number("coherence", &c.Coherence)
		o.number("stability", &c.Stability)
		o.number("score", &c.Score)
		o.optionalNumber("support", &c.Support)
		optional(o, "refits", &c.Refits, stabilityFields)
		o.number("fit_seconds", &c.FitSeconds)
		if weights <= mostCandidateWeights {
			models.one(o, "model", &c.Model)
		}
	})
}
