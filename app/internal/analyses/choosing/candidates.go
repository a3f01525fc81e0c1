package choosing

import (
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
	if !slices.ContainsFunc(all, func(c topics.Candidate) bool { return c.Support == nil }) {
		merits = append(merits, merit{v.L.T("Support"), higher, func(i int) float64 { return *all[i].Support }, 1})
	}
	if !slices.ContainsFunc(all, func(c topics.Candidate) bool { return c.Perplexity > 0 }) {
		return merits[1:]
	}
	return merits
}

func sameTopics(a, b topics.Candidate) bool { return a.Topics == b.Topics }
