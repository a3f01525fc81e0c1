package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/widgets"
)

const (
	detailWidth     = 310
	barWords        = 10
	typicalPassages = 5
)

// topicsView is the grid of word clouds, beside the selected topic's particulars.
type topicsView struct {
	resultView
	cards    *cardGrid
	warnings *widgets.Paragraph
	// lambda weighs common words against distinctive ones.
	lambda    float64
	relevance fyne.CanvasObject

	number         *widget.Label
	name           *lineEntry
	share, verdict *widgets.Paragraph
	bars           *figureView
	passages       *fyne.Container
	drawn, quoted  memo
}

func newTopicsView(w *Window) view {
	l := w.l
	t := &topicsView{
		cards: newCardGrid(w), warnings: caution(""), lambda: analysis.DefaultLambda,
		number: widget.NewLabel(""), share: heading(""), verdict: hint(""), bars: newFigureView(w), passages: column(),
	}
	t.resultView = resultView{w: w, draw: t.draw}
	t.number.TextStyle.Bold = true
	t.name = w.entry("", func(name string) { w.ws.Rename(w.ws.Selection().Topic, name) })
	t.name.OnSubmitted = func(string) { w.window.Canvas().Focus(t.cards) }
	slider := w.slider(0, 1, 0.1, t.lambda, func(lambda float64) {
		t.lambda = lambda
		t.refresh()
	})
	t.relevance = container.NewBorder(nil, nil, smallLabel(l.T("Distinctive")), smallLabel(l.T("Common")), slider)
	save := w.menuButton("", theme.DocumentSaveIcon(), func() []*fyne.MenuItem { return w.figureMenu(t.cloud) })
	detail := column(
		container.NewPadded(container.NewBorder(nil, nil, t.number, save, t.name)),
		closeTogether(t.share, t.verdict), t.bars.chart, t.relevance, heading(l.T("Typical passages")), t.passages)
	help := hint(l.T("Each cloud is a topic. Click one to see it and name it; then click a word to read it in the text, or right-click to leave it out."))
	return view{beside(under(column(help, t.warnings), t.cards), detailWidth, scrolled(detail)), t.update}
}

func smallLabel(text string) *widget.Label {
	label := widget.NewLabel(text)
	label.SizeName = theme.SizeNameCaptionText
	return label
}

func (t *topicsView) cloud() findings.Figure {
	_, v, selection := t.w.shown()
	return v.Cloud(selection.Topic, t.lambda)
}

func (t *topicsView) draw(run *pipeline.Run, v findings.View, selection workspace.Selection) {
	w, k, lambda := t.w, selection.Topic, t.lambda
	t.cards.show(run, lambda, k)
	if !t.drawn.changed(run, k, lambda) {
		return
	}
	setText(t.warnings, w.l.Sentences(v.Warnings()...))
	setVisible(t.relevance, !run.Model.Signed)
	t.number.SetText(numberOrBlank(k + 1))
	t.name.SetPlaceHolder(run.AutomaticName(k))
	t.share.SetText(v.Share(k))
	if t.quoted.changed(run.Model, k) {
		t.name.SetText(run.Name(k))
	} else {
		t.name.show(run.Name(k))
	}
	type found struct {
		bars     findings.Figure
		verdict  string
		passages []int
	}
	load(&t.bars.loader, keys(run.Model, run.Stability, k, lambda), sure(func() found {
		return found{v.Bars(k, barWords, lambda), v.Verdict(k), run.TypicalPassages(k, typicalPassages)}
	}), func(f found) {
		t.bars.show(run, untitled(f.bars))
		setText(t.verdict, f.verdict)
		var quotations []fyne.CanvasObject
		for _, passage := range f.passages {
			quotations = append(quotations, quotation(v.ChapterTitle(run.PieceOf(pipeline.ChapterLevel, passage)),
				v.Quotation(passage, k, quoteWidth), func() { w.read(passage) }))
		}
		fill(t.passages, quotations...)
	})
}
