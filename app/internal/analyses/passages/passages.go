// Package passages finds the passages that show a topic, or that are about some typed words.
package passages

import (
	"context"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/study"
	"github.com/wenmai/wenmai/app/internal/views"
)

// Analysis is the folder's entry in the list of analyses.
var Analysis = study.Analysis{
	ID: "passages", Title: locale.M("Typical passages"), Needs: study.NeedsRun,
	Find: func(_ context.Context, s study.Study, _ study.Parameters, _ progress.Reporter) (study.Result, error) {
		return Of(s.RunView()), nil
	},
}

// View shows the analysis of one run.
type View struct{ views.RunView }

// Of returns the analysis's view of a run.
func Of(v views.RunView) View { return View{v} }

// Tables lists a few passages for each topic.
func (v View) Tables() []present.Table {
	const each = 5
	return []present.Table{v.TypicalPassages(each)}
}

// Sections is empty, as a report quotes each topic's passages beside its words.
func (v View) Sections() []present.Section { return nil }
