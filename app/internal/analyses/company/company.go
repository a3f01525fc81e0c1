// Package company shows which topics surround each person of the cast.
package company

import (
	"context"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/param"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/study"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/views"
)

// Analysis is the folder's entry in the list of analyses.
var Analysis = study.Analysis{
	ID: "company", Title: locale.M("Characters × topics"), Needs: study.NeedsRun,
	Parameters: func() study.Parameters { return &Request{} },
	Find: func(_ context.Context, s study.Study, p study.Parameters, _ progress.Reporter) (study.Result, error) {
		span, err := s.Run.Prepared.ParseSpan(p.(*Request).Span)
		return result{Of(s.RunView()), span}, err
	},
}

// Request narrows it to some chapters.
type Request struct{ Span string }

// Fields describes the request.
func (r *Request) Fields() []param.Field { return []param.Field{study.SpanField(&r.Span)} }

// View shows the analysis of one run.
type View struct{ views.RunView }

// Of returns the analysis's view of a run.
func Of(v views.RunView) View { return View{v} }

// exportedPeople are as many as a page holds.
const exportedPeople = 30

type result struct {
	View
	span text.Group
}

func (r result) Tables() []present.Table {
	return []present.Table{r.Characters(r.span, exportedPeople)}
}

func (r result) Sections() []present.Section {
	if len(r.Cast) == 0 {
		return nil
	}
	return []present.Section{r.CourseSection([]present.Figure{r.CharacterHeatmap(r.span, exportedPeople)})}
}
