package choosing

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/widgets/chart"
)

func (v View) title() string {
	if v.differ(sameTopics) {
		return v.L.T("How many topics")
	}
	return v.L.T("Settings compared")
}

func toCandidate(i int) present.Target {
	t := present.Nowhere()
	t.Candidate = i
	return t
}

// Recommends reports whether a candidate is the one to take. None is where there are no topics.
func (v View) Recommends(i int) bool { return i == v.weighed.Recommended && !v.weighed.NoTopics }

// Table lists the candidates.
func (v View) Table() present.Table {
	all := v.weighed.Candidates
	columns := []present.Column{present.Texts(v.L.T("Candidate"), v.Candidate), present.Integers(v.L.T("Number of topics"), func(i int) int { return all[i].Topics })}
	for _, m := range v.merits() {
		columns = append(columns, present.Numbers(m.name, present.Number, m.value))
	}
	decider := present.Numbers(v.L.T("Overall score"), present.Number, func(i int) float64 { return all[i].Score })
	if v.weighed.ByGaps() {
		decider = present.Numbers(v.L.T("Perplexity above the lowest"), present.Percent, v.weighed.Gap)
	}
	columns = append(columns,
		present.Integers(v.L.T("Empty or repeated topics"), func(i int) int { return all[i].Spare }),
		decider,
		present.Texts(v.L.T("Verdict"), func(i int) string {
			if v.Recommends(i) {
				return v.L.T("Recommended")
			}
			return ""
		}))
	return present.Table{
		Title: v.title(), Reading: v.Recommendation(), Rows: len(all), Frozen: 1, Columns: columns,
		Lead: func(i, _ int) present.Target { return toCandidate(i) },
	}
}

// Figure plots each measure against the number of k, or as bars where that is the same for all.
func (v View) Figure() present.Figure {
	all := v.weighed.Candidates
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
		title := v.L.T("%s (%s)", m.name, m.direction)
		if !asLines {
			panels.Columns = 1
			panels.Charts = append(panels.Charts, chart.Bars{Title: title, Bars: present.Each(len(all), func(i int) chart.Bar {
				bar := chart.Bar{Label: cmp.Or(v.family(i), strconv.Itoa(all[i].Topics)), Value: m.value(i), Ink: chart.Grey}
				if v.Recommends(i) {
					bar.Ink = 0
				}
				return bar
			})})
			continue
		}
		lines := chart.Lines{
			Title: title, X: chart.Axis{Label: v.L.T("Number of topics")},
		}
		if !v.weighed.NoTopics {
			lines.Markers = []chart.Marker{{X: float64(all[v.weighed.Recommended].Topics), Label: v.L.T("Recommended")}}
		}
		for f, members := range families {
			lines.Series = append(lines.Series, chart.Series{
				Name: v.family(members[0]), Ink: chart.Group(f),
				X:      present.Each(len(members), func(i int) float64 { return float64(all[members[i]].Topics) }),
				Values: present.Each(len(members), func(i int) float64 { return m.value(members[i]) }),
			})
		}
		panels.Columns++
		panels.Charts = append(panels.Charts, lines)
	}
	return present.Figure{Title: panels.Title, Reading: v.Recommendation(), Chart: panels, Lead: func(hit chart.Hit) present.Target {
		if asLines {
			return toCandidate(families[hit.Series][hit.Index])
		}
		return toCandidate(hit.Index)
	}}
}
