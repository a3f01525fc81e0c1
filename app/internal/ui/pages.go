package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/workspace"
)

// A view is something on screen that can bring itself up to date.
type view struct {
	content fyne.CanvasObject
	update  func(workspace.Change)
}

// A page is a view that is built when first shown, and catches up on changes when shown again.
type page struct {
	label   string
	build   func() view
	holder  *fyne.Container
	view    *view
	pending workspace.Change
}

func newPage(label string, build func() view) *page {
	return &page{label: label, build: build, holder: container.NewStack()}
}

func (p *page) update(change workspace.Change, shown bool) {
	if p.pending |= change; !shown || p.view != nil && p.pending == 0 {
		return
	}
	if p.view == nil {
		built := p.build()
		p.view, p.pending = &built, workspace.Everything
		defer fill(p.holder, built.content)
	}
	change, p.pending = p.pending, 0
	p.view.update(change)
}

// drop lets go of the view, and so of the run that it shows.
func (p *page) drop() {
	if p.view != nil {
		p.view = nil
		fill(p.holder)
	}
}

// pager shows one of several pages within a tab, under a row of buttons.
type pager struct {
	w       *Window
	pages   []*page
	buttons []*pageButton
	current int
	bar     *fyne.Container
	body    *fyne.Container
}

// pageButton is a button that only turns a page.
type pageButton struct{ widget.Button }

func newPageButton(label string, tapped func()) *pageButton {
	b := &pageButton{widget.Button{Text: label, OnTapped: tapped}}
	b.ExtendBaseWidget(b)
	return b
}

func newPager(w *Window, pages ...*page) *pager {
	p := &pager{w: w, pages: pages, bar: row(), body: container.NewStack()}
	for i, page := range pages {
		p.buttons = append(p.buttons, newPageButton(page.label, func() { p.show(i) }))
		p.bar.Add(p.buttons[i])
		p.body.Add(page.holder)
	}
	p.mark()
	return p
}

func (p *pager) mark() {
	for i, button := range p.buttons {
		if button.Importance = widget.LowImportance; i == p.current {
			button.Importance = widget.HighImportance
		}
		button.Refresh()
		setVisible(p.pages[i].holder, i == p.current)
	}
}

func (p *pager) show(i int) {
	p.current = i
	p.w.quietly(func() { p.update(0) })
	p.mark()
	p.body.Refresh()
}

func (p *pager) update(change workspace.Change) {
	for i, page := range p.pages {
		page.update(change, i == p.current)
	}
}

// asView puts the buttons above the pages.
func (p *pager) asView() view {
	return view{under(container.NewPadded(p.bar), p.body), p.update}
}

// memo remembers what a view was last drawn for, so that it is not drawn again for nothing.
type memo struct{ keys []any }

// changed reports whether the keys, which must be comparable, differ from the last.
func (m *memo) changed(keys ...any) bool {
	if m.keys != nil && slices.Equal(m.keys, keys) {
		return false
	}
	m.keys = append([]any{}, keys...)
	return true
}

func (m *memo) forget() { m.keys = nil }
