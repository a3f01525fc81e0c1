package readtab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/analyses/passages"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/views"
	"github.com/wenmai/wenmai/app/internal/workspace"
)

// topicBar chooses the topic that is tinted, and steps between its passages. It hides while there is no run.
type topicBar struct {
	host    kit.Host
	content fyne.CanvasObject
	text    *kit.TextView
	topic   kit.View
	strip   *kit.FigureView
}

func newTopicBar(h kit.Host, reading *kit.TextView) *topicBar {
	l := h.Locale()
	b := &topicBar{host: h, text: reading, topic: kit.TopicChooser(h), strip: kit.NewFigureView(h)}
	tint := func(tinting kit.Tinting) {
		reading.Tinting = tinting
		reading.Reader.Refresh()
	}
	tints := kit.NewChooser(h, tint,
		kit.Option[kit.Tinting]{Value: kit.TintSelected, Label: l.T("Tint this topic")},
		kit.Option[kit.Tinting]{Value: kit.TintAll, Label: l.T("Tint all topics")},
		kit.Option[kit.Tinting]{Value: kit.TintNone, Label: l.T("No tint")})
	controls := kit.Toolbar(b.topic.Content,
		widget.NewButtonWithIcon(l.T("Previous"), theme.MoveUpIcon(), func() { b.step(-1) }),
		widget.NewButtonWithIcon(l.T("Next strong passage"), theme.MoveDownIcon(), func() { b.step(1) }), tints.Select)
	b.content = kit.Column(controls, container.NewPadded(kit.Sized(0, 34, b.strip.Chart)))
	return b
}

func (b *topicBar) show() {
	run, k, passage := b.text.Run, b.text.Topic, b.text.Passage
	kit.SetVisible(b.content, run != nil)
	if run == nil {
		return
	}
	b.topic.Update(workspace.Selected)
	v, book := passages.Of(views.OfRun(run, b.host.Locale())), run.Prepared.PieceOf(text.BookLevel, passage)
	b.strip.Draw(b.text.Source, kit.Keys(k, passage), kit.Infallible(func() present.Figure { return kit.Untitled(v.Strip(k, book, passage)) }))
}

func (b *topicBar) step(direction int) {
	passage, found := b.text.Run.NextStrong(b.text.Topic, b.text.Passage, direction)
	if !found {
		b.host.Say(b.host.Locale().T("There is no other strong passage of this topic in that direction."))
		return
	}
	b.text.Open(text.Hit{Passage: passage})
}
