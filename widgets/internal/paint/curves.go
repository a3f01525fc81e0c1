package paint

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"
)

// coverage gathers a stroke before it is blended, so that joints are not darker.
type coverage struct {
	amount  []uint8
	touched []int32
}

func toCover(share float64) uint8 { return uint8(255*min(max(share, 0), 1) + 0.5) }

// Line strokes a path with round ends. Dashes alternates lengths on and off; nil is solid.
func (c Canvas) Line(path []Point, width float64, dashes []float64, ink color.NRGBA) {
	if c.stroke.amount == nil {
		c.stroke.amount = make([]uint8, len(c.Image.Pix)/4)
	}
	radius := width * c.scale / 2
	dash, used := 0, 0.0
	for i := 1; i < len(path); i++ {
		from, to := c.pixel(path[i-1].X, path[i-1].Y), c.pixel(path[i].X, path[i].Y)
		if len(dashes) == 0 {
			c.capsule(from, to, radius)
			continue
		}
		length := math.Hypot(to.X-from.X, to.Y-from.Y)
		along := func(distance float64) Point {
			return Point{from.X + (to.X-from.X)*distance/length, from.Y + (to.Y-from.Y)*distance/length}
		}
		for done := 0.0; done < length-1e-9; {
			step := min(dashes[dash]*c.scale-used, length-done)
			if dash%2 == 0 {
				c.capsule(along(done), along(done+step), radius)
			}
			done += step
			if used += step; used >= dashes[dash]*c.scale-1e-9 {
				dash, used = (dash+1)%len(dashes), 0
			}
		}
	}
	for _, at := range c.stroke.touched {
		c.blend(4*int(at), ink, c.stroke.amount[at])
		c.stroke.amount[at] = 0
	}
	c.stroke.touched = c.stroke.touched[:0]
}

// capsule covers the pixels within radius of a segment.
func (c Canvas) capsule(a, b Point, radius float64) {
	dx, dy, reach := b.X-a.X, b.Y-a.Y, radius+1
	squared := max(dx*dx+dy*dy, 1e-12)
	for y := max(int(min(a.Y, b.Y)-reach), c.clip.Min.Y); y < min(int(max(a.Y, b.Y)+reach)+1, c.clip.Max.Y); y++ {
		py := float64(y) + 0.5 - a.Y
		left, right := 0.0, dx
		if math.Abs(dy) > 1 {
			left, right = dx*min(max((py-reach)/dy, 0), 1), dx*min(max((py+reach)/dy, 0), 1)
		}
		for x := max(int(a.X+min(left, right)-reach), c.clip.Min.X); x < min(int(a.X+max(left, right)+reach)+1, c.clip.Max.X); x++ {
			px := float64(x) + 0.5 - a.X
			t := min(max((px*dx+py*dy)/squared, 0), 1)
			ox, oy := px-t*dx, py-t*dy
			cover := toCover(min(radius+0.5-math.Sqrt(ox*ox+oy*oy), 2*radius))
			at := c.Image.PixOffset(x, y) / 4
			if old := c.stroke.amount[at]; cover > old {
				if old == 0 {
					c.stroke.touched = append(c.stroke.touched, int32(at))
				}
				c.stroke.amount[at] = cover
			}
		}
	}
}

// Ring fills the space between two circles; an inner radius of 0 gives a disc.
func (c Canvas) Ring(x, y, inner, outer float64, ink color.NRGBA) {
	centre := c.pixel(x, y)
	r := c.snap(x-outer, y-outer, 2*outer, 2*outer).Inset(-1).Intersect(c.clip)
	for row := r.Min.Y; row < r.Max.Y; row++ {
		for column := r.Min.X; column < r.Max.X; column++ {
			dx, dy := float64(column)+0.5-centre.X, float64(row)+0.5-centre.Y
			distance := math.Sqrt(dx*dx + dy*dy)
			share := outer*c.scale + 0.5 - distance
			if inner > 0 {
				share = min(share, distance+0.5-inner*c.scale)
			}
			if share > 0 {
				c.blend(c.Image.PixOffset(column, row), ink, toCover(share))
			}
		}
	}
}

// Band fills the space between two paths that share their rising x values.
func (c Canvas) Band(upper, lower []Point, ink color.NRGBA) {
	for i := 1; i < len(upper); i++ {
		a, b := c.pixel(upper[i-1].X, upper[i-1].Y), c.pixel(upper[i].X, upper[i].Y)
		lowA, lowB := c.pixel(0, lower[i-1].Y).Y, c.pixel(0, lower[i].Y).Y
		for x := max(round(a.X), c.clip.Min.X); x < min(round(b.X), c.clip.Max.X); x++ {
			t := (float64(x) + 0.5 - a.X) / (b.X - a.X)
			one, other := a.Y+t*(b.Y-a.Y), lowA+t*(lowB-lowA)
			top, bottom := min(one, other), max(one, other)
			for y := max(int(top), c.clip.Min.Y); y < min(int(bottom)+1, c.clip.Max.Y); y++ {
				cover := uint8(255)
				if row := float64(y); row < top || row+1 > bottom {
					cover = toCover(min(row+1, bottom) - max(row, top))
				}
				c.blend(c.Image.PixOffset(x, y), ink, cover)
			}
		}
	}
}

// Polygon fills a small shape.
func (c Canvas) Polygon(corners []Point, ink color.NRGBA) {
	var bounds image.Rectangle
	for _, corner := range corners {
		bounds = bounds.Union(c.snap(corner.X, corner.Y, 0, 0).Inset(-1))
	}
	if bounds = bounds.Intersect(c.clip); bounds.Empty() {
		return
	}
	outline := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	pen := outline.MoveTo
	for _, corner := range corners {
		p := c.pixel(corner.X, corner.Y)
		pen(float32(p.X)-float32(bounds.Min.X), float32(p.Y)-float32(bounds.Min.Y))
		pen = outline.LineTo
	}
	outline.ClosePath()
	outline.Draw(c.Image, bounds, image.NewUniform(ink), image.Point{})
}
