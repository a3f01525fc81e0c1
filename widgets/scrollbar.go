package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

const barThickness = 11

// scrollBar moves a window over content that is too large to lay out. Its
// numbers are in any one unit: rows, pixels or bytes.
type scrollBar struct {
	widget.BaseWidget
	vertical           bool
	onMoved            func(start float64)
	start, span, total float64
	dragging           bool
	grip               float64 // where the pointer holds the thumb
}

func newScrollBar(vertical bool, onMoved func(start float64)) *scrollBar {
	b := &scrollBar{vertical: vertical, onMoved: onMoved}
	b.ExtendBaseWidget(b)
	b.Hide()
	return b
}

// set shows the bar if there is anything to scroll.
func (b *scrollBar) set(start, span, total float64) {
	b.start, b.span, b.total = start, span, total
	b.Hidden = !(span < total-1e-6)
	b.Refresh()
}

func (b *scrollBar) along(x, y float32) float64 {
	if b.vertical {
		return float64(y)
	}
	return float64(x)
}

// thumb returns its offset, its length, and how far it can travel.
func (b *scrollBar) thumb() (offset, length, travel float64) {
	track := b.along(b.Size().Width, b.Size().Height)
	if b.span >= b.total {
		return 0, track, 0
	}
	length = min(max(track*b.span/b.total, 28), track)
	return (track - length) * clamp(b.start/(b.total-b.span), 0, 1), length, track - length
}

func (b *scrollBar) CreateRenderer() fyne.WidgetRenderer {
	track, thumb := &canvas.Rectangle{}, &canvas.Rectangle{CornerRadius: 3.5}
	return &renderer{widget: b, objects: []fyne.CanvasObject{track, thumb}, minSize: atLeast(barThickness, barThickness),
		update: func(size fyne.Size) {
			track.FillColor, thumb.FillColor = theme.Color(theme.ColorNameScrollBarBackground), theme.Color(theme.ColorNameScrollBar)
			track.Resize(size)
			if offset, length, _ := b.thumb(); b.vertical {
				place(thumb, 2, offset, barThickness-4, length)
			} else {
				place(thumb, offset, 2, length, barThickness-4)
			}
			track.Refresh()
			thumb.Refresh()
		}}
}

func (b *scrollBar) moveThumb(offset float64) {
	if _, _, travel := b.thumb(); travel > 0 {
		b.onMoved(clamp(offset/travel, 0, 1) * (b.total - b.span))
	}
}

// Tapped brings the thumb to the pointer.
func (b *scrollBar) Tapped(event *fyne.PointEvent) {
	at := b.along(event.Position.X, event.Position.Y)
	if offset, length, _ := b.thumb(); at < offset || at > offset+length {
		b.moveThumb(at - length/2)
	}
}

func (b *scrollBar) Dragged(event *fyne.DragEvent) {
	at := b.along(event.Position.X, event.Position.Y)
	if !b.dragging {
		offset, length, _ := b.thumb()
		b.dragging, b.grip = true, at-b.along(event.Dragged.DX, event.Dragged.DY)-offset
		if b.grip < 0 || b.grip > length {
			b.grip = length / 2
		}
	}
	b.moveThumb(at - b.grip)
}

func (b *scrollBar) DragEnd() { b.dragging = false }
