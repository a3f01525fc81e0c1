package typeface

import (
	"bytes"
	"slices"
	"testing"
	"unicode"

	"github.com/go-text/typesetting/fontscan"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

func TestBothWeightsCoverGBKAndBig5(t *testing.T) {
	wanted := []rune("▸▾✓⚠●○①②③αβθφ←→−…“”’·，。《》")
	add := func(e encoding.Encoding, firstLead, lastLead int) {
		for code := firstLead << 8; code < (lastLead+1)<<8; code++ {
			text, _ := e.NewDecoder().Bytes([]byte{byte(code >> 8), byte(code)})
			// Go's GBK is GB 18030's two-byte part, which adds a few rarer characters.
			if char := []rune(string(text))[0]; unicode.Is(unicode.Unified_Ideograph, char) && char >= 0x4E00 && char <= 0x9FA5 {
				wanted = append(wanted, char)
			}
		}
	}
	add(simplifiedchinese.GBK, 0x81, 0xFE)
	add(traditionalchinese.Big5, 0xA4, 0xF9)
	if len(wanted) < 33_000 {
		t.Fatalf("only %d characters to check", len(wanted))
	}
	var buffer sfnt.Buffer
	for weight, f := range fonts()[:2] {
		for _, char := range wanted {
			if index, err := f.GlyphIndex(&buffer, char); err != nil || index == 0 {
				t.Fatalf("font %d lacks %c", weight, char)
			}
		}
	}
}

func TestChineseGlyphsAreReallyDrawn(t *testing.T) {
	for _, face := range []Face{{Size: 40}, {Size: 40, Bold: true}} {
		// 一, 二 and 三 cross a line down their middle once, twice and three times.
		for strokes, char := range []rune("一二三") {
			mask, _ := face.Mask(char, 0, 0, 0)
			crossed := 0
			for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
				if mask.AlphaAt(20, y).A > 127 && mask.AlphaAt(20, y-1).A <= 127 {
					crossed++
				}
			}
			if crossed != strokes+1 {
				t.Errorf("%c has %d strokes", char, crossed)
			}
		}
		missing, _ := face.Mask(0x10FFFD, 0, 0, 0)
		for _, char := range "梦夢㗖č▸" {
			if mask, _ := face.Mask(char, 0, 0, 0); len(mask.Pix) == 0 || bytes.Equal(mask.Pix, missing.Pix) {
				t.Errorf("%c is not drawn", char)
			}
		}
	}
}

func TestFitCutsWithAnEllipsis(t *testing.T) {
	for width, want := range map[float64]string{50: "红楼梦全本", 49: "红楼梦…", 10: "…", 5: ""} {
		if got := (Face{Size: 10}).Fit("红楼梦全本", width); got != want {
			t.Errorf("at width %v: got %q, want %q", width, got, want)
		}
	}
}

func TestASystemFontDrawsWhatOursLacks(t *testing.T) {
	const rare = '𠮷'
	if !slices.ContainsFunc(installed(), func(f fontscan.Footprint) bool { return f.Runes.Contains(rare) }) {
		t.Skipf("no font of this system has %c", rare)
	}
	for _, face := range []Face{{Size: 40}, {Size: 40, Bold: true}} {
		missing, _ := face.Mask(0x10FFFD, 0, 0, 0)
		mask, _ := face.Mask(rare, 0, 0, 0)
		if len(mask.Pix) == 0 || bytes.Equal(mask.Pix, missing.Pix) || face.Advance(rare) != 40 {
			t.Errorf("%c is not drawn an em wide", rare)
		}
	}
}
