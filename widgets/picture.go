package widgets

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/wenmai/wenmai/widgets/chart"
)

// picture is a raster whose scene is laid out and drawn in the background, and
// only once it is on screen. The last image stays until the next is ready, and
// changes made meanwhile are drawn together.
type picture struct {
	raster  *canvas.Raster
	theme   func() chart.Theme
	onDrawn func()

	layout  func(width, height, scale float64, theme chart.Theme) *chart.Scene
	version int
	pixels  image.Point // as last painted
	busy    bool

	drawn pictureKey
	scene *chart.Scene
	image image.Image
}

// pictureKey is all that a drawing depends on.
type pictureKey struct {
	version int
	size    fyne.Size
	pixels  image.Point
	theme   chart.Theme
}

func newPicture(theme func() chart.Theme, onDrawn func()) *picture {
	p := &picture{theme: theme, onDrawn: onDrawn}
	p.raster = canvas.NewRaster(func(width, height int) image.Image {
		p.pixels = image.Pt(width, height)
		p.update()
		if p.image == nil {
			return image.NewRGBA(image.Rect(0, 0, 1, 1))
		}
		return p.image
	})
	return p
}

func (p *picture) set(layout func(width, height, scale float64, theme chart.Theme) *chart.Scene) {
	p.layout = layout
	p.version++
	if layout == nil {
		p.scene, p.image = nil, nil
	}
	p.raster.Refresh()
}

func (p *picture) update() {
	key := pictureKey{p.version, p.raster.Size(), p.pixels, p.theme()}
	if p.busy || key == p.drawn || p.layout == nil || key.size.Width < 1 || key.size.Height < 1 {
		return
	}
	p.busy = true
	var scene *chart.Scene
	var drawing image.Image
	layout := p.layout
	inBackground(func() {
		scale := pixelScale(key.pixels.X, key.size.Width)
		scene = layout(float64(key.size.Width), float64(key.size.Height), scale, key.theme)
		if key.pixels.X > 0 && key.pixels.Y > 0 {
			img := image.NewRGBA(image.Rectangle{Max: key.pixels})
			scene.Draw(img, scale)
			drawing = img
		}
	}, func() {
		p.busy = false
		if p.layout != nil {
			p.drawn, p.scene, p.image = key, scene, drawing
			p.onDrawn()
			p.raster.Refresh()
		}
	})
}

// shown returns the scene on screen, or nil.
func (p *picture) shown() *chart.Scene {
	if synchronous.Load() {
		p.update()
	}
	return p.scene
}

// tap describes a point. A scene whose data has been replaced has no hits, as
// its indices might not fit the new data.
func (p *picture) tap(event *fyne.PointEvent, oldestVersion int) Tap {
	tap := Tap{At: event.AbsolutePosition}
	if scene := p.shown(); scene != nil && p.drawn.version >= oldestVersion {
		if hit, ok := scene.HitAt(float64(event.Position.X), float64(event.Position.Y)); ok {
			tap.Hit, tap.Found = hit, true
		}
	}
	return tap
}
