package project

import (
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/modeling"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// mostCandidateWeights bounds what the fits of a choice's candidates add to a
// file, at 256 MB. Past it they are left out, and adopting one fits it again.
const mostCandidateWeights = 32 << 20

var (
	models  = pooled[modeling.Model]{"models", modelFields}
	choices = pooled[pipeline.Choice]{"choices", choiceFields}
)

func runFields(o object, r *pipeline.Run) {
	corpora.one(o, "corpus", &r.Prepared)
	nested(o, "settings", &r.Settings, modelSettingsFields)
	models.one(o, "model", &r.Model)
	o.number("fit_seconds", &r.FitSeconds)
	o.value("time", &r.Time)
	o.value("pinned", &r.Pinned)
	o.value("topic_names", &r.Names)
	o.number("perplexity", &r.Perplexity)
	optional(o, "stability", &r.Stability, stabilityFields)
	choices.one(o, "choice", &r.Choice)
	optional(o, "comparison", &r.Comparison, comparisonFields)
}

func modelSettingsFields(o object, s *pipeline.ModelSettings) {
	o.value("method", &s.Method)
	o.value("topics", &s.Topics)
	o.value("seed", &s.Seed)
	o.value("threads", &s.Threads)
	o.value("weighting", &s.Weighting)
	o.value("prior", &s.Prior)
	floats(o, "alpha", &s.Alpha)
	floats(o, "beta", &s.Beta)
	o.value("iterations", &s.Iterations)
	o.optionalNumber("tolerance", &s.Tolerance)
	o.value("multiplicative", &s.Multiplicative)
	o.value("guides", &s.Guides)
}

func modelFields(o object, m *modeling.Model) {
	o.value("method", &m.Method)
	nested(o, "options", &m.Options, fitOptionsFields)
	o.value("signed", &m.Signed)
	o.matrix("topic_word", &m.TopicWord)
	o.matrix("doc_topic", &m.DocTopic)
	floats(o, "shares", &m.Shares)
	numbers[uint16](o, "token_topics", &m.TokenTopics)
	o.value("guided_topics", &m.GuidedTopics)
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

func fitOptionsFields(o object, f *modeling.Options) {
	o.value("topics", &f.Topics)
	o.value("seed", &f.Seed)
	o.value("threads", &f.Threads)
	o.value("weighting", &f.Weighting)
	o.value("iterations", &f.Iterations)
	o.optionalNumber("tolerance", &f.Tolerance)
	floats(o, "alpha", &f.Alpha)
	floats(o, "beta", &f.Beta)
	o.value("guides", &f.Guides)
	o.value("multiplicative", &f.Multiplicative)
}

func profileFields(o object, p *analysis.Profile) {
	numbers[int32](o, "words", &p.Words)
	floats(o, "weights", &p.Weights)
}

func stabilityFields(o object, s *pipeline.Stability) {
	o.value("refits", &s.Refits)
	each(o, "topics", &s.Topics, func(o object, r *analysis.Recurrence) {
		o.number("similarity", &r.Similarity)
		o.number("chance", &r.Chance)
		o.value("found", &r.Found)
	})
	o.number("perplexity", &s.Perplexity)
}

func choiceFields(o object, choice *pipeline.Choice) {
	weights := 0
	for _, c := range choice.Candidates {
		if m := c.Model; m != nil {
			weights += len(m.TopicWord.RawMatrix().Data) + len(m.DocTopic.RawMatrix().Data) + len(m.TokenTopics)/4
		}
	}
	o.value("recommended", &choice.Recommended)
	each(o, "candidates", &choice.Candidates, func(o object, c *pipeline.Candidate) {
		nested(o, "settings", &c.Settings, modelSettingsFields)
		o.value("method", &c.Method)
		o.value("topics", &c.Topics)
		o.value("spare_topics", &c.Spare)
		o.number("perplexity", &c.Perplexity)
		o.number("coherence", &c.Coherence)
		o.number("stability", &c.Stability)
		o.number("score", &c.Score)
		optional(o, "refits", &c.Refits, stabilityFields)
		o.number("fit_seconds", &c.FitSeconds)
		if weights <= mostCandidateWeights {
			models.one(o, "model", &c.Model)
		}
	})
}

func comparisonFields(o object, c *pipeline.Comparison) {
	nested(o, "a", &c.A, groupFields)
	nested(o, "b", &c.B, groupFields)
	o.number("p", &c.Test.P)
	each(o, "topics", &c.Test.Topics, func(o object, d *analysis.Difference) {
		o.number("a", &d.A)
		o.number("b", &d.B)
		o.number("low", &d.Low)
		o.number("high", &d.High)
		o.number("effect", &d.Effect)
		o.number("p", &d.P)
	})
	o.value("blocks", &c.Test.Blocks)
	o.value("whole_books", &c.Test.WholeBooks)
	o.number("least_p", &c.Test.LeastP)
	o.number("correlation", &c.Test.Correlation)
	each(o, "words_a", &c.WordsA, keywordFields)
	each(o, "words_b", &c.WordsB, keywordFields)
}

func groupFields(o object, g *pipeline.Group) {
	o.value("text", &g.Text)
	o.value("chapters", &g.Chapters)
}

func keywordFields(o object, k *analysis.Keyword) {
	o.value("id", &k.ID)
	o.value("count", &k.Count)
	o.value("other_count", &k.OtherCount)
	o.number("log_likelihood", &k.LogLikelihood)
	o.number("log_ratio", &k.LogRatio)
}
