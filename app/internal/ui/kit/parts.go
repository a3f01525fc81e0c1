package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/widgets"
)

// Heading is a bold line that wraps.
func Heading(text string) *widgets.Paragraph {
	p := widgets.NewParagraph(text)
	p.Bold = true
	return p
}

// Hint is a sentence of help.
func Hint(text string) *widgets.Paragraph {
	p := widgets.NewParagraph(text)
	p.Muted = true
	return p
}

// Caution is a sentence that the user should not miss. It is hidden while empty.
func Caution(text string) *widgets.Paragraph {
	p := widgets.NewParagraph("")
	p.ColorName = theme.ColorNameWarning
	SetText(p, text)
	return p
}

// Link is text that acts on a click, cut short after some lines.
func Link(text string, lines int, tapped func()) *widgets.Paragraph {
	p := widgets.NewParagraph(text)
	p.ColorName, p.MaxLines, p.OnTapped = theme.ColorNameHyperlink, lines, tapped
	return p
}

// EmptyView says what to do where there is nothing to show yet.
func EmptyView(text string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	sentence := Hint(text)
	sentence.Alignment = fyne.TextAlignCenter
	return container.NewCenter(Sized(560, 0, container.NewVBox(sentence, container.NewCenter(Row(buttons...)))))
}

// Quotation is some of the text under a link that leads to it.
func Quotation(label, text string, tapped func()) fyne.CanvasObject {
	words := widgets.NewParagraph(text)
	words.MaxLines, words.OnTapped = 4, tapped
	return CloseTogether(Link(label, 1, tapped), words)
}

// SetText changes a paragraph, which takes no room while it is empty.
func SetText(p *widgets.Paragraph, text string) {
	if p.Text != text {
		p.SetText(text)
	}
	SetVisible(p, text != "")
}

// PrimaryButton is the button for a view's main action.
func PrimaryButton(label string, icon fyne.Resource, tapped func()) *widget.Button {
	button := widget.NewButtonWithIcon(label, icon, tapped)
	button.Importance = widget.HighImportance
	return button
}

// FlatButton is a button with no ground of its own.
func FlatButton(label string, icon fyne.Resource, tapped func()) *widget.Button {
	button := widget.NewButtonWithIcon(label, icon, tapped)
	button.Importance = widget.LowImportance
	return button
}

// SetVisible shows or hides an object, and does nothing if it is so already.
func SetVisible(o fyne.CanvasObject, visible bool) {
	switch {
	case visible == o.Visible():
	case visible:
		o.Show()
		o.Refresh()
	default:
		o.Hide()
	}
}

// SetEnabled enables or greys a control, and does nothing if it is so already.
func SetEnabled(o fyne.Disableable, enabled bool) {
	switch {
	case enabled != o.Disabled():
	case enabled:
		o.Enable()
	default:
		o.Disable()
	}
}

// Backdrop is a plain ground in one of the theme's colours.
type Backdrop struct {
	widget.BaseWidget
	color fyne.ThemeColorName
	fill  *canvas.Rectangle
}

// NewBackdrop returns a ground that follows the theme.
func NewBackdrop(color fyne.ThemeColorName) *Backdrop {
	b := &Backdrop{color: color, fill: canvas.NewRectangle(theme.Color(color))}
	b.ExtendBaseWidget(b)
	return b
}

// CreateRenderer implements fyne.Widget.
func (b *Backdrop) CreateRenderer() fyne.WidgetRenderer {
	return ThemedRenderer{widget.NewSimpleRenderer(b.fill), func() { b.fill.FillColor = theme.Color(b.color) }}
}

// ThemedRenderer reads the theme again before each refresh.
type ThemedRenderer struct {
	fyne.WidgetRenderer
	Restyle func()
}

// Refresh implements fyne.WidgetRenderer.
func (r ThemedRenderer) Refresh() {
	r.Restyle()
	r.WidgetRenderer.Refresh()
}

// LargeHeading heads a panel.
func LargeHeading(text string) *widgets.Paragraph {
	p := Heading(text)
	p.SizeName = theme.SizeNameSubHeadingText
	return p
}

// Setting is a control with its name and its sentence of help.
func Setting(name string, control fyne.CanvasObject, help string) fyne.CanvasObject {
	sentence := Hint(help)
	sentence.SizeName = theme.SizeNameCaptionText
	if name == "" {
		return Column(control, sentence)
	}
	return Column(container.NewBorder(nil, nil, Sized(150, 0, widget.NewLabel(name)), nil, control), sentence)
}
