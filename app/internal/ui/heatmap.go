package ui

import (
	"context"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/widgets"
	"github.com/wenmai/wenmai/widgets/chart"
)

// clusterLimit is the most rows that are offered in the order of a dendrogram, whose cost grows with their square.
const clusterLimit = 5000

// heatmapView shows books, chapters or passages × topics, beside the text behind the selected cell.
type heatmapView struct {
	resultView
	figure    *figureView
	heatmap   *widgets.HeatmapView
	levels    *chooser[pipeline.Level]
	clustered *widget.Check
	span      pipeline.Span
	// scope is the text and book that the level was last suited to.
	scope      memo
	place, mix *widgets.Paragraph
	text       *textView
}

func newHeatmapView(w *Window) view {
	l := w.l
	h := &heatmapView{figure: newFigureView(w), heatmap: widgets.NewHeatmapView(), place: heading(""), mix: hint(""), text: newTextView(w)}
	h.resultView = resultView{w: w, draw: h.draw}
	type level = option[pipeline.Level]
	h.levels = newChooser(w, redraws[pipeline.Level](&h.resultView),
		level{pipeline.ChapterLevel, l.T("By chapter")}, level{pipeline.PassageLevel, l.T("By passage")}, level{pipeline.BookLevel, l.T("By book")})
	h.clustered = w.check(l.T("Like beside like"), redraws[bool](&h.resultView))
	target := func(row, column int) findings.Target {
		return h.figure.figure.Target(chart.Hit{Index: row, Series: column})
	}
	h.heatmap.OnSelected = func(row, column int) { w.point(h.figure.run, target(row, column)) }
	h.heatmap.OnActivated = func(row, column int) { w.follow(h.figure.run, target(row, column)) }
	h.heatmap.OnSecondaryTapped = func(tap widgets.Tap) { w.popUp(tap.At, h.figure.saveMenu()...) }
	h.figure.table = func() findings.Table { return findings.Of(h.figure.run, l).Pieces(h.span) }
	h.text.reader.SetTextSize(14)
	h.place.MaxLines = 2

	controls := toolbar(h.with(w.bookChooser()), h.levels.Select, h.clustered,
		widget.NewButtonWithIcon("", theme.ZoomInIcon(), h.heatmap.ZoomIn),
		widget.NewButtonWithIcon("", theme.ZoomOutIcon(), h.heatmap.ZoomOut),
		widget.NewButtonWithIcon("", theme.ZoomFitIcon(), h.heatmap.ZoomToFit))
	open := widget.NewButtonWithIcon(l.T("Read on"), theme.NavigateNextIcon(), func() { w.read(w.ws.Selection().Passage) })
	panel := container.NewBorder(closeTogether(h.place, h.mix), container.NewPadded(open), nil, nil, h.text.reader)
	main := under(column(controls, h.figure.header()), h.heatmap)
	return view{beside(main, detailWidth, panel), h.update}
}

func (h *heatmapView) draw(run *pipeline.Run, v findings.View, selection workspace.Selection) {
	if h.scope.changed(len(run.Prepared.Books), len(run.Prepared.Chapters), selection.Book) {
		h.levels.set(run.Overview(selection.Book).Level)
	}
	span := run.Span(h.levels.value(), selection.Book)
	canCluster := span.Len() > 2 && span.Len() <= clusterLimit
	setEnabled(h.clustered, canCluster)
	clustered := canCluster && h.clustered.Checked
	load(&h.figure.loader, keys(run, span, clustered), func(ctx context.Context) (findings.Figure, error) {
		if !clustered {
			return v.Heatmap(span), nil
		}
		kin, err := run.Kinship(ctx, span)
		if err != nil {
			return findings.Figure{}, err
		}
		return v.ClusteredHeatmap(kin), nil
	}, func(figure findings.Figure) {
		h.figure.run, h.figure.figure, h.span = run, figure, span
		setText(h.figure.reading, figure.Reading)
		heatmap := figure.Chart.(chart.Heatmap)
		heatmap.Title = ""
		h.heatmap.SetHeatmap(heatmap)
		h.mark()
	})
	h.mark()
	h.place.SetText(v.PassageCitation(selection.Passage))
	piece := run.PieceOf(span.Level, selection.Passage)
	h.mix.SetText(h.w.l.T("%s: %s", v.Piece(span.Level, piece), v.MainTopics(span.Level, piece, 3)))
	h.text.show(run, selection.Topic, selection.Passage)
}

// mark outlines the cell of the selected passage and topic.
func (h *heatmapView) mark() {
	if run := h.w.ws.Project().Run(); run.SameFit(h.figure.run) {
		selection := h.w.ws.Selection()
		h.heatmap.Select(run.PieceOf(h.span.Level, selection.Passage)-h.span.First, selection.Topic)
	}
}
