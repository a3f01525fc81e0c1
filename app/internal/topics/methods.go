package topics

import (
	"github.com/wenmai/wenmai/app/internal/locale"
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

// PriorLabel returns the name that the user knows a modeling.Preset's Name by.
func PriorLabel(preset string) locale.Message {
	switch preset {
	case "sparse":
		return locale.M("Sparse (α = β = 0.1)")
	case "classic":
		return locale.M("Classic (α = 50/K, β = 0.01)")
	case "flat":
		return locale.M("Flat (α = β = 1)")
	default:
		return locale.M("Learned from the text")
	}
}

// WeightingLabel names a weighting.
func WeightingLabel(weighting modeling.Weighting) locale.Message {
	if weighting == modeling.TFIDF {
		return locale.Verbatim("TF-IDF")
	}
	return locale.M("Counts")
}
