package setup

import (
	"slices"
	"strconv"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/widgets/chart"
)

func (v runView) describeModel(m *present.Methods) {
	l, model, method := v.L, v.Run.Model, v.Run.Method()
	works := methodReferences[model.Method]
	if method.Multiplicative && !model.Options.Multiplicative {
		works = append(slices.Clone(works), cichockiPhan)
	}
	if method.Seeded {
		m.Setup(l.T("Topics (K = %d) were found by %s, with random seed %s (for the method, see %s).",
			model.Topics(), topics.MethodName(l, model.Method), strconv.FormatUint(model.Options.Seed, 10), m.Cite(works...)))
	} else {
		m.Setup(l.T("Topics (K = %d) were found by %s, which needs no random seed (for the method, see %s).",
			model.Topics(), topics.MethodName(l, model.Method), m.Cite(works...)))
	}
	v.describeNumberOfTopics(m)
	if len(method.Weightings) > 1 {
		m.Setup(l.T("The weighting of words was: %s.", l.Say(topics.WeightingLabel(model.Options.Weighting))))
	}
	if method.Priors {
		m.Setup(l.T("The prior α was %s, and β was %s.", prior(l, model.Options.Alpha, model.Alpha), prior(l, model.Options.Beta, model.Beta)))
	}
	for g, words := range model.Options.Guides {
		m.Setup(l.T("Topic %d grew from guide words that we chose: %s.", model.GuidedTopics[g]+1, v.spell(words)))
	}
	v.describeThinning(m)
	if len(model.Support) > 0 {
		v.describeConsensus(m)
	} else if model.Converged {
		m.Setup(l.T("The fit met its stopping rule at iteration %d.", model.Iterations))
	} else {
		m.Setup(l.T("The fit was stopped at iteration %d, without meeting a test of convergence.", model.Iterations))
	}
	if model.Signed {
		m.Setup(l.T("Each topic's words were ranked by the size of their loadings."))
	} else {
		m.Setup(l.T("Each topic's words were ranked by relevance, with λ = %s (%s).", chart.Number(analysis.DefaultLambda), m.Cite(sievertShirley)))
	}
}

// describeNumberOfTopics says where K came from. The candidates, if any were weighed, describe themselves.
func (v runView) describeNumberOfTopics(m *present.Methods) {
	l, run := v.L, v.Run
	switch t := run.Tuning; {
	case t != nil && !t.NoTopics && t.Candidates[t.Recommended].Topics == run.Topics():
		m.Setup(l.T("That is the number which the comparison below recommends."))
	case t != nil:
		m.Setup(l.T("That is not a number which the comparison below recommends."))
	case run.Settings.Topics == 0:
		m.Setup(l.T("That is the program's default for a text of this length; no other numbers were weighed against it."))
	default:
		m.Setup(l.T("We chose that number ourselves."))
	}
}

// describeNames says whose the topics' names are.
func (v runView) describeNames(m *present.Methods) {
	named := len(present.NonEmpty(slices.Clone(v.Run.Names)...))
	if named > 0 {
		m.Setup(v.L.T("We named %d of the %d topics; any other is named by its most distinctive words.", named, v.Run.Topics()))
	}
}

func (v runView) spell(words []int32) string {
	return v.L.List(present.Each(len(words), func(i int) string { return v.Run.Prepared.Vocabulary[words[i]] }))
}

func prior(l locale.Locale, given, fitted []float64) string {
	extent := func(values []float64, write func(float64) string) string {
		if low, high := slices.Min(values), slices.Max(values); low != high {
			return write(low) + "–" + write(high)
		}
		return write(values[0])
	}
	switch {
	case len(given) > 0:
		return l.T("fixed at %s", extent(given, func(x float64) string { return strconv.FormatFloat(x, 'g', 6, 64) }))
	case len(fitted) > 0:
		return l.T("learned from the text (%s)", extent(fitted, chart.Number))
	}
	return l.T("learned from the text")
}
