package choosing

import (
	"math"
	"slices"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/widgets/chart"
)

// Recommendation names the best candidate and gives the reason.
func (v View) Recommendation() string {
	switch {
	case v.weighed.NoTopics:
		return v.noTopics()
	case v.weighed.ByGaps():
		return v.L.Sentences(slices.Concat(v.byGaps(), v.atEdge())...)
	}
	return v.L.Sentences(slices.Concat(v.byScore(), v.atEdge())...)
}

func (v View) byScore() []string {
	all, best := v.weighed.Candidates, v.weighed.Recommended
	var ranks []string
	for _, m := range v.merits() {
		if slices.ContainsFunc(present.Each(len(all), m.value), math.IsNaN) {
			continue
		}
		rank := 1
		for i := range all {
			if m.sign*m.value(i) > m.sign*m.value(best) {
				rank++
			}
		}
		ranks = append(ranks, v.L.T("%s: no. %d", m.name, rank))
	}
	sentences := []string{v.L.T("Recommended: %s. It strikes the best balance among the %d tried (%s); where scores are nearly equal, fewer topics win.",
		v.Candidate(best), len(all), v.L.List(ranks))}
	if slices.ContainsFunc(all, func(c topics.Candidate) bool { return c.Spare > 0 && c.Score > all[best].Score }) {
		sentences = append(sentences, v.L.T("A fit that scored higher left topics nearly empty or repeated them; this is nearest to the number that it really used."))
	}
	if len(all) > 1 {
		second := analysis.Best(len(all), 1, func(i int) float64 { return present.OrBlank(all[i].Score, i != best) })[0]
		sentences = append(sentences, v.L.T("Its overall score is %s, against %s for %s.", chart.Number(all[best].Score), chart.Number(second.Score), v.Candidate(second.Index)))
	}
	return sentences
}

// atEdge says so where the best number may lie outside those tried.
func (v View) atEdge() []string {
	all := v.weighed.Candidates
	switch k := all[v.weighed.Recommended].Topics; {
	case !v.differ(sameTopics):
	case !slices.ContainsFunc(all, func(c topics.Candidate) bool { return c.Topics > k }):
		return []string{v.L.T("It is the largest number tried, so a larger one may do better still.")}
	case k > 2 && !slices.ContainsFunc(all, func(c topics.Candidate) bool { return c.Topics < k }):
		return []string{v.L.T("It is the smallest number tried, so a smaller one may do better still.")}
	}
	return nil
}

func (v View) noTopics() string {
	verdict := v.L.T("There are no topics to find in this text: with no number tried did any topic come back when the model was fitted again.")
	if v.weighed.Lowest() < 0 {
		return verdict
	}
	return v.L.Sentences(verdict, v.L.T("Nor do topics predict unseen passages better than the words' plain frequencies do (perplexity %s at best, against %s).",
		chart.Number(v.weighed.Candidates[v.weighed.Lowest()].Perplexity), chart.Number(v.weighed.Baseline)))
}

// byGaps says how far apart the candidates are, and what decided between those that are close.
func (v View) byGaps() []string {
	l, t := v.L, v.weighed
	var near, far []string
	passedOver := false
	for i, c := range t.Candidates {
		if t.Gap(i) > topics.CloseGap {
			far = append(far, v.withGap(i))
		} else if i != t.Lowest() {
			near = append(near, v.withGap(i))
		}
		passedOver = passedOver || t.Gap(i) <= topics.CloseGap && !c.Sound() && t.Candidates[t.Recommended].Sound()
	}
	sentences := []string{l.T("Recommended: %s.", v.Candidate(t.Recommended))}
	if t.Gain() > 0 {
		sentences = append(sentences, l.T("Unseen passages are predicted best with %s, where perplexity is %s lower than with no topics.", v.Candidate(t.Lowest()), chart.Percent(t.Gain())))
	} else {
		sentences = append(sentences, l.T("Unseen passages are predicted best with %s, though no better than with no topics.", v.Candidate(t.Lowest())))
	}
	if near != nil {
		sentences = append(sentences, l.T("About as good: %s.", l.List(near)))
	}
	if far != nil {
		sentences = append(sentences, l.T("Worse: %s.", l.List(far)))
	}
	if passedOver {
		sentences = append(sentences, l.T("Fits with weak, empty or repeated topics were passed over."))
	}
	switch chosen := t.Candidates[t.Recommended]; {
	case t.Gap(t.Recommended) > topics.CloseGap || chosen.Spare > 0:
		sentences = append(sentences, l.T("The fits that predict best leave topics nearly empty or repeat them; this is nearest to the number that they really use."))
	case !chosen.Sound():
		sentences = append(sentences, l.T("All the fits that predict well have weak topics, and this one's are the least weak. Treat them with care."))
	case near != nil && v.differ(sameTopics):
		sentences = append(sentences, l.T("Gaps under %s do not decide, so among those the number that best suits the text's length wins.", chart.Percent(topics.CloseGap)))
	case near != nil:
		sentences = append(sentences, l.T("Gaps under %s do not decide, so among those the most coherent and stable fit wins.", chart.Percent(topics.CloseGap)))
	}
	return sentences
}

func (v View) withGap(i int) string {
	return v.L.T("%s (+%s)", v.Candidate(i), chart.Percent(v.weighed.Gap(i)))
}

// Describe adds the candidates, and why one was recommended, to the methods paragraph.
func (v View) Describe(m *present.Methods) {
	if v.weighed == nil {
		return
	}
	m.Setup(v.L.T("These candidates were compared by cross-validation over passages: %s.", v.L.List(present.Each(len(v.weighed.Candidates), v.Candidate))))
	m.Setup(v.Recommendation())
}
