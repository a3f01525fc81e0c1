package findings

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/widgets/chart"
)

// ChoiceView is a choice among fits as seen in one language. It needs no run.
type ChoiceView struct {
	choice *pipeline.Choice
	l      locale.Locale
}

// OfChoice returns a choice's view.
func OfChoice(choice *pipeline.Choice, l locale.Locale) ChoiceView { return ChoiceView{choice, l} }

func (v ChoiceView) differ(same func(a, b pipeline.Candidate) bool) bool {
	all := v.choice.Candidates
	return slices.ContainsFunc(all, func(c pipeline.Candidate) bool { return !same(c, all[0]) })
}

// family names what, beside its number of topics, sets a candidate apart from others.
func (v ChoiceView) family(i int) string {
	var parts []string
	if v.differ(func(a, b pipeline.Candidate) bool { return a.Method == b.Method }) {
		parts = append(parts, MethodName(v.l, v.choice.Candidates[i].Method))
	}
	if v.differ(func(a, b pipeline.Candidate) bool {
		return a.Settings.Prior == b.Settings.Prior || a.Method != b.Method
	}) {
		parts = append(parts, PriorName(v.l, v.choice.Candidates[i].Settings.Prior))
	}
	return v.l.List(parts)
}

// Candidate names a candidate by what sets it apart.
func (v ChoiceView) Candidate(i int) string {
	topics := v.l.N(v.choice.Candidates[i].Topics, "%d topic", "%d topics")
	if family := v.family(i); family != "" {
		return v.l.List([]string{topics, family})
	}
	return topics
}

// merit is one of the measures that candidates are weighed by.
type merit struct {
	name, direction string
	value           func(i int) float64
	sign            float64
}

func (v ChoiceView) merits() []merit {
	all, higher := v.choice.Candidates, v.l.T("higher is better")
	merits := []merit{
		{v.l.T("Perplexity"), v.l.T("lower is better"), func(i int) float64 { return orBlank(all[i].Perplexity, all[i].Perplexity > 0) }, -1},
		{v.l.T("Coherence"), higher, func(i int) float64 { return all[i].Coherence }, 1},
		{v.l.T("Stability"), higher, func(i int) float64 { return all[i].Stability }, 1},
	}
	if !slices.ContainsFunc(all, func(c pipeline.Candidate) bool { return c.Perplexity > 0 }) {
		return merits[1:]
	}
	return merits
}

// Recommendation names the best candidate and gives the reason.
func (v ChoiceView) Recommendation() string {
	all, best := v.choice.Candidates, v.choice.Recommended
	var ranks []string
	for _, m := range v.merits() {
		if slices.ContainsFunc(each(len(all), m.value), math.IsNaN) {
			continue
		}
		rank := 1
		for i := range all {
			if m.sign*m.value(i) > m.sign*m.value(best) {
				rank++
			}
		}
		ranks = append(ranks, v.l.T("%s: no. %d", m.name, rank))
	}
	sentences := []string{v.l.T("Recommended: %s. It strikes the best balance among the %d tried (%s); where scores are nearly equal, fewer topics win.",
		v.Candidate(best), len(all), v.l.List(ranks))}
	if slices.ContainsFunc(all, func(c pipeline.Candidate) bool { return c.Spare > 0 && c.Score > all[best].Score }) {
		sentences = append(sentences, v.l.T("A fit that scored higher left topics nearly empty or repeated them; this is nearest to the number that it really used."))
	}
	if v.differ(sameTopics) {
		switch topics := all[best].Topics; {
		case !slices.ContainsFunc(all, func(c pipeline.Candidate) bool { return c.Topics > topics }):
			sentences = append(sentences, v.l.T("It is the largest number tried, so a larger one may do better still."))
		case topics > 2 && !slices.ContainsFunc(all, func(c pipeline.Candidate) bool { return c.Topics < topics }):
			sentences = append(sentences, v.l.T("It is the smallest number tried, so a smaller one may do better still."))
		}
	}
	return v.l.Sentences(sentences...)
}

func sameTopics(a, b pipeline.Candidate) bool { return a.Topics == b.Topics }

func (v ChoiceView) title() string {
	if v.differ(sameTopics) {
		return v.l.T("How many topics")
	}
	return v.l.T("Settings compared")
}

func toCandidate(i int) Target {
	t := nowhere
	t.Candidate = i
	return t
}

// Table lists the candidates.
func (v ChoiceView) Table() Table {
	all := v.choice.Candidates
	columns := []Column{texts(v.l.T("Candidate"), v.Candidate), integers(v.l.T("Number of topics"), func(i int) int { return all[i].Topics })}
	for _, m := range v.merits() {
		columns = append(columns, numbers(m.name, Number, m.value))
	}
	columns = append(columns,
		integers(v.l.T("Empty or repeated topics"), func(i int) int { return all[i].Spare }),
		numbers(v.l.T("Overall score"), Number, func(i int) float64 { return all[i].Score }),
		texts(v.l.T("Verdict"), func(i int) string {
			if i == v.choice.Recommended {
				return v.l.T("Recommended")
			}
			return ""
		}))
	return Table{
		Title: v.title(), Reading: v.Recommendation(), Rows: len(all), Frozen: 1, Columns: columns,
		target: func(i, _ int) Target { return toCandidate(i) },
	}
}

// Figure plots each measure against the number of topics, or as bars where that is the same for all.
func (v ChoiceView) Figure() Figure {
	all := v.choice.Candidates
	var families [][]int
	for i := range all {
		at := slices.IndexFunc(families, func(members []int) bool { return v.family(members[0]) == v.family(i) })
		if at < 0 {
			at, families = len(families), append(families, nil)
		}
		families[at] = append(families[at], i)
		slices.SortStableFunc(families[at], func(a, b int) int { return all[a].Topics - all[b].Topics })
	}
	panels, asLines := chart.Panels{Title: v.title()}, v.differ(sameTopics)
	for _, m := range v.merits() {
		title := v.l.T("%s (%s)", m.name, m.direction)
		if !asLines {
			panels.Columns = 1
			panels.Charts = append(panels.Charts, chart.Bars{Title: title, Bars: each(len(all), func(i int) chart.Bar {
				bar := chart.Bar{Label: cmp.Or(v.family(i), strconv.Itoa(all[i].Topics)), Value: m.value(i), Ink: chart.Grey}
				if i == v.choice.Recommended {
					bar.Ink = 0
				}
				return bar
			})})
			continue
		}
		lines := chart.Lines{
			Title: title, X: chart.Axis{Label: v.l.T("Number of topics")},
			Markers: []chart.Marker{{X: float64(all[v.choice.Recommended].Topics), Label: v.l.T("Recommended")}},
		}
		for f, members := range families {
			lines.Series = append(lines.Series, chart.Series{
				Name: v.family(members[0]), Ink: chart.Group(f),
				X:      each(len(members), func(i int) float64 { return float64(all[members[i]].Topics) }),
				Values: each(len(members), func(i int) float64 { return m.value(members[i]) }),
			})
		}
		panels.Columns++
		panels.Charts = append(panels.Charts, lines)
	}
	return Figure{panels.Title, v.Recommendation(), panels, func(hit chart.Hit) Target {
		if asLines {
			return toCandidate(families[hit.Series][hit.Index])
		}
		return toCandidate(hit.Index)
	}}
}
