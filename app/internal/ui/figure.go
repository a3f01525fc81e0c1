package ui

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/widgets"
	"github.com/wenmai/wenmai/widgets/chart"
)

// loader works out what a view shows on a worker, once for each set of keys.
type loader struct {
	w    *Window
	memo memo
	// reading says how to read the view, or why it has nothing to show.
	reading *widgets.Paragraph
}

func newLoader(w *Window) loader { return loader{w: w, reading: hint("")} }

func load[T any](l *loader, keys []any, work func(context.Context) (T, error), show func(T)) {
	if !l.memo.changed(keys...) {
		return
	}
	l.w.ws.Compute(fmt.Sprintf("%p", l), locale.M("Working out the view…"), func(ctx context.Context, _ pipeline.Reporter) (func(), error) {
		result, err := work(ctx)
		return func() { l.w.quietly(func() { show(result) }) }, err
	}, func(err error) {
		l.memo.forget()
		setText(l.reading, explain.Error(l.w.l, err))
	})
}

// keys lists what a view depends on.
func keys(values ...any) []any { return values }

// figureView shows a figure under the sentence that says how to read it.
type figureView struct {
	loader
	content fyne.CanvasObject
	chart   *widgets.ChartView
	run     *pipeline.Run
	figure  findings.Figure
	// table, if set, gives the numbers behind the figure.
	table func() findings.Table
	// tapped takes a click; by default it leads to the text.
	tapped func(findings.Target)
}

func newFigureView(w *Window) *figureView {
	f := &figureView{loader: newLoader(w), chart: widgets.NewChartView(nil)}
	f.tapped = func(target findings.Target) { w.follow(f.run, target) }
	f.chart.OnTapped = func(tap widgets.Tap) {
		if tap.Found {
			f.tapped(f.figure.Target(tap.Hit))
		}
	}
	f.chart.OnSecondaryTapped = func(tap widgets.Tap) {
		var items []*fyne.MenuItem
		if tap.Found {
			items = w.targetMenu(f.run, f.figure.Target(tap.Hit))
		}
		w.popUp(tap.At, append(items, f.saveMenu()...)...)
	}
	f.content = under(f.header(), container.NewVScroll(f.chart))
	return f
}

// header is the reading with the button that saves.
func (f *figureView) header() fyne.CanvasObject {
	save := f.w.menuButton(f.w.l.T("Save…"), theme.DocumentSaveIcon(), f.saveMenu)
	return container.NewBorder(nil, nil, nil, container.NewPadded(container.NewVBox(save)), f.reading)
}

func (f *figureView) saveMenu() []*fyne.MenuItem {
	items := f.w.figureMenu(func() findings.Figure { return f.figure })
	if f.table != nil {
		items = append(items, f.w.tableMenu(f.table)...)
	}
	return items
}

func (f *figureView) show(run *pipeline.Run, figure findings.Figure) {
	f.run, f.figure = run, figure
	setText(f.reading, figure.Reading)
	f.chart.SetChart(figure.Chart)
}

// roomForRows makes the figure tall enough, scrolling if need be, for a heatmap to label so many rows.
func (f *figureView) roomForRows(rows int) {
	const headings, rowHeight = 170, 18
	f.chart.SetMinSize(fyne.NewSize(0, float32(headings+rows*rowHeight)))
	f.content.Refresh()
}

// draw shows a figure of a run, unless the run and the other keys are as before.
func (f *figureView) draw(run *pipeline.Run, others []any, work func(context.Context) (findings.Figure, error)) {
	load(&f.loader, append(others, run), work, func(figure findings.Figure) { f.show(run, figure) })
}

// sure adapts work that cannot fail.
func sure[T any](work func() T) func(context.Context) (T, error) {
	return func(context.Context) (T, error) { return work(), nil }
}

// untitled drops the title of a small chart whose place says what it is.
func untitled(figure findings.Figure) findings.Figure {
	switch c := figure.Chart.(type) {
	case chart.Bars:
		c.Title, c.Axis.Label = "", ""
		figure.Chart = c
	case chart.Strip:
		c.Title = ""
		figure.Chart = c
	}
	return figure
}
