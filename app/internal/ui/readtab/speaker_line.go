package readtab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/speech"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
)

// speakerLine shows who says one turn, with a button to correct that. The name leads to the person.
type speakerLine struct {
	widget.BaseWidget
	voices *voices
	turn   speech.Turn
	name   *widget.Hyperlink
	remark *widget.Label
	change *widget.Button
}

func newSpeakerLine(v *voices, buttonLabel string) *speakerLine {
	line := &speakerLine{voices: v, name: widget.NewHyperlink("", nil), remark: widget.NewLabel("")}
	line.remark.Truncation = fyne.TextTruncateEllipsis
	line.change = kit.NewMenuButton(v.Host, buttonLabel, theme.DocumentCreateIcon(), func() []*fyne.MenuItem { return v.choices(line.turn) })
	line.change.Importance = widget.LowImportance
	line.name.OnTapped = func() {
		if line.turn.Speaker == speech.Nobody {
			line.change.OnTapped()
		} else {
			kit.ShowPerson(v.Host, line.name.Text)
		}
	}
	line.ExtendBaseWidget(line)
	return line
}

// CreateRenderer implements [fyne.Widget].
func (line *speakerLine) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewBorder(nil, nil, line.name, line.change, line.remark))
}

func (line *speakerLine) show(turn speech.Turn) {
	line.turn = turn
	line.name.SetText(line.voices.who(turn))
	line.remark.SetText(line.voices.remark(turn))
	line.Refresh()
}
