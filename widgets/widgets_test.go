package widgets

import (
	"image"
	"image/color"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"github.com/wenmai/wenmai/widgets/chart"
)

func TestMain(m *testing.M) {
	SetSynchronous(true)
	test.NewApp().Settings().SetTheme(NewTheme(Light))
	os.Exit(m.Run())
}

func show(t testing.TB, content fyne.CanvasObject, width, height float32) fyne.Window {
	window := test.NewTempWindow(t, content)
	window.SetPadded(false)
	window.Resize(fyne.NewSize(width, height))
	return window
}

func hold(t *testing.T, keys fyne.KeyModifier) {
	before := heldKeys
	heldKeys = func() fyne.KeyModifier { return keys }
	t.Cleanup(func() { heldKeys = before })
}

// useBackground returns what background work posts to the main goroutine, for the test to run.
func useBackground(t *testing.T) <-chan func() {
	mainLoop := make(chan func(), 8)
	post = func(f func()) { mainLoop <- f }
	SetSynchronous(false)
	t.Cleanup(func() { post = fyne.Do; SetSynchronous(true) })
	return mainLoop
}

func key(w fyne.Focusable, names ...fyne.KeyName) {
	for _, name := range names {
		w.TypedKey(&fyne.KeyEvent{Name: name})
	}
}

func drag(w fyne.Draggable, from, to fyne.Position) {
	w.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y)})
	w.DragEnd()
}

func hasColor(img image.Image, want color.Color) bool {
	for y := range img.Bounds().Dy() {
		for x := range img.Bounds().Dx() {
			if color.NRGBAModel.Convert(img.At(x, y)) == want {
				return true
			}
		}
	}
	return false
}

var twoBars = chart.Bars{Bars: []chart.Bar{{Label: "诗", Value: 2, Ink: chart.Topic(1)}, {Label: "酒", Value: 1}}}

func TestChartViewReportsTapsAndHovers(t *testing.T) {
	view := NewChartView(twoBars)
	var taps []Tap
	view.OnTapped = func(tap Tap) { taps = append(taps, tap) }
	view.OnSecondaryTapped = view.OnTapped
	window := show(t, view, 300, 200)
	test.TapCanvas(window.Canvas(), fyne.NewPos(100, 60))
	test.TapSecondaryAt(view, fyne.NewPos(100, 190))
	if len(taps) != 2 || !taps[0].Found || taps[0].Index != 1 || taps[0].At != fyne.NewPos(100, 60) || taps[1].Found {
		t.Errorf("taps: %+v", taps)
	}
	test.MoveMouse(window.Canvas(), fyne.NewPos(285, 20))
	if box := view.hover.box; view.hover.text != "诗  2" || len(box.Objects) == 0 || box.Position().X+box.Size().Width > 300 || view.Cursor() != desktop.PointerCursor {
		t.Errorf("hover shows %q at %v", view.hover.text, box.Position())
	}
	if view.MouseOut(); len(view.hover.box.Objects) > 0 {
		t.Error("the hover box outstayed the pointer")
	}
}

func TestChartViewFollowsThemeAndScale(t *testing.T) {
	view := NewChartView(twoBars)
	window := show(t, view, 200, 100)
	if !hasColor(window.Canvas().Capture(), chart.Light().Color(chart.Topic(1))) {
		t.Error("no bar in the light colour")
	}
	fyne.CurrentApp().Settings().SetTheme(NewTheme(Dark))
	defer fyne.CurrentApp().Settings().SetTheme(NewTheme(Light))
	window.Canvas().(test.WindowlessCanvas).SetScale(2)
	if !hasColor(window.Canvas().Capture(), chart.Dark().Color(chart.Topic(1))) {
		t.Error("no bar in the dark colour")
	}
	if size := view.picture.image.Bounds().Size(); size != image.Pt(400, 200) {
		t.Errorf("drawn at %v pixels", size)
	}
}

type chartFunc func(width, height float64, theme chart.Theme) *chart.Scene

func (f chartFunc) Layout(width, height float64, theme chart.Theme) *chart.Scene {
	return f(width, height, theme)
}

func TestBackgroundDrawingEndsWithTheLatestChart(t *testing.T) {
	mainLoop := useBackground(t)
	view := NewChartView(chartFunc(func(float64, float64, chart.Theme) *chart.Scene { panic("a faulty chart") }))
	window := show(t, view, 200, 100)
	window.Canvas().Capture()
	(<-mainLoop)()

	var layouts atomic.Int32
	for topic := range 20 {
		view.SetChart(chartFunc(func(width, height float64, theme chart.Theme) *chart.Scene {
			layouts.Add(1)
			return chart.Bars{Bars: []chart.Bar{{Value: 1, Ink: chart.Topic(topic)}}}.Layout(width, height, theme)
		}))
		view.picture.raster.Generator(200, 100)
	}
	(<-mainLoop)()
	if view.tap(&fyne.PointEvent{Position: fyne.NewPos(50, 20)}).Found {
		t.Error("a replaced chart still has hits")
	}
	window.Canvas().Capture()
	(<-mainLoop)()
	if !hasColor(window.Canvas().Capture(), chart.Light().Color(chart.Topic(19))) || layouts.Load() != 2 {
		t.Errorf("after %d layouts, want the last chart after 2", layouts.Load())
	}
}

