package peopletab

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/analyses/network"
	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
)

// changeView sets the networks of two spans side by side.
type changeView struct {
	host          kit.Host
	span, against *kit.SpanChooser
	asTable       *kit.Chooser[bool]
	figure        *kit.FigureView
	table         *kit.TableView
	waiting       fyne.CanvasObject
	compared      bool
}

func newChangeView(h kit.Host) kit.View {
	l := h.Locale()
	c := &changeView{
		host: h, figure: kit.NewFigureView(h), table: kit.NewTableView(h),
		waiting: kit.EmptyView(l.T("Give two parts of the text and press Compare, to see which ties grew and which faded.")),
	}
	c.span, c.against = kit.NewSpanChooser(h, func(string) { c.compare() }), kit.NewSpanChooser(h, func(string) { c.compare() })
	c.asTable = kit.NewChooser(h, func(bool) { c.arrange() },
		kit.Option[bool]{Value: false, Label: l.T("Show the networks")}, kit.Option[bool]{Value: true, Label: l.T("Show what changed")})
	controls := kit.Toolbar(c.span.Content, widget.NewLabel(l.T("against")), c.against.Content, kit.PrimaryButton(l.T("Compare"), nil, c.compare), c.asTable.Select)
	return kit.View{
		Content: kit.Under(controls, kit.Layered(c.figure.Content, c.table.Content, c.waiting)),
		Update:  withNetwork(&c.figure.Loader, c.showRequest, c.show),
	}
}

func (c *changeView) compare() {
	t := c.host.Workspace().Study(c.host.Locale()).Prepared
	_, spanErr := t.ParseGroup(c.span.Typed())
	_, againstErr := t.ParseGroup(c.against.Typed())
	if err := cmp.Or(spanErr, againstErr); err != nil {
		c.host.Say(explain.Error(c.host.Locale(), err))
		return
	}
	change(c.host, func(r *network.Request) { r.Span, r.Against = c.span.Typed(), c.against.Typed() })
}

func (c *changeView) showRequest(t *text.Text, r network.Request) {
	c.compared = r.Against != ""
	if !c.compared {
		r.Span, r.Against = t.Halves()
	}
	c.span.Show(t, r.Span)
	c.against.Show(t, r.Against)
	c.arrange()
}

func (c *changeView) arrange() {
	kit.SetVisible(c.waiting, !c.compared)
	kit.SetVisible(c.asTable.Select, c.compared)
	kit.SetVisible(c.figure.Content, c.compared && !c.asTable.Value())
	kit.SetVisible(c.table.Content, c.compared && c.asTable.Value())
}

func (c *changeView) show(from kit.Source, v network.View) {
	if v.Sides == nil {
		return
	}
	c.figure.Table = v.Changes
	c.figure.Show(from, v.SideBySide(2))
	c.table.Draw(from, kit.Keys(v.Whole), kit.Infallible(v.Changes))
}
