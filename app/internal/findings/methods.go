package findings

import (
	"strconv"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/modeling"
)

var methodTexts = map[string]struct{ name, advice locale.Message }{
	"lda-gibbs": {
		locale.M("LDA (Gibbs sampling)"),
		locale.M("The usual choice: the clearest topics on most novels, and the method that most studies cite."),
	},
	"lda-vem": {
		locale.M("LDA (variational EM)"),
		locale.M("The same model fitted by optimisation; choose it to follow the original paper, or as a second opinion."),
	},
	"plsa": {
		locale.M("pLSA"),
		locale.M("LDA's forerunner, with no priors to set; choose it for a plain baseline on a large text."),
	},
	"nmf": {
		locale.M("NMF (squared loss)"),
		locale.M("Quick, and favours distinctive words; choose it for short texts or sharply separate topics."),
	},
	"nmf-kl": {
		locale.M("NMF (divergence)"),
		locale.M("NMF suited to word counts; choose it for topics like pLSA's that hardly depend on the seed."),
	},
	"lsa": {
		locale.M("LSA"),
		locale.M("Finds contrasts with two poles, not themes; choose it to study similarity and synonyms."),
	},
}

// MethodName returns the name that the user knows a modeling.Method's Name by.
func MethodName(l locale.Locale, method string) string {
	if text, ok := methodTexts[method]; ok {
		return l.Say(text.name)
	}
	return method
}

// MethodAdvice says in a sentence when to use a method.
func MethodAdvice(l locale.Locale, method string) string { return l.Say(methodTexts[method].advice) }

// PriorName returns the name that the user knows a modeling.Preset's Name by.
func PriorName(l locale.Locale, preset string) string {
	switch preset {
	case "sparse":
		return l.T("Sparse (α = β = 0.1)")
	case "classic":
		return l.T("Classic (α = 50/K, β = 0.01)")
	case "flat":
		return l.T("Flat (α = β = 1)")
	default:
		return l.T("Learned from the text")
	}
}

// WeightingName names a weighting.
func WeightingName(l locale.Locale, weighting modeling.Weighting) string {
	if weighting == modeling.TFIDF {
		return "TF-IDF"
	}
	return l.T("Counts")
}

// LikenessName names a way to measure how alike two pieces of text are.
func LikenessName(l locale.Locale, by pipeline.Likeness) string {
	switch by {
	case pipeline.WordCosine:
		return l.T("Cosine of words")
	case pipeline.JensenShannon:
		return l.T("Jensen-Shannon distance")
	case pipeline.KullbackLeibler:
		return l.T("KL divergence")
	default:
		return l.T("Cosine of topics")
	}
}

func objectiveName(l locale.Locale, objective modeling.Objective) string {
	switch objective {
	case modeling.LogLikelihood:
		return l.T("Log-likelihood")
	case modeling.LowerBound:
		return l.T("Evidence lower bound")
	case modeling.SquaredLoss:
		return l.T("Squared loss")
	default:
		return l.T("Divergence")
	}
}

// RunLabel tells a run from others in a list: its method, topics, seed and time.
func (v View) RunLabel() string { return v.runLabel("01-02 15:04") }

// Byline is RunLabel with the year, for a document that is kept.
func (v View) Byline() string { return v.runLabel("2006-01-02 15:04") }

func (v View) runLabel(timeLayout string) string {
	m := v.run.Model
	return v.l.T("%s, %d topics, seed %s, %s", MethodName(v.l, m.Method), m.Topics(), strconv.FormatUint(m.Options.Seed, 10), v.run.Time.Format(timeLayout))
}
