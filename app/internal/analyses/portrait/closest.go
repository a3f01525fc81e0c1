package portrait

import (
	"slices"

	"github.com/wenmai/wenmai/app/internal/analyses/speakers"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/speech"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/modeling/analysis"
)

func (v View) closest() Aspect {
	const listed = 20
	l := v.L
	shared := make([]float64, len(v.Cast))
	for _, each := range v.sitters {
		for other, paragraphs := range each.company {
			shared[other] += float64(len(paragraphs))
		}
	}
	people := slices.DeleteFunc(analysis.Best(len(shared), listed, func(i int) float64 { return shared[i] }), func(s analysis.Scored) bool { return s.Score == 0 })
	to := func(row int) func(speech.Turn) bool {
		return func(turn speech.Turn) bool { return turn.Listener == people[row].Index }
	}
	columns := []present.Column{present.Texts(l.T("Character"), func(row int) string { return v.Cast[people[row].Index].Name })}
	for _, each := range v.sitters {
		columns = append(columns,
			present.Integers(l.T("Paragraphs with %s", v.name(each)), func(row int) int { return len(each.company[people[row].Index]) }),
			present.Integers(l.T("Times spoken to by %s", v.name(each)), func(row int) int { return len(each.lines(to(row))) }))
	}
	table := present.Table{
		Rows: len(people), Columns: columns,
		Reading: l.Sentences(l.T("These people are most often named in the same paragraph. Speech counts only where its listener is clear."), speakers.Share(l, v.turns)),
	}
	return v.aspect(locale.M("Closest people"), table, func(row int) (string, []text.Hit) {
		return v.Cast[people[row].Index].Name, v.ofAll(func(s *sitter) []text.Hit { return s.company[people[row].Index] })
	})
}
