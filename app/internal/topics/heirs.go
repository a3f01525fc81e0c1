package topics

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/wenmai/wenmai/modeling/analysis"
)

// sameTheme is the likeness from which two topics are one theme. Between fits of one
// novel, a topic and its counterpart mostly have 0.7 or more, and topics of different novels under 0.45.
const sameTheme = 0.6

// Bequest is what became of a topic of an earlier run that the user had named or annotated.
type Bequest struct {
	// Run is that run's number, and Topic and Name are the topic's there.
	Run, Topic int
	Name       string
	// Heir is the topic that took its name and note, or −1.
	Heir     int
	Likeness float64
}

// Heritage is what a run took over from those before it.
type Heritage struct {
	// Parent is the number of the run that was on show when this one was made, or 0.
	Parent int
	// Bequests has the parent's, and those that earlier runs had found no heir for.
	Bequests []Bequest
}

func (h Heritage) fit(topics int) bool {
	return !slices.ContainsFunc(h.Bequests, func(b Bequest) bool { return b.Topic < 0 || b.Heir < -1 || b.Heir >= topics })
}

// WithHeritage records what the run took over.
func (r *Run) WithHeritage(h Heritage) *Run { return r.with(func(n *Notes) { n.Heritage = h }) }

// Heirs pairs each topic of an earlier run with at most one of this run's, or with
// the index −1. Only the words that both runs know count, so a topic keeps its heir
// when its heaviest word is stopped, or when names are brought back.
func (r *Run) Heirs(earlier *Run) []analysis.Scored {
	ids := make(map[string]int32, len(r.Prepared.Vocabulary))
	for id, word := range r.Prepared.Vocabulary {
		ids[word] = int32(id)
	}
	shared := make([]bool, len(r.Prepared.Vocabulary))
	translated := make([]int32, len(earlier.Prepared.Vocabulary))
	for theirs, word := range earlier.Prepared.Vocabulary {
		translated[theirs] = -1
		if id, known := ids[word]; known {
			translated[theirs], shared[id] = id, true
		}
	}
	before := earlier.themes(func(w int32) (int32, bool) { return translated[w], translated[w] >= 0 })
	now := r.themes(func(w int32) (int32, bool) { return w, shared[w] })
	return likestFirst(analysis.Cosines(before, now))
}

// likestFirst pairs rows with columns from the likest pair down. The best sum would
// sometimes take a topic's plain counterpart from it, to suit two doubtful pairs.
func likestFirst(likeness [][]float64) []analysis.Scored {
	heirs, columns := slices.Repeat([]analysis.Scored{{Index: -1}}, len(likeness)), len(likeness[0])
	all, taken := slices.Concat(likeness...), make([]bool, columns)
	for _, pair := range analysis.Best(len(all), len(all), func(i int) float64 {
		if all[i] < sameTheme {
			return math.NaN()
		}
		return all[i]
	}) {
		row, column := pair.Index/columns, pair.Index%columns
		if heirs[row].Index < 0 && !taken[column] {
			heirs[row], taken[column] = analysis.Scored{Index: column, Score: pair.Score}, true
		}
	}
	return heirs
}

// themes returns the topics' profiles by the roots of their weights, so that the
// cosine of two is not that of their one or two heaviest words. rename gives each
// word's id, or drops it; a topic that keeps little of its weight is like no other.
func (r *Run) themes(rename func(int32) (int32, bool)) []analysis.Profile {
	const leastKept = 0.25
	themes := make([]analysis.Profile, r.Topics())
	for k, profile := range r.profiles() {
		var theme analysis.Profile
		for i, w := range profile.Words {
			if id, kept := rename(w); kept {
				root := math.Copysign(math.Sqrt(math.Abs(profile.Weights[i])), profile.Weights[i])
				theme.Words, theme.Weights = append(theme.Words, id), append(theme.Weights, root)
			}
		}
		if length := floats.Norm(theme.Weights, 2); length*length > leastKept*floats.Norm(profile.Weights, 1) {
			floats.Scale(1/length, theme.Weights)
			themes[k] = theme
		}
	}
	return themes
}

// Bequeathed returns the bequests that found an heir in this run, and those of its
// parent that did not, unless the user has since given their names again.
func (r *Run) Bequeathed() (carried, lost []Bequest) {
	for _, b := range r.Heritage.Bequests {
		switch {
		case b.Heir >= 0:
			carried = append(carried, b)
		case b.Run == r.Heritage.Parent && !slices.Contains(r.Names, b.Name):
			lost = append(lost, b)
		}
	}
	return carried, lost
}
