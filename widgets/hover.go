package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/wenmai/wenmai/widgets/internal/typeface"
	"github.com/wenmai/wenmai/widgets/internal/wrap"
)

// hoverBox is a note beside the pointer. It is part of its widget, since a Fyne
// pop-up would take the pointer's events.
type hoverBox struct {
	box  *fyne.Container
	text string
}

func newHoverBox() *hoverBox { return &hoverBox{box: container.NewWithoutLayout()} }

// hide empties the box. Were it hidden from the start, Fyne would not know its
// window, and so would not repaint when it first showed.
func (h *hoverBox) hide() {
	if h.text != "" {
		h.text, h.box.Objects = "", nil
		h.box.Refresh()
	}
}

// show puts text near a point of a widget of the given size; no text hides the box.
func (h *hoverBox) show(text string, at fyne.Position, within fyne.Size) {
	if text == "" {
		h.hide()
		return
	}
	if text != h.text {
		h.fill(text, clamp(float64(within.Width)-16, 120, 360))
	}
	size := h.box.Size()
	x, y := at.X+14, at.Y+18
	if x+size.Width > within.Width {
		x = max(at.X-size.Width-8, 0)
	}
	if y+size.Height > within.Height {
		y = at.Y - size.Height - 8
	}
	h.box.Move(fyne.NewPos(x, y))
	if text != h.text {
		h.text = text
		h.box.Refresh()
	}
}

func (h *hoverBox) fill(text string, width float64) {
	const padding, lineHeight, mostLines = 7, 17, 8
	face := typeface.Face{Size: 12}
	back := canvas.NewRectangle(theme.Color(theme.ColorNameMenuBackground))
	back.StrokeColor, back.StrokeWidth, back.CornerRadius = theme.Color(theme.ColorNameInputBorder), 1, 4
	h.box.Objects = []fyne.CanvasObject{back}
	_, lines := wrap.Limited(text, face, width, mostLines)
	widest := 0.0
	for i, line := range lines {
		words := canvas.NewText(line, theme.Color(theme.ColorNameForeground))
		words.TextSize = float32(face.Size)
		place(words, padding, float64(4+i*lineHeight), face.Width(line), lineHeight)
		h.box.Objects = append(h.box.Objects, words)
		widest = max(widest, face.Width(line))
	}
	place(back, 0, 0, widest+2*padding, float64(len(lines)*lineHeight+8))
	h.box.Resize(back.Size())
}
