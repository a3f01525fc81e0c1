package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/pipeline"
)

const (
	shownSenses  = 4
	nearestWords = 12
	quoteWidth   = 70
)

// Columns of findings.View.Senses.
const senseShare, senseExample = 2, 3

// wordFindings shows a word's course through the text, its senses, and the words that are used like it.
func (w *Window) wordFindings(run *pipeline.Run, word int32, goTo func(word string)) fyne.CanvasObject {
	l, v, span := w.l, findings.Of(run, w.l), run.Overview(w.ws.Selection().Book)
	type found struct {
		curve           findings.Figure
		senses, nearest findings.Table
	}
	curve := newFigureView(w)
	curve.table = func() findings.Table { return v.WordCurveTable(word, span) }
	curve.chart.SetMinSize(fyne.NewSize(0, 170))
	panel := column(curve.reading)
	load(&curve.loader, nil, sure(func() found {
		return found{v.WordCurve(word, span), v.Senses(word), v.NearestWords(word, nearestWords)}
	}), func(f found) {
		curve.show(run, f.curve)
		parts := []fyne.CanvasObject{curve.chart, heading(l.T("Its topics, and so its senses"))}
		for i := range min(f.senses.Rows, shownSenses) {
			target := f.senses.Target(i, 0)
			label := l.T("%s (%s)", v.Topic(target.Topic), f.senses.Text(i, senseShare))
			parts = append(parts, quotation(label, f.senses.Text(i, senseExample), func() { w.follow(run, target) }))
		}
		neighbours := container.NewGridWithColumns(3)
		for i := range f.nearest.Rows {
			other := run.Prepared.Vocabulary[f.nearest.Target(i, 0).Word]
			neighbours.Add(link(other, 1, func() { goTo(other) }))
		}
		fill(panel, append(parts, heading(l.T("Words used in the same topics")), neighbours, widget.NewSeparator())...)
		w.extras["word curve"], w.extras["senses"], w.extras["nearest"] =
			extraTable{run, curve.table()}, extraTable{run, f.senses}, extraTable{run, f.nearest}
	})
	return panel
}
