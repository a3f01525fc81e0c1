package widgets

import (
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/widgets/chart"
)

// HeatmapView shows a heatmap of any size under frozen labels. The wheel, a
// drag and the bars scroll; Ctrl with the wheel, and the keys +, - and 0, zoom;
// arrows move the selection. In a [Tap], Index is the row and Series the column.
type HeatmapView struct {
	widget.BaseWidget
	// OnSelected reports the cell that the user chose, by click or by key.
	OnSelected func(row, column int)
	// OnActivated reports Enter on the selected cell.
	OnActivated       func(row, column int)
	OnSecondaryTapped func(Tap)

	heatmap      chart.Heatmap
	viewer       func() *chart.HeatmapViewer
	view         chart.Viewport
	firstVersion int // of the picture, with this heatmap
	picture      *picture
	hover        *hoverBox
	down, across *scrollBar
	overCell     bool
}

const (
	zoomStep = 1.6
	// Zooming ends where cells are large enough to show their values.
	largestCellWidth, largestCellHeight = 64, 26
)

// NewHeatmapView returns an empty view.
func NewHeatmapView() *HeatmapView {
	v := &HeatmapView{hover: newHoverBox()}
	v.picture = newPicture(ChartTheme, v.placeBars)
	v.down = newScrollBar(true, func(top float64) { v.view.Top = top; v.changed() })
	v.across = newScrollBar(false, func(left float64) { v.view.Left = left; v.changed() })
	v.ExtendBaseWidget(v)
	v.SetHeatmap(chart.Heatmap{})
	return v
}

// SetHeatmap shows another heatmap, whose functions are called in the
// background. Zoom and selection stay if it has the same shape as the last.
func (v *HeatmapView) SetHeatmap(h chart.Heatmap) {
	if h.Value == nil {
		h.Rows, h.Columns = 0, 0
	}
	if h.Rows != v.heatmap.Rows || h.Columns != v.heatmap.Columns || len(h.Merges) != len(v.heatmap.Merges) {
		v.view = chart.Viewport{Rows: float64(h.Rows), Columns: float64(h.Columns)}
	}
	v.heatmap, v.firstVersion = h, v.picture.version+1
	v.viewer = sync.OnceValue(func() *chart.HeatmapViewer { return chart.NewHeatmapViewer(h) })
	v.changed()
}

// Select outlines a cell and brings it into view, without calling OnSelected. A
// cell outside the heatmap clears the selection.
func (v *HeatmapView) Select(row, column int) {
	if row < 0 || row >= v.heatmap.Rows || column < 0 || column >= v.heatmap.Columns {
		v.view.Selected = false
		v.changed()
		return
	}
	if len(v.heatmap.Merges) > 0 {
		row = v.viewer().Displayed(row)
	}
	v.selectDisplayed(row, column)
}

// Selected returns the selected cell, if there is one.
func (v *HeatmapView) Selected() (row, column int, ok bool) {
	if !v.view.Selected {
		return 0, 0, false
	}
	if row = v.view.Row; len(v.heatmap.Merges) > 0 {
		row = v.viewer().Hit(row, 0).Index
	}
	return row, v.view.Column, true
}

func (v *HeatmapView) selectDisplayed(row, column int) {
	v.view.Selected, v.view.Row, v.view.Column = true, row, column
	v.view.Top = clamp(v.view.Top, float64(row+1)-v.view.Rows, float64(row))
	v.view.Left = clamp(v.view.Left, float64(column+1)-v.view.Columns, float64(column))
	v.changed()
}

// ZoomIn enlarges the cells, about the selection if that is in view.
func (v *HeatmapView) ZoomIn() { v.zoomAtSelection(zoomStep) }

// ZoomOut shrinks the cells.
func (v *HeatmapView) ZoomOut() { v.zoomAtSelection(1 / zoomStep) }

// ZoomToFit shows the whole heatmap.
func (v *HeatmapView) ZoomToFit() {
	v.view.Rows, v.view.Columns = float64(v.heatmap.Rows), float64(v.heatmap.Columns)
	v.changed()
}

func (v *HeatmapView) zoomAtSelection(factor float64) {
	x, y := (float64(v.view.Column)+0.5-v.view.Left)/v.view.Columns, (float64(v.view.Row)+0.5-v.view.Top)/v.view.Rows
	if !v.view.Selected || x < 0 || x > 1 || y < 0 || y > 1 {
		x, y = 0, 0
	}
	v.zoom(factor, x, y)
}

// zoom holds still the point that is the given shares across and down the plot.
// Only the more crowded axis zooms in until its cells catch up.
func (v *HeatmapView) zoom(factor, x, y float64) {
	if v.heatmap.Rows <= 0 || v.heatmap.Columns <= 0 {
		return
	}
	plot := v.plot()
	fewestRows, fewestColumns := max(plot.Height/largestCellHeight, 1), max(plot.Width/largestCellWidth, 1)
	crowding := max(max(v.view.Rows/fewestRows, v.view.Columns/fewestColumns)/factor, 1)
	rows, columns := min(crowding*fewestRows, float64(v.heatmap.Rows)), min(crowding*fewestColumns, float64(v.heatmap.Columns))
	v.view.Top += y * (v.view.Rows - rows)
	v.view.Left += x * (v.view.Columns - columns)
	v.view.Rows, v.view.Columns = rows, columns
	v.changed()
}

func (v *HeatmapView) plot() chart.Rect {
	if scene := v.picture.shown(); scene != nil && scene.Plot.Width >= 1 && scene.Plot.Height >= 1 {
		return scene.Plot
	}
	return chart.Rect{Width: max(float64(v.Size().Width), 1), Height: max(float64(v.Size().Height), 1)}
}

func (v *HeatmapView) scroll(by fyne.Delta) {
	plot := v.plot()
	v.view.Left -= float64(by.DX) / plot.Width * v.view.Columns
	v.view.Top -= float64(by.DY) / plot.Height * v.view.Rows
	v.changed()
}

func (v *HeatmapView) changed() {
	v.view.Top = clamp(v.view.Top, 0, float64(v.heatmap.Rows)-v.view.Rows)
	v.view.Left = clamp(v.view.Left, 0, float64(v.heatmap.Columns)-v.view.Columns)
	viewer, view := v.viewer, v.view
	v.picture.set(func(width, height, scale float64, theme chart.Theme) *chart.Scene {
		view.Detail = scale
		return viewer().Layout(width, height, theme, view)
	})
	v.hover.hide()
	v.down.set(view.Top, view.Rows, float64(v.heatmap.Rows))
	v.across.set(view.Left, view.Columns, float64(v.heatmap.Columns))
}

func (v *HeatmapView) placeBars() {
	if scene := v.picture.scene; scene != nil {
		plot := scene.Plot
		place(v.down, plot.X+plot.Width+1, plot.Y, barThickness, plot.Height)
		place(v.across, plot.X, plot.Y+plot.Height+1, plot.Width, barThickness)
	}
}

// CreateRenderer implements [fyne.Widget].
func (v *HeatmapView) CreateRenderer() fyne.WidgetRenderer {
	return &renderer{widget: v, objects: []fyne.CanvasObject{v.picture.raster, v.down, v.across, v.hover.box}, minSize: atLeast(240, 160),
		update: func(size fyne.Size) {
			v.picture.raster.Resize(size)
			v.picture.raster.Refresh()
			v.down.Refresh()
			v.across.Refresh()
		}}
}
