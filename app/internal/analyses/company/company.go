// Package company shows which topics surround each person of the cast.
package company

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
	ID: "company", Title: locale.M("Characters × topics"), Needs: study.NeedsRun,
	Find: func(_ context.Context, s study.Study, _ study.Parameters, _ progress.Reporter) (study.Result, error) {
		return Of(s.RunView()), nil
	},
}

// View shows the analysis of one run.
type View struct{ views.RunView }

// Of returns the analysis's view of a run.
func Of(v views.RunView) View { return View{v} }

// exportedPeople are as many as a page holds.
const exportedPeople = 30

// Tables lists the main characters' topics.
func (v View) Tables() []present.Table {
	return []present.Table{v.Characters(text.AllBooks, exportedPeople)}
}

// Sections shows them, if there is a cast.
func (v View) Sections() []present.Section {
	if len(v.Cast) == 0 {
		return nil
	}
	return []present.Section{v.CourseSection([]present.Figure{v.CharacterHeatmap(text.AllBooks, exportedPeople)})}
}