func TestHeatmapViewZoomsScrollsAndSelects(t *testing.T) {
	view := NewHeatmapView()
	view.SetHeatmap(chart.Heatmap{Rows: 1000, Columns: 20, Value: func(r, c int) float64 { return float64(r + c) }})
	var chosen cell
	view.OnSelected = func(row, column int) { chosen = cell{row, column} }
	window := show(t, view, 600, 400)
	plot := view.plot()
	at := fyne.NewPos(float32(plot.X+0.53*plot.Width), float32(plot.Y+0.2505*plot.Height))
	test.TapCanvas(window.Canvas(), at)
	if chosen != (cell{250, 10}) || window.Canvas().Focused() != view || view.down.Visible() {
		t.Fatalf("chose %v", chosen)
	}
	hold(t, fyne.KeyModifierControl)
	for range 30 {
		view.Scrolled(&fyne.ScrollEvent{PointEvent: fyne.PointEvent{Position: at}, Scrolled: fyne.NewDelta(0, 25)})
	}
	test.TapCanvas(window.Canvas(), at)
	if chosen != (cell{250, 10}) || view.view.Rows > 20 || view.view.Columns > 10 || !view.down.Visible() {
		t.Errorf("zooming moved the cell under the pointer to %v, showing %+v", chosen, view.view)
	}
	before := view.view.Top
	if drag(view, at, at.SubtractXY(0, 10*largestCellHeight)); view.view.Top < before+9.9 || view.view.Top > before+10.1 {
		t.Errorf("a drag of ten rows moved from %v to %v", before, view.view.Top)
	}
	if key(view, fyne.KeyEnd, fyne.KeyDown, fyne.KeyRight); chosen != (cell{999, 11}) || view.view.Top+view.view.Rows < 999.9 {
		t.Errorf("keys chose %v, showing %+v", chosen, view.view)
	}
	if drag(view.down, fyne.NewPos(5, float32(plot.Height)-5), fyne.NewPos(5, 0)); view.view.Top != 0 {
		t.Errorf("the bar left the top at %v", view.view.Top)
	}
	if test.Type(view, "0"); view.view.Rows != 1000 || view.view.Columns != 20 {
		t.Errorf("0 shows %+v", view.view)
	}
}

func TestHeatmapViewKeepsRowNumbersUnderADendrogram(t *testing.T) {
	view := NewHeatmapView()
	view.SetHeatmap(chart.Heatmap{Rows: 3, Columns: 1, Value: func(int, int) float64 { return 1 },
		Merges: []chart.Merge{{Left: 2, Right: 0, Height: 1}, {Left: 3, Right: 1, Height: 2}}})
	show(t, view, 400, 300)
	view.Select(2, 0)
	key(view, fyne.KeyDown)
	if row, _, _ := view.Selected(); row != 0 {
		t.Errorf("below row 2 lies row %d, want 0", row)
	}
}

func TestParagraphTakesTheHeightOfItsLines(t *testing.T) {
	first, second := NewParagraph(strings.Repeat("满纸荒唐言，一把辛酸泪。", 10)), NewParagraph("Below")
	first.Spans = []Span{{Start: 0, End: 3 * 30, Ink: chart.Topic(0)}}
	tapped := false
	second.OnTapped = func() { tapped = true }
	box := container.NewVBox(first, second)
	window := show(t, box, 13*12+12, 400)
	box.Refresh()
	texts, tints := 0, 0
	for _, object := range test.WidgetRenderer(first).Objects() {
		if text, ok := object.(*canvas.Text); ok {
			texts++
			// Fyne's own measure must agree with the one that broke the lines.
			if right := text.Position().X + text.MinSize().Width; right > first.Size().Width || text.Position().Y+text.Size().Height > second.Position().Y {
				t.Errorf("%q leaves its paragraph", text.Text)
			}
		} else {
			tints++
		}
	}
	if texts != 10 || tints != 3 {
		t.Errorf("%d lines and %d tints, want 10 and 3", texts, tints)
	}
	if test.TapCanvas(window.Canvas(), second.Position().AddXY(9, 9)); !tapped {
		t.Error("the tap was lost")
	}
	before := slices.Clone(test.WidgetRenderer(first).Objects())
	if first.Refresh(); !slices.Equal(before, test.WidgetRenderer(first).Objects()) {
		t.Error("laying out again made new objects, which keeps a real window repainting")
	}
	tall := first.MinSize().Height
	first.MaxLines = 2
	if first.Refresh(); first.MinSize().Height > tall/4 || !strings.HasSuffix(first.shown[1], "…") {
		t.Errorf("two lines show %q", first.shown)
	}
}
