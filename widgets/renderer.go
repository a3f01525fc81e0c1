package widgets

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/wenmai/wenmai/widgets/internal/paint"
)

// renderer serves widgets that arrange and refresh their objects in one step.
type renderer struct {
	widget  fyne.Widget
	objects []fyne.CanvasObject
	minSize func() fyne.Size
	update  func(fyne.Size)
}

func (r *renderer) Destroy()                     {}
func (r *renderer) Layout(size fyne.Size)        { r.update(size) }
func (r *renderer) MinSize() fyne.Size           { return r.minSize() }
func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *renderer) Refresh()                     { r.update(r.widget.Size()) }

func atLeast(width, height float32) func() fyne.Size {
	return func() fyne.Size { return fyne.NewSize(width, height) }
}

func place(object fyne.CanvasObject, x, y, width, height float64) {
	object.Move(fyne.NewPos(float32(x), float32(y)))
	object.Resize(fyne.NewSize(float32(width), float32(height)))
}

// pixelScale returns the pixels to a unit of a raster, without the error that
// comes from its whole number of pixels, so that all rasters share their glyphs.
func pixelScale(pixels int, units float32) float64 {
	scale := float64(pixels) / max(float64(units), 1)
	if round := math.Round(scale*20) / 20; math.Abs(round-scale)*float64(units) <= 1.5 && round > 0 {
		return round
	}
	return max(scale, 0.05)
}

// newPage returns a raster that draw fills on the main goroutine, for content
// that must follow the pointer and is quick to draw.
func newPage(draw func(paint.Canvas)) *canvas.Raster {
	page := &canvas.Raster{ScaleMode: canvas.ImageScalePixels}
	img := &image.RGBA{}
	page.Generator = func(width, height int) image.Image {
		if bounds := image.Rect(0, 0, max(width, 1), max(height, 1)); img.Rect != bounds {
			img = image.NewRGBA(bounds)
		}
		draw(paint.On(img, pixelScale(width, page.Size().Width), ChartTheme().Background))
		return img
	}
	return page
}

func takeFocus(w interface {
	fyne.CanvasObject
	fyne.Focusable
}) {
	if c := fyne.CurrentApp().Driver().CanvasForObject(w); c != nil && c.Focused() != w {
		c.Focus(w)
	}
}

// heldKeys returns the modifiers that are down, which Fyne leaves out of wheel and key events.
var heldKeys = func() fyne.KeyModifier {
	if driver, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok {
		return driver.CurrentKeyModifiers()
	}
	return 0
}

// passOn gives the window a shortcut, which Fyne offers only to the focused widget.
func passOn(from fyne.CanvasObject, shortcut fyne.Shortcut) {
	if window, ok := fyne.CurrentApp().Driver().CanvasForObject(from).(fyne.Shortcutable); ok {
		window.TypedShortcut(shortcut)
	}
}

func clamp[T int | float32 | float64](value, low, high T) T { return max(min(value, high), low) }
