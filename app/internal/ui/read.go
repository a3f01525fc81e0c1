package ui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/widgets"
)

const (
	searchPage = iota
	keptPage
)

// readView is the novel itself, with a strip that shows where the selected topic runs.
type readView struct {
	resultView
	text   *textView
	strip  *figureView
	mix    *widgets.Paragraph
	back   *widget.Button
	side   *pager
	search *searchView
}

func newReadView(w *Window) view {
	l := w.l
	r := &readView{text: newTextView(w), strip: newFigureView(w), mix: hint("")}
	r.resultView = resultView{w: w, draw: r.draw}
	w.tabs.read = r
	r.search = newSearchView(w, r.text)
	r.side = newPager(w,
		newPage(l.T("Search"), func() view { return view{r.search.content, r.search.update} }),
		newPage(l.T("Kept passages"), func() view { return newKeptView(w, r.text) }))
	r.text.reader.OnScrolled = func(offset int) {
		r.text.passage = r.text.passageAt(offset)
		r.text.reader.SetHighlight(0, 0)
		w.selectPassage(r.text.passage)
	}
	r.text.menu = func() []*fyne.MenuItem {
		return []*fyne.MenuItem{fyne.NewMenuItem(l.T("Copy with citation"), r.copy), fyne.NewMenuItem(l.T("Keep…"), r.keep)}
	}
	r.back = flatButton(l.T("Back"), theme.NavigateBackIcon(), nil)
	r.back.Hide()
	r.mix.MaxLines = 2
	tints := newChooser(w, func(t tinting) { r.text.tinting = t; r.text.reader.Refresh() },
		option[tinting]{tintSelected, l.T("Tint this topic")}, option[tinting]{tintAll, l.T("Tint all topics")}, option[tinting]{tintNone, l.T("No tint")})
	zoom := func(by float32) func() { return func() { r.text.reader.SetTextSize(r.text.reader.TextSize() + by) } }

	topic := toolbar(r.back, r.with(w.topicChooser()),
		widget.NewButtonWithIcon(l.T("Previous"), theme.MoveUpIcon(), func() { r.step(-1) }),
		widget.NewButtonWithIcon(l.T("Next strong passage"), theme.MoveDownIcon(), func() { r.step(1) }), tints.Select,
		widget.NewButtonWithIcon("", theme.ZoomInIcon(), zoom(2)), widget.NewButtonWithIcon("", theme.ZoomOutIcon(), zoom(-2)))
	place := container.NewPadded(container.NewBorder(nil, nil, r.with(w.readingBookChooser(w.read)), nil, sized(0, 0, r.with(w.chapterChooser(w.read)))))
	quoting := container.NewCenter(row(
		widget.NewButtonWithIcon(l.T("Copy with citation"), theme.ContentCopyIcon(), r.copy),
		widget.NewButtonWithIcon(l.T("Keep…"), theme.ContentAddIcon(), r.keep)))
	page := container.NewBorder(place, container.NewPadded(container.NewBorder(nil, nil, nil, quoting, r.mix)), nil, nil, r.text.reader)
	side := r.side.asView()
	top := column(topic, container.NewPadded(sized(0, 34, r.strip.chart)))
	return view{under(top, beside(page, 340, side.content)), func(change workspace.Change) {
		r.update(change)
		side.update(change)
	}}
}

func (r *readView) draw(run *pipeline.Run, v findings.View, selection workspace.Selection) {
	k, passage := selection.Topic, selection.Passage
	r.text.show(run, k, passage)
	r.mix.SetText(r.w.l.T("This passage: %s", v.MainTopics(pipeline.PassageLevel, passage, 2)))
	book := run.PieceOf(pipeline.BookLevel, passage)
	r.strip.draw(run, keys(k, passage), sure(func() findings.Figure { return untitled(v.Strip(k, book, passage)) }))
}

// offerBack shows a button that returns to the tab that led here.
func (r *readView) offerBack(from tabID) {
	r.back.OnTapped = func() {
		r.back.Hide()
		r.w.tabs.show(from)
	}
	setVisible(r.back, true)
}

func (r *readView) find(word string) {
	r.side.show(searchPage)
	r.search.find(word)
}

func (r *readView) step(direction int) {
	run, _, selection := r.w.shown()
	if passage, ok := run.NextStrong(selection.Topic, selection.Passage, direction); ok {
		r.w.read(passage)
	} else {
		r.w.status.say(r.w.l.T("There is no other strong passage of this topic in that direction."), "")
	}
}

// chosen returns the words that the user dragged over, or else the selected passage.
func (r *readView) chosen() (hit pipeline.Hit, text string) {
	p := r.text.run.Prepared
	hit = pipeline.Hit{Passage: r.text.passage, Start: p.Passages[r.text.passage].Start, End: p.Passages[r.text.passage].End}
	if start, end := r.text.reader.Selection(); start < end {
		hit = pipeline.Hit{Passage: r.text.passageAt(start), Start: start, End: end}
	}
	return hit, strings.TrimSpace(p.BookOf(hit.Passage).Text[hit.Start:hit.End])
}

func (r *readView) copy() {
	hit, text := r.chosen()
	r.w.copyText(cited(r.w.l, text, findings.Of(r.text.run, r.w.l).Citation(hit)))
}

func (r *readView) keep() {
	w, run := r.w, r.text.run
	hit, text := r.chosen()
	quote := quoteAt(run, hit, text, run.Name(r.text.topic))
	w.askText(w.l.T("Keep this passage"), opening(text, 120)+"\n"+w.l.T("Add a note, if you like."), "", func(note string) {
		quote.Note = note
		w.ws.KeepQuote(quote)
		if w.tabs.read != nil {
			w.tabs.read.side.show(keptPage)
		}
	})
}
