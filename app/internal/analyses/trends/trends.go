// Package trends follows the topics along the narrative, and finds where their mixture changes most.
package trends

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
	ID: "trends", Title: locale.M("Trends"), Needs: study.NeedsRun,
	Find: func(_ context.Context, s study.Study, _ study.Parameters, _ progress.Reporter) (study.Result, error) {
		return Of(s.RunView()), nil
	},
}

// View shows the analysis of one run.
type View struct{ views.RunView }

// Of returns the analysis's view of a run.
func Of(v views.RunView) View { return View{v} }

var (
	smooth  = Options{Smoothing: DefaultSmoothing}
	stacked = Options{Smoothing: DefaultSmoothing, Stream: true}
)

// Tables lists the trends, with charts of them, and the turning points.
func (v View) Tables() []present.Table {
	table := v.TrendTable(smooth)
	labels := table.Frozen - 1
	series := present.Each(v.Run.Topics(), func(k int) int { return table.Frozen + k })
	if !v.Run.Model.Signed {
		table.Plots = append(table.Plots, present.Plot{Kind: present.StackedPlot, Title: v.L.T("Topics through the text"), Labels: labels, Series: series})
	}
	for k, column := range series {
		table.Plots = append(table.Plots, present.Plot{Kind: present.LinePlot, Title: v.Topic(k), Labels: labels, Series: []int{column}})
	}
	return []present.Table{table, v.Changes(smooth)}
}

// Sections shows the largest topics as lines, and all of them stacked.
func (v View) Sections() []present.Section {
	figures := []present.Figure{v.Trends(smooth)}
	if !v.Run.Model.Signed {
		stack := v.Trends(stacked)
		stack.Title = v.L.T("%s, stacked", stack.Title) // Its file could have the name of the lines'.
		figures = append(figures, stack)
	}
	return []present.Section{v.CourseSection(figures, v.Changes(smooth))}
}

// MoreFigures returns each topic's own trend.
func (v View) MoreFigures() []present.Figure {
	trend := v.EachTopic()
	return present.Each(v.Run.Topics(), func(k int) present.Figure { return v.OneOfEach(v.L.T("Trend"), k, trend(k)) })
}

// EachTopic returns what draws any one topic's trend. All are worked out once, together.
func (v View) EachTopic() func(k int) present.Figure {
	stretches := v.stretches(smooth)
	return func(k int) present.Figure { return v.figure(Options{Topics: []int{k}}, stretches) }
}
