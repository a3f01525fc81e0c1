// Package typeface measures and rasterises the bundled font, and a system font
// for a character that it lacks. All of it is safe for concurrent use.
package typeface

import (
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/wenmai/wenmai/assets"
)

// Ellipsis ends text that was cut short.
const Ellipsis = "…"

// Middle is how far the middle of a Han character lies above the baseline, in ems.
const Middle = 0.37

const unitsPerEm = 1000

// Face is a size and weight of the font.
type Face struct {
	Size float64
	Bold bool
}

// fonts holds bold, regular, and a last resort for accented Latin letters.
var fonts = sync.OnceValue(func() []*sfnt.Font {
	var parsed []*sfnt.Font
	for _, data := range [][]byte{assets.BoldFont(), assets.RegularFont(), goregular.TTF} {
		f, err := sfnt.Parse(data)
		if err != nil {
			panic("a built-in font is damaged: " + err.Error())
		}
		parsed = append(parsed, f)
	}
	return parsed
})

// glyph is a character in one weight. Lengths are in ems, with y downwards.
type glyph struct {
	font        *sfnt.Font
	index       sfnt.GlyphIndex
	advance     float64
	top, bottom float64
}

type glyphKey struct {
	char rune
	bold bool
}

var (
	glyphsLock sync.RWMutex
	glyphs     = map[glyphKey]*glyph{}
	buffers    = sync.Pool{New: func() any { return new(sfnt.Buffer) }}
)

func lookUp(char rune, bold bool) *glyph {
	key := glyphKey{char, bold}
	glyphsLock.RLock()
	g := glyphs[key]
	glyphsLock.RUnlock()
	if g == nil {
		g = load(char, bold)
		glyphsLock.Lock()
		glyphs[key] = g
		glyphsLock.Unlock()
	}
	return g
}

func load(char rune, bold bool) *glyph {
	if unicode.In(char, unicode.Cf, unicode.Variation_Selector) {
		return &glyph{}
	}
	buffer := buffers.Get().(*sfnt.Buffer)
	defer buffers.Put(buffer)
	candidates := fonts()
	if !bold {
		candidates = candidates[1:]
	}
	g := &glyph{font: candidates[0]} // Glyph 0 is the box for a missing character.
	for _, f := range candidates {
		if index, err := f.GlyphIndex(buffer, char); err == nil && index != 0 {
			g.font, g.index = f, index
			break
		}
	}
	if g.index == 0 && char != ' ' && (unicode.IsSpace(char) || unicode.IsControl(char)) {
		return load(' ', bold)
	}
	if g.index == 0 {
		if f, index := systemGlyph(buffer, char, bold); f != nil {
			g.font, g.index = f, index
		}
	}
	bounds, advance, err := g.font.GlyphBounds(buffer, g.index, fixed.I(unitsPerEm), font.HintingNone)
	if err != nil {
		return &glyph{advance: 1}
	}
	g.advance, g.top, g.bottom = ems(advance), ems(bounds.Min.Y), ems(bounds.Max.Y)
	return g
}

func ems(length fixed.Int26_6) float64 { return float64(length) / 64 / unitsPerEm }

// Advance returns the width of one character.
func (f Face) Advance(char rune) float64 { return lookUp(char, f.Bold).advance * f.Size }

// Width returns the width of a line of text.
func (f Face) Width(text string) float64 {
	width := 0.0
	for _, char := range text {
		width += f.Advance(char)
	}
	return width
}

// Extent returns how far the ink of text reaches above and below the baseline.
func (f Face) Extent(text string) (above, below float64) {
	for _, char := range text {
		g := lookUp(char, f.Bold)
		above, below = max(above, -g.top), max(below, g.bottom)
	}
	return above * f.Size, below * f.Size
}

// Trail ends text with an ellipsis, in place of any space or separating dot.
func Trail(text string) string { return strings.TrimRight(text, " \u3000·") + Ellipsis }

// Fit returns text, cut short with an ellipsis if it is wider than width.
func (f Face) Fit(text string, width float64) string {
	room := width - f.Width(Ellipsis)
	used, cut := 0.0, 0
	for i, char := range text {
		if used <= room {
			cut = i
		}
		if used += f.Advance(char); used > width+1e-6 {
			if room < 0 {
				return ""
			}
			return Trail(text[:cut])
		}
	}
	return text
}
