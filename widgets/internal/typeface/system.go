package typeface

import (
	"cmp"
	"io"
	"log"
	"os"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// installed lists the system's fonts, the likest to ours first. They are looked
// for only when a character is missing, in the index that Fyne keeps too.
var installed = sync.OnceValue(func() []fontscan.Footprint {
	found, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), "") // With none, the character is drawn as a box.
	// macOS's last resort has a box for every character.
	found = slices.DeleteFunc(found, func(f fontscan.Footprint) bool { return strings.Contains(f.Family, "lastresort") })
	slices.SortFunc(found, func(a, b fontscan.Footprint) int {
		return cmp.Or(cmp.Compare(unlikeness(a), unlikeness(b)), cmp.Compare(a.Location.File, b.Location.File), cmp.Compare(a.Location.Index, b.Location.Index))
	})
	return found
})

// likeFamilies draw characters as mainland China does. fontscan spells them in lower case, without spaces.
var likeFamilies = []string{"notosanscjksc", "sourcehansanssc", "microsoftyahei", "pingfangsc", "simsun", "simsun-extb"}

func unlikeness(f fontscan.Footprint) int {
	rank := slices.Index(likeFamilies, f.Family)
	if rank < 0 {
		rank = len(likeFamilies)
	}
	if f.Aspect.Style != font.StyleNormal {
		rank += len(likeFamilies)
	}
	return rank
}

var systemFonts struct {
	sync.Mutex
	opened map[fontscan.Location]*sfnt.Font
}

// systemGlyph finds a character in the system's fonts, in the wanted weight if
// there is one. The font is nil if none has an outline for it.
func systemGlyph(buffer *sfnt.Buffer, char rune, bold bool) (*sfnt.Font, sfnt.GlyphIndex) {
	// Each font has its own idea of a private-use character.
	if unicode.Is(unicode.Co, char) || unicode.IsSpace(char) {
		return nil, 0
	}
	for _, anyWeight := range []bool{false, true} {
		for _, footprint := range installed() {
			if !footprint.Runes.Contains(char) || !anyWeight && bold != (footprint.Aspect.Weight >= font.WeightSemibold) {
				continue
			}
			f := openFont(footprint.Location)
			if index := outlineOf(f, buffer, char); index != 0 {
				return f, index
			}
		}
	}
	return nil, 0
}

// outlineOf is 0 for a glyph that is only a picture, as emoji are.
func outlineOf(f *sfnt.Font, buffer *sfnt.Buffer, char rune) sfnt.GlyphIndex {
	if f == nil {
		return 0
	}
	index, _ := f.GlyphIndex(buffer, char)
	segments, err := f.LoadGlyph(buffer, index, fixed.I(unitsPerEm), nil)
	if err != nil || len(segments) == 0 {
		return 0
	}
	return index
}

// openFont returns nil for a font that cannot be read. The file stays open, as glyphs are read when they are drawn.
func openFont(location fontscan.Location) *sfnt.Font {
	systemFonts.Lock()
	defer systemFonts.Unlock()
	if f, tried := systemFonts.opened[location]; tried {
		return f
	}
	if systemFonts.opened == nil {
		systemFonts.opened = map[fontscan.Location]*sfnt.Font{}
	}
	systemFonts.opened[location] = nil
	file, err := os.Open(location.File)
	if err != nil {
		return nil
	}
	collection, err := sfnt.ParseCollectionReaderAt(file)
	if err == nil {
		systemFonts.opened[location], err = collection.Font(int(location.Index))
	}
	if err != nil {
		file.Close()
	}
	return systemFonts.opened[location]
}
