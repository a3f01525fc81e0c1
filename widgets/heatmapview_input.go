package widgets

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

func (v *HeatmapView) report(callback func(row, column int)) {
	if row, column, ok := v.Selected(); ok && callback != nil {
		callback(row, column)
	}
}

// Tapped implements [fyne.Tappable].
func (v *HeatmapView) Tapped(event *fyne.PointEvent) {
	takeFocus(v)
	if tap := v.picture.tap(event, v.firstVersion); tap.Found {
		v.Select(tap.Index, tap.Series)
		v.report(v.OnSelected)
	}
}

// TappedSecondary implements [fyne.SecondaryTappable].
func (v *HeatmapView) TappedSecondary(event *fyne.PointEvent) {
	v.hover.hide()
	if v.OnSecondaryTapped != nil {
		v.OnSecondaryTapped(v.picture.tap(event, v.firstVersion))
	}
}

// Scrolled implements [fyne.Scrollable].
func (v *HeatmapView) Scrolled(event *fyne.ScrollEvent) {
	if heldKeys()&(fyne.KeyModifierControl|fyne.KeyModifierSuper) == 0 {
		v.scroll(fyne.NewDelta(2*event.Scrolled.DX, 2*event.Scrolled.DY))
		return
	}
	plot := v.plot()
	v.zoom(math.Pow(zoomStep, clamp(float64(event.Scrolled.DY)/40, -1, 1)),
		clamp((float64(event.Position.X)-plot.X)/plot.Width, 0, 1), clamp((float64(event.Position.Y)-plot.Y)/plot.Height, 0, 1))
}

// Dragged implements [fyne.Draggable].
func (v *HeatmapView) Dragged(event *fyne.DragEvent) { v.scroll(event.Dragged) }

// DragEnd implements [fyne.Draggable].
func (v *HeatmapView) DragEnd() {}

// MouseIn implements [desktop.Hoverable].
func (v *HeatmapView) MouseIn(event *desktop.MouseEvent) { v.MouseMoved(event) }

// MouseMoved implements [desktop.Hoverable].
func (v *HeatmapView) MouseMoved(event *desktop.MouseEvent) {
	tap := v.picture.tap(&event.PointEvent, v.firstVersion)
	v.overCell = tap.Found
	v.hover.show(tap.Text, event.Position, v.Size())
}

// MouseOut implements [desktop.Hoverable].
func (v *HeatmapView) MouseOut() { v.hover.hide() }

// Cursor implements [desktop.Cursorable].
func (v *HeatmapView) Cursor() desktop.Cursor { return pointerIf(v.overCell) }

// FocusGained implements [fyne.Focusable].
func (v *HeatmapView) FocusGained() {}

// FocusLost implements [fyne.Focusable].
func (v *HeatmapView) FocusLost() {}

// TypedRune implements [fyne.Focusable].
func (v *HeatmapView) TypedRune(char rune) {
	switch char {
	case '+', '=':
		v.ZoomIn()
	case '-':
		v.ZoomOut()
	case '0':
		v.ZoomToFit()
	}
}

// TypedKey implements [fyne.Focusable].
func (v *HeatmapView) TypedKey(event *fyne.KeyEvent) {
	if isEnter(event.Name) {
		v.report(v.OnActivated)
	}
	to, ok := cell{v.view.Row, v.view.Column}.moved(event.Name, int(v.view.Rows), v.heatmap.Rows, v.heatmap.Columns)
	if !ok {
		return
	}
	if !v.view.Selected {
		to = cell{int(v.view.Top), int(v.view.Left)}
	}
	v.selectDisplayed(to.row, to.column)
	v.report(v.OnSelected)
}
