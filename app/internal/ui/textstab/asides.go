package textstab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/widgets"
)

// asidesView lists the pieces that were kept out of a book for one reason, with a tick to bring each back.
type asidesView struct {
	host     kit.Host
	pieces   []importers.Aside
	shown    []importers.Aside
	restored map[int]bool
	all      *widget.Check
	list     *widget.List
}

func (t *textsView) showAsides() {
	h, l := t.host, t.host.Locale()
	v := &asidesView{host: h, pieces: t.text.Book.SetAside, restored: map[int]bool{}}
	for _, id := range t.text.Options.Restore {
		v.restored[id] = true
	}
	v.all = kit.NewCheck(h, l.T("Bring all of these back"), v.restoreShown)
	v.list = widget.NewList(func() int { return len(v.shown) }, newAsideRow, v.fillRow)
	v.list.OnSelected = func(i widget.ListItemID) {
		v.list.UnselectAll()
		kit.ShowText(h, explain.AsideReason(l, v.shown[i].Reason), v.shown[i].Text)
	}
	options := v.reasons()
	reasons := kit.NewChooser(h, v.show, options...)
	h.Quietly(func() { reasons.Set(options[0].Value) })
	v.show(options[0].Value)
	help := kit.Hint(l.T("These were judged to be no part of the book. Click one to see all of it, or tick it to bring it back."))
	body := kit.Column(help, kit.Toolbar(reasons.Select, v.all), kit.Sized(0, 360, v.list))
	kit.Ask(h, l.T("Text that was set aside"), 820, body, kit.CancelAnswer(h), kit.Answer{Label: l.T("OK"), Do: func() {
		restore := v.restoredIDs()
		if !slices.Equal(restore, t.text.Options.Restore) {
			t.reread(func(o *importers.Options) { o.Restore = restore })
		}
	}})
}

// reasons puts first the one that took most text.
func (v *asidesView) reasons() []kit.Option[importers.AsideReason] {
	l := v.host.Locale()
	var options []kit.Option[importers.AsideReason]
	counts, sizes := map[importers.AsideReason]int{}, map[importers.AsideReason]int{}
	for _, piece := range v.pieces {
		if counts[piece.Reason] == 0 {
			options = append(options, kit.Option[importers.AsideReason]{Value: piece.Reason})
		}
		counts[piece.Reason]++
		sizes[piece.Reason] += len(piece.Text)
	}
	for i, option := range options {
		options[i].Label = l.T("%s (pieces: %d)", explain.AsideReason(l, option.Value), counts[option.Value])
	}
	slices.SortStableFunc(options, func(a, b kit.Option[importers.AsideReason]) int { return sizes[b.Value] - sizes[a.Value] })
	return options
}

func (v *asidesView) show(reason importers.AsideReason) {
	v.shown = slices.DeleteFunc(slices.Clone(v.pieces), func(piece importers.Aside) bool { return piece.Reason != reason })
	v.tickAll()
	v.list.ScrollTo(0)
	v.list.Refresh()
}

func (v *asidesView) tickAll() {
	v.all.Checked = !slices.ContainsFunc(v.shown, func(piece importers.Aside) bool { return !v.restored[piece.ID] })
	v.all.Refresh()
}

func (v *asidesView) restoreShown(restored bool) {
	for _, piece := range v.shown {
		v.restored[piece.ID] = restored
	}
	v.list.Refresh()
}

func (v *asidesView) restoredIDs() []int {
	var ids []int
	for _, piece := range v.pieces {
		if v.restored[piece.ID] {
			ids = append(ids, piece.ID)
		}
	}
	return ids
}

func newAsideRow() fyne.CanvasObject {
	text := widgets.NewParagraph("")
	text.MaxLines = 2
	return container.NewBorder(nil, nil, kit.Sized(36, 48, widget.NewCheck("", nil)), nil, text)
}

func (v *asidesView) fillRow(i widget.ListItemID, row fyne.CanvasObject) {
	piece, parts := v.shown[i], row.(*fyne.Container).Objects
	parts[0].(*widgets.Paragraph).SetText(kit.Opening(piece.Text, 200))
	tick := parts[1].(*fyne.Container).Objects[0].(*widget.Check)
	tick.Checked = v.restored[piece.ID]
	tick.OnChanged = func(on bool) {
		v.restored[piece.ID] = on
		v.tickAll()
	}
	tick.Refresh()
}
