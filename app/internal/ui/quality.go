package ui

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/widgets"
	"github.com/wenmai/wenmai/widgets/chart"
)

// newQualityView says how far the result can be trusted. While a model is fitted, it draws the curve as it grows.
func newQualityView(w *Window) view {
	pages := newPager(w,
		newPage(w.l.T("The fit"), func() view { return newFitView(w) }),
		newPage(w.l.T("Which topics are stable"), func() view { return newStabilityView(w) }),
		newPage(w.l.T("How many topics"), func() view { return newChoiceView(w) }),
		newPage(w.l.T("Earlier results"), func() view { return newResultsView(w) }),
	).asView()
	live := newFigureView(w)
	missed := workspace.Change(0)
	return view{layered(pages.content, live.content), func(change workspace.Change) {
		method, curve := w.ws.Curve()
		hasRun := w.ws.Project().Run() != nil
		if len(curve) > 0 && live.memo.changed(len(curve)) {
			live.show(nil, findings.Curve(w.l, method.Objective, curve))
		}
		setVisible(live.content, len(curve) > 0)
		setVisible(pages.content, hasRun && len(curve) == 0)
		if missed |= change; hasRun {
			pages.update(missed)
			missed = 0
		}
	}}
}

// whileIdle makes a view whose buttons start fits, and so are greyed during one.
func whileIdle(content fyne.CanvasObject, r *resultView, buttons ...fyne.Disableable) view {
	return view{content, func(change workspace.Change) {
		r.update(change)
		for _, button := range buttons {
			setEnabled(button, !r.w.ws.Fitting())
		}
	}}
}

// newFitView shows the convergence curve, and the measures with a plain reading of each.
func newFitView(w *Window) view {
	l, r, figure, measures := w.l, &resultView{w: w}, newFigureView(w), column()
	figure.tapped = func(findings.Target) {}
	perplexity := widget.NewButton(l.T("Measure perplexity"), w.ws.MeasurePerplexity)
	r.draw = func(run *pipeline.Run, v findings.View, _ workspace.Selection) {
		figure.table = v.ConvergenceTable
		figure.draw(run, nil, sure(v.Convergence))
		parts := []fyne.CanvasObject{widgets.NewParagraph(v.Settled())}
		for _, measure := range v.Measures() {
			title := measure.Name
			if !math.IsNaN(measure.Value) {
				title += "  " + chart.Number(measure.Value)
			}
			parts = append(parts, closeTogether(heading(title), hint(measure.Reading)))
		}
		if run.Method().Perplexity && run.Perplexity == 0 {
			parts = append(parts, toolbar(perplexity))
		}
		fill(measures, parts...)
	}
	return whileIdle(beside(figure.content, 400, scrolled(measures)), r, perplexity)
}

// newStabilityView gives each topic its measures and a plain verdict.
func newStabilityView(w *Window) view {
	l, r, table, figure := w.l, &resultView{w: w}, newTableView(w), newFigureView(w)
	check := primaryButton(l.T("Check stability"), theme.MediaPlayIcon(), w.ws.CheckStability)
	asChart := newChooser(w, redraws[bool](r), option[bool]{false, l.T("As a table")}, option[bool]{true, l.T("As a chart")})
	help := hint(l.T("Fits the model ten times more, each time on a random four fifths of the text, to see which topics come back."))
	// A table's cell has no room for a long verdict.
	name, verdict := heading(""), widgets.NewParagraph("")
	table.shown = func() {
		if row, column, ok := table.grid.Selected(); !ok || row != w.ws.Selection().Topic {
			table.grid.Select(w.ws.Selection().Topic, column)
		}
	}
	r.draw = func(run *pipeline.Run, v findings.View, selection workspace.Selection) {
		setText(name, v.Topic(selection.Topic))
		setText(verdict, v.Verdict(selection.Topic))
		checked := run.Stability != nil
		setVisible(check, !run.FullyChecked())
		setVisible(help, check.Visible())
		setVisible(asChart.Select, checked)
		setVisible(figure.content, checked && asChart.value())
		setVisible(table.content, !figure.content.Visible())
		table.draw(run, nil, sure(v.TopicQuality))
		table.shown()
		if checked {
			figure.draw(run, nil, sure(v.Stability))
		}
	}
	top := container.NewBorder(nil, nil, toolbar(check, asChart.Select), nil, help)
	body := container.NewBorder(nil, column(widget.NewSeparator(), closeTogether(name, verdict)), nil, nil, layered(table.content, figure.content))
	return whileIdle(under(top, body), r, check)
}

// newResultsView lists the kept results, to go back to one or pin it.
func newResultsView(w *Window) view {
	l, list := w.l, column()
	line := func(result project.Result, shown bool) fyne.CanvasObject {
		pin := w.check(l.T("Pinned"), func(on bool) { w.ws.Pin(result.Run, on) })
		pin.Checked = result.Pinned
		show := widget.NewButton(l.T("Show"), func() { w.ws.Show(result.Number) })
		title := widgets.NewParagraph(w.resultLabel(result))
		if title.Bold = shown; shown {
			show.SetText(l.T("On show"))
			show.Disable()
		}
		settings := widget.NewButton(l.T("Use its settings"), func() { w.ws.UseSettings(result) })
		coherence := hint(l.T("Coherence %s, %d words", chart.Number(result.Measures().Overall.Coherence), len(result.Prepared.Vocabulary)))
		return container.NewBorder(nil, nil, nil, container.NewCenter(toolbar(pin, settings, sized(100, 0, show))), closeTogether(title, coherence))
	}
	help := hint(l.T("The last ten results are kept, and any that you pin. Compare sets two of them side by side."))
	return view{under(help, scrolled(list)), func(change workspace.Change) {
		if change&workspace.Results == 0 {
			return
		}
		var lines []fyne.CanvasObject
		p := w.ws.Project()
		for i, result := range slices.Backward(p.Results) {
			lines = append(lines, widget.NewSeparator(), line(result, i == p.Current))
		}
		fill(list, lines...)
	}}
}
