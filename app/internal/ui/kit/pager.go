package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/workspace"
)

// Pager shows one of several pages within a tab, under a row of buttons.
type Pager struct {
	host    Host
	slots   []*Slot
	buttons []*PageButton
	current int
	bar     *fyne.Container
	body    *fyne.Container
}

// PageButton is a button that only turns a page.
type PageButton struct{ widget.Button }

// NewPager returns a pager at its first page.
func NewPager(h Host, pages ...Page) *Pager {
	p := &Pager{host: h, bar: Row(), body: container.NewStack()}
	for i, page := range pages {
		slot := NewSlot(h, page)
		button := &PageButton{widget.Button{Text: h.Locale().Say(page.Title), OnTapped: func() { p.Show(i) }}}
		button.ExtendBaseWidget(button)
		p.slots, p.buttons = append(p.slots, slot), append(p.buttons, button)
		p.bar.Add(button)
		p.body.Add(slot.Content)
	}
	p.mark()
	return p
}

// View puts the buttons above the pages.
func (p *Pager) View() View {
	return View{
		Content:   Under(container.NewPadded(p.bar), p.body),
		Update:    p.update,
		Arrive:    p.arrive,
		TakeFiles: func(paths []string) bool { return p.slots[p.current].TakeFiles(paths) },
	}
}

// Show turns to a page.
func (p *Pager) Show(page int) {
	p.current = page
	p.mark()
	p.host.Quietly(func() { p.update(0) })
	p.body.Refresh()
}

func (p *Pager) arrive(to Destination) {
	page := Showing(p.slots, to.Subject)
	if page >= 0 {
		p.slots[page].Expect(to)
		p.Show(page)
	}
}

func (p *Pager) mark() {
	for i, button := range p.buttons {
		button.Importance = widget.LowImportance
		if i == p.current {
			button.Importance = widget.HighImportance
		}
		button.Refresh()
		SetVisible(p.slots[i].Content, i == p.current)
	}
}

func (p *Pager) update(change workspace.Change) {
	for i, slot := range p.slots {
		slot.Update(change, i == p.current)
	}
}
