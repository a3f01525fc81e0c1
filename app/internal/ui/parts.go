package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/widgets"
)

// heading is a bold line that wraps.
func heading(text string) *widgets.Paragraph {
	p := widgets.NewParagraph(text)
	p.Bold = true
	return p
}

// hint is a sentence of help.
func hint(text string) *widgets.Paragraph {
	p := widgets.NewParagraph(text)
	p.Muted = true
	return p
}

// caution is a sentence that the user should not miss. It is hidden while empty.
func caution(text string) *widgets.Paragraph {
	p := widgets.NewParagraph("")
	p.ColorName = theme.ColorNameWarning
	setText(p, text)
	return p
}

// link is text that acts on a click, cut short after some lines.
func link(text string, lines int, tapped func()) *widgets.Paragraph {
	p := widgets.NewParagraph(text)
	p.ColorName, p.MaxLines, p.OnTapped = theme.ColorNameHyperlink, lines, tapped
	return p
}

// emptyView says what to do where there is nothing to show yet.
func emptyView(text string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	sentence := hint(text)
	sentence.Alignment = fyne.TextAlignCenter
	return container.NewCenter(sized(560, 0, container.NewVBox(sentence, container.NewCenter(row(buttons...)))))
}

// quotation is some of the text under a link that leads to it.
func quotation(label, text string, tapped func()) fyne.CanvasObject {
	words := widgets.NewParagraph(text)
	words.MaxLines, words.OnTapped = 4, tapped
	return closeTogether(link(label, 1, tapped), words)
}

// setText changes a paragraph, which takes no room while it is empty.
func setText(p *widgets.Paragraph, text string) {
	if p.Text != text {
		p.SetText(text)
	}
	setVisible(p, text != "")
}

func primaryButton(label string, icon fyne.Resource, tapped func()) *widget.Button {
	button := widget.NewButtonWithIcon(label, icon, tapped)
	button.Importance = widget.HighImportance
	return button
}

func flatButton(label string, icon fyne.Resource, tapped func()) *widget.Button {
	button := widget.NewButtonWithIcon(label, icon, tapped)
	button.Importance = widget.LowImportance
	return button
}

func setVisible(o fyne.CanvasObject, visible bool) {
	switch {
	case visible == o.Visible():
	case visible:
		o.Show()
		o.Refresh()
	default:
		o.Hide()
	}
}

func setEnabled(o fyne.Disableable, enabled bool) {
	switch {
	case enabled != o.Disabled():
	case enabled:
		o.Enable()
	default:
		o.Disable()
	}
}

// fill replaces what a container holds.
func fill(c *fyne.Container, objects ...fyne.CanvasObject) {
	c.Objects = objects
	c.Refresh()
}

// row sets controls side by side.
func row(objects ...fyne.CanvasObject) *fyne.Container { return container.NewHBox(objects...) }

// column stacks objects with no gap, as paragraphs bring their own margins.
func column(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(0), objects...)
}

// under puts a view below its controls, and gives it the rest of the room.
func under(top, view fyne.CanvasObject) *fyne.Container {
	return container.NewBorder(top, nil, nil, nil, view)
}

// beside puts a panel of a fixed width to the right of a view.
func beside(view fyne.CanvasObject, width float32, panel fyne.CanvasObject) *fyne.Container {
	side := container.NewBorder(nil, nil, widget.NewSeparator(), nil, sized(width, 0, panel))
	return container.NewBorder(nil, nil, nil, side, view)
}

// scrolled lets a panel scroll, with room for the bar.
func scrolled(content fyne.CanvasObject) *container.Scroll {
	return container.NewVScroll(container.New(layout.NewCustomPaddedLayout(0, 0, 0, 6), content))
}

// sized fixes an object's width and, unless it is 0, its height.
func sized(width, height float32, o fyne.CanvasObject) *fyne.Container {
	return container.New(fixedSize{width, height}, o)
}

type fixedSize fyne.Size

func (f fixedSize) MinSize(objects []fyne.CanvasObject) fyne.Size {
	if f.Height == 0 {
		return fyne.NewSize(f.Width, objects[0].MinSize().Height)
	}
	return fyne.Size(f)
}

func (fixedSize) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// closeTogether stacks paragraphs as lines of one, without the margins between them.
func closeTogether(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(-theme.InnerPadding()), objects...)
}

// backdrop is a plain ground in one of the theme's colours.
type backdrop struct {
	widget.BaseWidget
	color fyne.ThemeColorName
	fill  *canvas.Rectangle
}

func newBackdrop(color fyne.ThemeColorName) *backdrop {
	b := &backdrop{color: color, fill: canvas.NewRectangle(theme.Color(color))}
	b.ExtendBaseWidget(b)
	return b
}

// CreateRenderer implements fyne.Widget.
func (b *backdrop) CreateRenderer() fyne.WidgetRenderer {
	return themedRenderer{widget.NewSimpleRenderer(b.fill), func() { b.fill.FillColor = theme.Color(b.color) }}
}

// themedRenderer reads the theme again before each refresh.
type themedRenderer struct {
	fyne.WidgetRenderer
	restyle func()
}

func (r themedRenderer) Refresh() {
	r.restyle()
	r.WidgetRenderer.Refresh()
}

// largeHeading heads a panel.
func largeHeading(text string) *widgets.Paragraph {
	p := heading(text)
	p.SizeName = theme.SizeNameSubHeadingText
	return p
}

// layered gives several views the same room, for one to be shown at a time.
func layered(views ...fyne.CanvasObject) *fyne.Container { return container.NewStack(views...) }
