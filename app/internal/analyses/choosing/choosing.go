// Package choosing shows how well several numbers of topics, or other settings, did on one text.
package choosing

import (
	"context"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/study"
	"github.com/wenmai/wenmai/app/internal/topics"
)

// Analysis is the folder's entry in the list of analyses.
var Analysis = study.Analysis{
	ID: "choosing", Title: locale.M("How many topics"), Needs: study.NeedsRun,
	Find: func(_ context.Context, s study.Study, _ study.Parameters, _ progress.Reporter) (study.Result, error) {
		return Of(s.Run.Tuning, s.Locale), nil
	},
}

// View shows the settings that were weighed. It needs no run.
type View struct {
	// weighed is nil where none were.
	weighed *topics.Tuning
	L       locale.Locale
}

// Of returns the view of some settings that were weighed.
func Of(weighed *topics.Tuning, l locale.Locale) View { return View{weighed, l} }

// Tables lists the candidates.
func (v View) Tables() []present.Table {
	if v.weighed == nil {
		return nil
	}
	return []present.Table{v.Table()}
}

// Sections plots their measures.
func (v View) Sections() []present.Section {
	if v.weighed == nil {
		return nil
	}
	return []present.Section{{Part: present.Trust, Title: v.L.T("How far to trust it"), Figures: []present.Figure{v.Figure()}}}
}
