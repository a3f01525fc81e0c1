// Package paint draws smooth shapes and text on an opaque image. A shape costs
// as much as the pixels that it touches.
package paint

import (
	"image"
	"image/color"
	"math"

	"github.com/wenmai/wenmai/widgets/internal/typeface"
)

// Point is a position in a canvas's units, with y downwards.
type Point struct{ X, Y float64 }

// Canvas is an image with a unit of length, an origin and a clip.
type Canvas struct {
	Image  *image.RGBA
	scale  float64
	origin Point
	clip   image.Rectangle
	stroke *coverage
}

// On clears an image whose bounds start at zero, and returns a canvas on it
// with scale pixels to a unit.
func On(img *image.RGBA, scale float64, background color.NRGBA) Canvas {
	c := Canvas{Image: img, scale: scale, clip: img.Rect, stroke: &coverage{}}
	background.A = 255
	c.fill(img.Rect, background)
	return c
}

// Moved returns the canvas with its origin at (x, y).
func (c Canvas) Moved(x, y float64) Canvas {
	c.origin = Point{c.origin.X + x, c.origin.Y + y}
	return c
}

// Clipped returns the canvas confined to a rectangle.
func (c Canvas) Clipped(x, y, width, height float64) Canvas {
	c.clip = c.clip.Intersect(c.snap(x, y, width, height))
	return c
}

func (c Canvas) pixel(x, y float64) Point {
	return Point{(x + c.origin.X) * c.scale, (y + c.origin.Y) * c.scale}
}

func round(v float64) int { return int(math.Floor(v + 0.5)) }

func (c Canvas) snap(x, y, width, height float64) image.Rectangle {
	from, to := c.pixel(x, y), c.pixel(x+width, y+height)
	return image.Rect(round(from.X), round(from.Y), round(to.X), round(to.Y))
}

// Rect fills a rectangle with sharp edges, at least a pixel each way.
func (c Canvas) Rect(x, y, width, height float64, ink color.NRGBA) {
	if !(width > 0 && height > 0) {
		return
	}
	r := c.snap(x, y, width, height)
	// Rules of one thickness must look alike wherever they fall.
	if width <= 2 || r.Dx() == 0 {
		r.Max.X = r.Min.X + max(1, int(width*c.scale+0.25))
	}
	if height <= 2 || r.Dy() == 0 {
		r.Max.Y = r.Min.Y + max(1, int(height*c.scale+0.25))
	}
	c.fill(r, ink)
}

// Frame outlines a rectangle on its inner side.
func (c Canvas) Frame(x, y, width, height, thickness float64, ink color.NRGBA) {
	c.Rect(x, y, width, thickness, ink)
	c.Rect(x, y+height-thickness, width, thickness, ink)
	c.Rect(x, y, thickness, height, ink)
	c.Rect(x+width-thickness, y, thickness, height, ink)
}

func (c Canvas) fill(r image.Rectangle, ink color.NRGBA) {
	if r = r.Intersect(c.clip); r.Empty() {
		return
	}
	first := c.Image.Pix[c.Image.PixOffset(r.Min.X, r.Min.Y):][:4*r.Dx()]
	for y := r.Min.Y; y < r.Max.Y; y++ {
		at := c.Image.PixOffset(r.Min.X, y)
		if ink.A == 255 && y > r.Min.Y {
			copy(c.Image.Pix[at:], first)
			continue
		}
		for x := range r.Dx() {
			c.blend(at+4*x, ink, 255)
		}
	}
}

func (c Canvas) blend(at int, ink color.NRGBA, cover uint8) {
	p := c.Image.Pix[at : at+4 : at+4]
	a := uint32(ink.A) * uint32(cover)
	const full = 255 * 255
	if a == full {
		p[0], p[1], p[2], p[3] = ink.R, ink.G, ink.B, 255
		return
	}
	p[0] = uint8((uint32(ink.R)*a + uint32(p[0])*(full-a) + full/2) / full)
	p[1] = uint8((uint32(ink.G)*a + uint32(p[1])*(full-a) + full/2) / full)
	p[2] = uint8((uint32(ink.B)*a + uint32(p[2])*(full-a) + full/2) / full)
}

// Cells fills a rectangle with equal cells, whose opaque colours run row by row.
func (c Canvas) Cells(x, y, width, height float64, columns int, colors []color.NRGBA) {
	rows := len(colors) / columns
	from, to := c.pixel(x, y), c.pixel(x+width, y+height)
	edges := make([]int, columns+1)
	for i := range edges {
		edges[i] = min(max(round(from.X+(to.X-from.X)*float64(i)/float64(columns)), c.clip.Min.X), c.clip.Max.X)
	}
	edge := func(row int) int { return round(from.Y + (to.Y-from.Y)*float64(row)/float64(rows)) }
	for row := range rows {
		top, bottom := max(edge(row), c.clip.Min.Y), min(edge(row+1), c.clip.Max.Y)
		if top >= bottom {
			continue
		}
		line := c.Image.Pix[top*c.Image.Stride:]
		for column, ink := range colors[row*columns:][:columns] {
			for at := 4 * edges[column]; at < 4*edges[column+1]; at += 4 {
				line[at], line[at+1], line[at+2] = ink.R, ink.G, ink.B
			}
		}
		for below := top + 1; below < bottom; below++ {
			copy(c.Image.Pix[below*c.Image.Stride+4*edges[0]:], line[4*edges[0]:4*edges[columns]])
		}
	}
}

// Text draws a line whose baseline starts at (x, y), turned anticlockwise by angle radians.
func (c Canvas) Text(text string, x, y, angle float64, face typeface.Face, ink color.NRGBA) {
	pen := c.pixel(x, y)
	if angle == 0 {
		pen.Y = math.Round(pen.Y)
	}
	face.Size *= c.scale
	sin, cos := math.Sincos(angle)
	for _, char := range text {
		mask, offset := face.Mask(char, pen.X, pen.Y, angle)
		r := mask.Rect.Add(offset).Intersect(c.clip)
		for row := r.Min.Y; row < r.Max.Y; row++ {
			at := c.Image.PixOffset(r.Min.X, row)
			for i, cover := range mask.Pix[mask.PixOffset(r.Min.X-offset.X, row-offset.Y):][:r.Dx()] {
				if cover != 0 {
					c.blend(at+4*i, ink, cover)
				}
			}
		}
		advance := face.Advance(char)
		pen = Point{pen.X + advance*cos, pen.Y - advance*sin}
	}
}
