package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/widgets/chart"
)

// Tap is a click on a chart.
type Tap struct {
	chart.Hit
	Found bool          // false on an empty part of the chart
	At    fyne.Position // in the window, where a menu would open
}

// ChartView shows a chart, sharp at any pixel scale, with text on hover. Charts
// are laid out in the background, so their data must not change once set.
type ChartView struct {
	widget.BaseWidget
	OnTapped          func(Tap)
	OnSecondaryTapped func(Tap)
	// Background names the colour behind the chart; by default the window's.
	Background fyne.ThemeColorName

	chart   chart.Chart
	picture *picture
	hover   *hoverBox
	minSize fyne.Size
	overHit bool
}

// NewChartView returns a view of a chart, which may be nil.
func NewChartView(c chart.Chart) *ChartView {
	v := &ChartView{hover: newHoverBox(), minSize: fyne.NewSize(40, 16)}
	v.picture = newPicture(func() chart.Theme {
		t := ChartTheme()
		if v.Background != "" {
			t.Background = themeColor(v.Background)
		}
		return t
	}, func() {})
	v.ExtendBaseWidget(v)
	v.SetChart(c)
	return v
}

// SetChart shows another chart; nil clears the view at once.
func (v *ChartView) SetChart(c chart.Chart) {
	v.chart = c
	v.hover.hide()
	if c == nil {
		v.picture.set(nil)
	} else {
		v.picture.set(func(width, height, _ float64, theme chart.Theme) *chart.Scene { return c.Layout(width, height, theme) })
	}
	v.Refresh()
}

// SetMinSize sets the least size of the view. A chart with a NaturalHeight,
// such as bars, asks for that height as well, so put a long one in a scroll.
func (v *ChartView) SetMinSize(size fyne.Size) {
	v.minSize = size
	v.Refresh()
}

// CreateRenderer implements [fyne.Widget].
func (v *ChartView) CreateRenderer() fyne.WidgetRenderer {
	return &renderer{widget: v, objects: []fyne.CanvasObject{v.picture.raster, v.hover.box},
		minSize: func() fyne.Size {
			if tall, ok := v.chart.(interface{ NaturalHeight() float64 }); ok {
				// Graphics cards refuse much taller textures; labels thin out instead.
				return v.minSize.Max(fyne.NewSize(0, float32(min(tall.NaturalHeight(), 2400))))
			}
			return v.minSize
		},
		update: func(size fyne.Size) {
			v.picture.raster.Resize(size)
			v.picture.raster.Refresh()
		}}
}

func (v *ChartView) tap(event *fyne.PointEvent) Tap { return v.picture.tap(event, v.picture.version) }

// Tapped implements [fyne.Tappable].
func (v *ChartView) Tapped(event *fyne.PointEvent) {
	if v.OnTapped != nil {
		v.OnTapped(v.tap(event))
	}
}

// TappedSecondary implements [fyne.SecondaryTappable].
func (v *ChartView) TappedSecondary(event *fyne.PointEvent) {
	v.hover.hide()
	if v.OnSecondaryTapped != nil {
		v.OnSecondaryTapped(v.tap(event))
	}
}

// MouseIn implements [desktop.Hoverable].
func (v *ChartView) MouseIn(event *desktop.MouseEvent) { v.MouseMoved(event) }

// MouseMoved implements [desktop.Hoverable].
func (v *ChartView) MouseMoved(event *desktop.MouseEvent) {
	tap := v.tap(&event.PointEvent)
	v.overHit = tap.Found
	v.hover.show(tap.Text, event.Position, v.Size())
}

// MouseOut implements [desktop.Hoverable].
func (v *ChartView) MouseOut() { v.hover.hide() }

// Cursor implements [desktop.Cursorable].
func (v *ChartView) Cursor() desktop.Cursor { return pointerIf(v.overHit && v.OnTapped != nil) }

func pointerIf(clickable bool) desktop.Cursor {
	if clickable {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}
