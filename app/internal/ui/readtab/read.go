// Package readtab is the Read tab: the text itself, its search, and the passages that the user keeps.
package readtab

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/widgets"
)

// Tab declares the tab.
var Tab = kit.Page{Title: locale.M("Read"), Needs: kit.NeedsRun, Shows: []kit.Subject{kit.Passage, kit.Search}, New: newReadView}

const (
	searchPage = iota
	keptPage
)

// readView is the novel itself, with a strip that shows where the selected topic runs.
type readView struct {
	kit.RunView
	text   *kit.TextView
	strip  *kit.FigureView
	mix    *widgets.Paragraph
	side   *kit.Pager
	search *searchView
}

func newReadView(h kit.Host) kit.View {
	l := h.Locale()
	r := &readView{text: kit.NewTextView(h), strip: kit.NewFigureView(h), mix: kit.Hint("")}
	r.RunView = kit.RunView{Host: h, Draw: r.draw}
	r.search = newSearchView(h, r.text)
	r.side = kit.NewPager(h,
		kit.Page{Title: locale.M("Search"), New: func(h kit.Host) kit.View { return kit.View{Content: r.search.content, Update: r.search.update} }},
		kit.Page{Title: locale.M("Kept passages"), New: func(h kit.Host) kit.View { return newKeptView(h, r.text) }})
	r.text.Reader.OnScrolled = func(offset int) {
		r.text.Passage = r.text.PassageAt(offset)
		r.text.Reader.SetHighlight(0, 0)
		kit.SelectPassage(h, r.text.Passage)
	}
	r.text.Menu = func() []*fyne.MenuItem {
		return []*fyne.MenuItem{fyne.NewMenuItem(l.T("Copy with citation"), r.copy), fyne.NewMenuItem(l.T("Keep…"), r.keep)}
	}
	r.mix.MaxLines = 2
	tints := kit.NewChooser(h, func(t kit.Tinting) { r.text.Tinting = t; r.text.Reader.Refresh() },
		kit.Option[kit.Tinting]{Value: kit.TintSelected, Label: l.T("Tint this topic")},
		kit.Option[kit.Tinting]{Value: kit.TintAll, Label: l.T("Tint all topics")},
		kit.Option[kit.Tinting]{Value: kit.TintNone, Label: l.T("No tint")})
	zoom := func(by float32) func() { return func() { r.text.Reader.SetTextSize(r.text.Reader.TextSize() + by) } }

	topic := kit.Toolbar(r.With(kit.TopicChooser(h)),
		widget.NewButtonWithIcon(l.T("Previous"), theme.MoveUpIcon(), func() { r.step(-1) }),
		widget.NewButtonWithIcon(l.T("Next strong passage"), theme.MoveDownIcon(), func() { r.step(1) }), tints.Select,
		widget.NewButtonWithIcon("", theme.ZoomInIcon(), zoom(2)), widget.NewButtonWithIcon("", theme.ZoomOutIcon(), zoom(-2)))
	open := func(passage int) { kit.ReadPassage(h, passage) }
	place := container.NewPadded(container.NewBorder(nil, nil, r.With(kit.ReadingBookChooser(h, open)), nil, kit.Sized(0, 0, r.With(kit.ChapterChooser(h, open)))))
	quoting := container.NewCenter(kit.Row(
		widget.NewButtonWithIcon(l.T("Copy with citation"), theme.ContentCopyIcon(), r.copy),
		widget.NewButtonWithIcon(l.T("Keep…"), theme.ContentAddIcon(), r.keep)))
	page := container.NewBorder(place, container.NewPadded(container.NewBorder(nil, nil, nil, quoting, r.mix)), nil, nil, r.text.Reader)
	side := r.side.View()
	top := kit.Column(topic, container.NewPadded(kit.Sized(0, 34, r.strip.Chart)))
	return kit.View{Content: kit.Under(top, kit.Beside(page, 340, side.Content)), Arrive: r.arrive, Update: func(change workspace.Change) {
		r.Update(change)
		side.Update(change)
	}}
}

func (r *readView) draw(run *pipeline.Run, v findings.View, selection workspace.Selection) {
	k, passage := selection.Topic, selection.Passage
	r.text.Show(run, k, passage)
	r.mix.SetText(r.Host.Locale().T("This passage: %s", v.MainTopics(pipeline.PassageLevel, passage, 2)))
	book := run.PieceOf(pipeline.BookLevel, passage)
	r.strip.Draw(run, kit.Keys(k, passage), kit.Infallible(func() findings.Figure { return kit.Untitled(v.Strip(k, book, passage)) }))
}

func (r *readView) arrive(to kit.Destination) {
	if to.Subject == kit.Passage {
		r.text.Reveal(to.Index)
		return
	}
	r.side.Show(searchPage)
	r.search.find(to.Words)
}

func (r *readView) step(direction int) {
	run, _, selection := kit.Shown(r.Host)
	passage, ok := run.NextStrong(selection.Topic, selection.Passage, direction)
	if ok {
		kit.ReadPassage(r.Host, passage)
	} else {
		r.Host.Say(r.Host.Locale().T("There is no other strong passage of this topic in that direction."))
	}
}

// chosen returns the words that the user dragged over, or else the selected passage.
func (r *readView) chosen() (hit pipeline.Hit, text string) {
	p := r.text.Run.Prepared
	hit = pipeline.Hit{Passage: r.text.Passage, Start: p.Passages[r.text.Passage].Start, End: p.Passages[r.text.Passage].End}
	start, end := r.text.Reader.Selection()
	if start < end {
		hit = pipeline.Hit{Passage: r.text.PassageAt(start), Start: start, End: end}
	}
	return hit, strings.TrimSpace(p.BookOf(hit.Passage).Text[hit.Start:hit.End])
}

func (r *readView) copy() {
	hit, text := r.chosen()
	kit.CopyText(r.Host, cited(r.Host.Locale(), text, findings.Of(r.text.Run, r.Host.Locale()).Citation(hit)))
}

func (r *readView) keep() {
	h, run := r.Host, r.text.Run
	hit, text := r.chosen()
	quote := quoteAt(run, hit, text, run.Name(r.text.Topic))
	kit.AskText(h, h.Locale().T("Keep this passage"), kit.Opening(text, 120)+"\n"+h.Locale().T("Add a note, if you like."), "", func(note string) {
		quote.Note = note
		h.Workspace().KeepQuote(quote)
		r.side.Show(keptPage)
	})
}
