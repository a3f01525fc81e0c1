// Package cast lists a text's people with their names, and the evidence for each alias.
package cast

import (
	"context"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/study"
	"github.com/wenmai/wenmai/app/internal/views"
)

// Analysis is the folder's entry in the list of analyses.
var Analysis = study.Analysis{
	ID: "cast", Title: locale.M("Cast"), Needs: study.NeedsText,
	Find: func(_ context.Context, s study.Study, _ study.Parameters, _ progress.Reporter) (study.Result, error) {
		return view{s.TextView(), s.Prepared}, nil
	},
}

type view struct {
	views.TextView
	prepared *prepare.Prepared
}

// Tables lists the people, in a form that can be edited and read back as a list of people, and their aliases.
func (v view) Tables() []present.Table { return []present.Table{v.people(), v.aliases()} }

// Sections gives none: a report shows people through their topics.
func (view) Sections() []present.Section { return nil }

func (v view) people() present.Table {
	l := v.L
	return present.Table{
		Title: l.T("Cast"), Reading: l.T("Each person, with the names that are counted as theirs. Correct this sheet and drop the workbook on Wenmai to use it as your list of people."),
		Rows: len(v.Cast), Frozen: 1,
		Columns: []present.Column{
			present.Texts(l.T("Name"), func(row int) string { return v.Cast[row].Name }),
			present.Integers(l.T("Count"), func(row int) int { return v.Cast[row].Count }),
			present.Texts(l.T("Also called"), func(row int) string { return l.List(v.Cast[row].Aliases) }),
		},
	}
}

func (v view) aliases() present.Table {
	l, aliases, judge := v.L, v.prepared.Aliases(), v.prepared.NewJudge(v.prepared.Settings.Choices)
	standing := func(row int) string {
		label := judge.Standing(aliases[row]).Label()
		if label.Empty() {
			return l.T("Only proposed")
		}
		return l.Say(label)
	}
	place := func(row int) string {
		if v.prepared.Sentence(aliases[row]) == "" {
			return ""
		}
		return v.Citation(aliases[row].Shown)
	}
	return present.Table{
		Title: l.T("Who is who"), Reading: l.T("Why each name was counted for a person, or is proposed for them. Proposed names are not counted until they are accepted."),
		Rows: len(aliases), Frozen: 2,
		Columns: []present.Column{
			present.Texts(l.T("Name"), func(row int) string { return aliases[row].Name }),
			present.Texts(l.T("Stands for"), func(row int) string { return aliases[row].Bearer }),
			present.Integers(l.T("Count"), func(row int) int { return aliases[row].Mentions }),
			present.Texts(l.T("Answer"), standing),
			present.Texts(l.T("Why"), func(row int) string { return l.Say(aliases[row].Ground.Label()) }),
			present.Texts(l.T("In the text"), func(row int) string { return present.OneLine(v.prepared.Sentence(aliases[row])) }),
			present.Texts(l.T("Place"), place),
		},
	}
}
