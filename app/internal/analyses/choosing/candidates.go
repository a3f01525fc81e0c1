package choosing

import (
	"math"
	"slices"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/topics"
)

func (v View) differ(same func(a, b topics.Candidate) bool) bool {
	all := v.weighed.Candidates
	return slices.ContainsFunc(all, func(c topics.Candidate) bool { return !same(c, all[0]) })
}

// family names what, beside its number of k, sets a candidate apart from others.
func (v View) family(i int) string {
	var parts []string
	if v.differ(func(a, b topics.Candidate) bool { return a.Method == b.Method }) {
		parts = append(parts, topics.MethodName(v.L, v.weighed.Candidates[i].Method))
	}
	if v.differ(func(a, b topics.Candidate) bool {
		return a.Settings.Prior == b.Settings.Prior || a.Method != b.Method
	}) {
		parts = append(parts, v.L.Say(topics.PriorLabel(v.weighed.Candidates[i].Settings.Prior)))
	}
	return v.L.List(parts)
}

// Candidate names a candidate by what sets it apart.
func (v View) Candidate(i int) string {
	k := v.L.N(v.weighed.Candidates[i].Topics, "%d topic", "%d topics")
	if family := v.family(i); family != "" {
		return v.L.List([]string{k, family})
	}
	return k
}

// merit is one of the measures that candidates are weighed by.
type merit struct {
	name, direction string
	value           func(i int) float64
	sign            float64
}

func (v View) merits() []merit {
	all, higher := v.weighed.Candidates, v.L.T("higher is better")
	merits := []merit{
		{v.L.T("Perplexity"), v.L.T("lower is better"), func(i int) float64 { return present.OrBlank(all[i].Perplexity, all[i].Perplexity > 0) }, -1},
		{v.L.T("Coherence"), higher, func(i int) float64 { return all[i].Coherence }, 1},
		{v.L.T("Stability"), higher, func(i int) float64 { return all[i].Stability }, 1},
	}
	if !slices.ContainsFunc(all, func(c topics.Candidate) bool { return c.Perplexity > 0 }) {
		return merits[1:]
	}
	return merits
}

// Recommendation names the best candidate and gives the reason.
func (v View) Recommendation() string {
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
	if v.differ(sameTopics) {
		switch k := all[best].Topics; {
		case !slices.ContainsFunc(all, func(c topics.Candidate) bool { return c.Topics > k }):
			sentences = append(sentences, v.L.T("It is the largest number tried, so a larger one may do better still."))
		case k > 2 && !slices.ContainsFunc(all, func(c topics.Candidate) bool { return c.Topics < k }):
			sentences = append(sentences, v.L.T("It is the smallest number tried, so a smaller one may do better still."))
		}
	}
	return v.L.Sentences(sentences...)
}

func sameTopics(a, b topics.Candidate) bool { return a.Topics == b.Topics }
