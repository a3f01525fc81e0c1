package quality

import (
	"slices"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/views"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// SideBySide matches this run's topics with another's. Those without a partner stand alone in their rows.
func (v View) SideBySide(other *topics.Run) present.Table {
	theirs, matches := views.OfRun(other, v.L), v.Run.MatchTopics(other)
	for k := range other.Topics() {
		if !slices.ContainsFunc(matches, func(m analysis.Scored) bool { return m.Index == k }) {
			matches = append(matches, analysis.Scored{Index: k})
		}
	}
	own := func(row int) int {
		if row < v.Run.Topics() {
			return row
		}
		return present.None
	}
	partner := func(row int) int { return matches[row].Index }
	describe := func(title string, topic func(int) int, say func(int) string) present.Column {
		return present.Texts(title, func(row int) string {
			if topic(row) == present.None {
				return ""
			}
			return say(topic(row))
		})
	}
	return present.Table{
		Title:   v.L.T("Two runs side by side"),
		Reading: v.L.T("Each topic stands beside its best partner in the other run; a similarity of %.1f or more means much the same topic.", analysis.FoundAgain),
		Rows:    len(matches), Frozen: 1,
		Columns: []present.Column{
			describe(v.L.T("This run"), own, v.Topic),
			describe(v.L.T("The other run"), partner, theirs.Topic),
			present.Numbers(v.L.T("Similarity"), present.Number, func(row int) float64 {
				return present.OrBlank(matches[row].Score, own(row) != present.None && partner(row) != present.None)
			}),
			describe(v.L.T("Words in this run"), own, v.WordList),
			describe(v.L.T("Words in the other"), partner, theirs.WordList),
		},
		Lead: func(row, _ int) present.Target { return present.ToTopic(own(row)) },
	}
}
