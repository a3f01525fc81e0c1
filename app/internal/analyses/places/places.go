// Package places lists the places that a text names.
package places

import (
	"context"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/study"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/views"
)

// Analysis is the folder's entry in the list of analyses.
var Analysis = study.Analysis{
	ID: "places", Title: locale.M("Places"), Needs: study.NeedsText,
	Find: func(_ context.Context, s study.Study, _ study.Parameters, _ progress.Reporter) (study.Result, error) {
		return view{s.TextView()}, nil
	},
}

type view struct{ views.TextView }

// Tables gives the list, unless it is empty.
func (v view) Tables() []present.Table {
	places := v.Places()
	if len(places) == 0 {
		return nil
	}
	return []present.Table{Table(v.TextView, places)}
}

// Sections gives none: the list is for the workbook.
func (view) Sections() []present.Section { return nil }

// Table has a row for each of the text's places.
func Table(v views.TextView, places []text.Place) present.Table {
	l := v.L
	return present.Table{
		Title: l.T("Places"), Reading: l.T("The places that are named three times or more. They are found by how they are used, so check the rarer ones."),
		Rows: len(places), Frozen: 1,
		Columns: []present.Column{
			present.Texts(l.T("Place name"), func(row int) string { return places[row].Name }),
			present.Integers(l.T("Count"), func(row int) int { return places[row].Count }),
			present.Integers(l.T("Chapters that name it"), func(row int) int { return places[row].Chapters }),
			present.Texts(l.T("First named in"), func(row int) string { return v.Chapter(v.Passages[places[row].FirstPassage].Chapter) }),
			present.Texts(l.T("Evidence for a place"), func(row int) string { return v.PlaceEvidence(l, places[row]) }),
		},
	}
}
