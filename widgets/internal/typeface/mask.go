package typeface

import (
	"image"
	"math"
	"sync"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

const (
	subpixels     = 4       // positions between two pixels at which a glyph is drawn
	maskCacheSize = 8 << 20 // bytes
)

type maskKey struct {
	glyph       *glyph
	size, angle float64
	x, y        int // in subpixels
}

var masks struct {
	sync.RWMutex
	byKey map[maskKey]*image.Alpha
	bytes int
}

// Mask returns the coverage of a character whose baseline starts at pixel
// (x, y), turned anticlockwise by angle radians, and the offset at which the
// mask belongs. The mask is shared and must not be changed.
func (f Face) Mask(char rune, x, y, angle float64) (*image.Alpha, image.Point) {
	x, y = math.Round(x*subpixels)/subpixels, math.Round(y*subpixels)/subpixels
	offset := image.Pt(int(math.Floor(x)), int(math.Floor(y)))
	key := maskKey{lookUp(char, f.Bold), f.Size, angle,
		int((x - float64(offset.X)) * subpixels), int((y - float64(offset.Y)) * subpixels)}
	masks.RLock()
	mask := masks.byKey[key]
	masks.RUnlock()
	if mask != nil {
		return mask, offset
	}
	mask = rasterise(key)
	masks.Lock()
	defer masks.Unlock()
	if masks.byKey == nil || masks.bytes > maskCacheSize {
		masks.byKey, masks.bytes = map[maskKey]*image.Alpha{}, 0
	}
	masks.byKey[key] = mask
	masks.bytes += len(mask.Pix) + 128
	return mask, offset
}

func rasterise(key maskKey) *image.Alpha {
	if key.glyph.font == nil {
		return &image.Alpha{}
	}
	buffer := buffers.Get().(*sfnt.Buffer)
	defer buffers.Put(buffer)
	segments, err := key.glyph.font.LoadGlyph(buffer, key.glyph.index, fixed.I(unitsPerEm), nil)
	if err != nil || len(segments) == 0 {
		return &image.Alpha{}
	}
	sin, cos := math.Sincos(key.angle)
	var bounds image.Rectangle
	place := func(p fixed.Point26_6) (float32, float32) {
		x, y := ems(p.X)*key.size, ems(p.Y)*key.size
		return float32(x*cos + y*sin + float64(key.x)/subpixels - float64(bounds.Min.X)),
			float32(y*cos - x*sin + float64(key.y)/subpixels - float64(bounds.Min.Y))
	}
	box := segments.Bounds()
	var reach image.Rectangle
	for _, corner := range []fixed.Point26_6{box.Min, box.Max, {X: box.Min.X, Y: box.Max.Y}, {X: box.Max.X, Y: box.Min.Y}} {
		x, y := place(corner)
		left, top := int(math.Floor(float64(x))), int(math.Floor(float64(y)))
		reach = reach.Union(image.Rect(left, top, left+1, top+1))
	}
	bounds = reach

	outline := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, segment := range segments {
		ax, ay := place(segment.Args[0])
		bx, by := place(segment.Args[1])
		cx, cy := place(segment.Args[2])
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			outline.MoveTo(ax, ay)
		case sfnt.SegmentOpLineTo:
			outline.LineTo(ax, ay)
		case sfnt.SegmentOpQuadTo:
			outline.QuadTo(ax, ay, bx, by)
		case sfnt.SegmentOpCubeTo:
			outline.CubeTo(ax, ay, bx, by, cx, cy)
		}
	}
	mask := image.NewAlpha(outline.Bounds())
	outline.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = bounds
	return mask
}
