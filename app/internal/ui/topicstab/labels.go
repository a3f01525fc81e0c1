package topicstab

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/views"
	"github.com/wenmai/wenmai/widgets"
	"github.com/wenmai/wenmai/widgets/chart"
)

// labelViews are the selected topic's note and colour, and what came from earlier runs.
type labelViews struct {
	note                        *kit.Entry
	colour                      *widget.Button
	heritage                    fyne.CanvasObject
	carried, heirless, forebear *widgets.Paragraph
	noted                       kit.Memo
}

func newLabelViews(h kit.Host) *labelViews {
	l, ws := h.Locale(), h.Workspace()
	v := &labelViews{carried: kit.Hint(""), heirless: kit.Caution(""), forebear: kit.Hint("")}
	v.note = kit.NewEntry(h, l.T("Your note on this topic"), func(note string) { ws.NoteTopic(ws.Selection().Topic, note) })
	v.note.MultiLine, v.note.Wrapping = true, fyne.TextWrapWord
	v.note.SetMinRowsVisible(2)
	v.colour = widget.NewButtonWithIcon("", theme.ColorPaletteIcon(), func() { askColour(h) })
	v.carried.MaxLines, v.heirless.MaxLines = 1, 2
	v.carried.OnTapped = func() {
		_, shown, _ := kit.Shown(h)
		kit.ShowText(h, l.T("Names from earlier results"), l.Sentences(present.NonEmpty(shown.Carried(), shown.Heirless())...))
	}
	v.heirless.OnTapped = v.carried.OnTapped
	v.heritage = kit.CloseTogether(v.carried, v.heirless)
	return v
}

func (v *labelViews) show(shown views.RunView, k int) {
	kit.SetText(v.carried, shown.Carried())
	kit.SetText(v.heirless, shown.Heirless())
	kit.SetVisible(v.heritage, v.carried.Visible() || v.heirless.Visible())
	kit.SetText(v.forebear, shown.Forebear(k))
	if v.noted.Changed(shown.Run.Model, k) {
		v.note.SetText(shown.Run.Note(k))
	} else {
		v.note.SetUnlessTyping(shown.Run.Note(k))
	}
}

// askColour offers the palette, each colour beside the number of the topic that has it.
func askColour(h kit.Host) {
	const offered, inARow = 32, 8
	run, shown, selection := kit.Shown(h)
	holders := map[int]string{}
	for k := range run.Topics() {
		holders[run.Colour(k)] = strconv.Itoa(k + 1)
	}
	var dialog *kit.Dialog
	swatches := container.NewGridWithColumns(inARow)
	for colour := range offered {
		swatch := canvas.NewRectangle(widgets.ChartTheme().Color(chart.Topic(colour)))
		swatch.CornerRadius = 4
		holder := canvas.NewText(holders[colour], theme.Color(theme.ColorNameBackground))
		holder.TextStyle.Bold = true
		button := widget.NewButton("", func() {
			h.Dialogs().Dismiss(dialog)
			h.Workspace().Recolour(selection.Topic, colour)
		})
		swatches.Add(container.NewStack(button, container.NewPadded(swatch), container.NewCenter(holder)))
	}
	help := kit.Hint(h.Locale().T("The topic has this colour everywhere, and keeps it in later runs. If another topic has it, the two exchange."))
	dialog = kit.Ask(h, h.Locale().T("A colour for %s", shown.Topic(selection.Topic)), kit.DialogWidth, kit.Column(help, container.NewPadded(swatches)), kit.CancelAnswer(h))
}
