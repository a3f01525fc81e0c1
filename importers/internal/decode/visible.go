package decode

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// colourCode is what a terminal leaves in text that is copied from it.
var colourCode = regexp.MustCompile(`\x1b\[[\d;]*m`)

// Visible makes every line end "\n", and drops byte-order marks, soft hyphens,
// zero-width and control characters. Tabs stay, a no-break space becomes a
// plain one, and accents that are stored apart are joined to their letters.
// What PDFs leave in place of ordinary letters becomes those letters.
func Visible(text string) string {
	if strings.Contains(text, "\x1b[") {
		text = colourCode.ReplaceAllString(text, "")
	}
	var out strings.Builder
	kept, accents := 0, false
	for i, r := range text {
		if isPlain(r) {
			continue
		}
		accents = accents || 0x300 <= r && r < 0x370
		end := i + utf8.RuneLen(r)
		shown, changes := shownAs(r, text[min(end, len(text)):])
		if !changes {
			continue
		}
		if kept == 0 {
			out.Grow(len(text))
		}
		out.WriteString(text[kept:i])
		out.WriteString(shown)
		kept = end
	}
	if kept > 0 {
		out.WriteString(text[kept:])
		text = out.String()
	}
	if accents {
		return norm.NFC.String(text)
	}
	return text
}

// isPlain spares the commonest characters a closer look.
func isPlain(r rune) bool {
	return ' ' <= r && r < 0x7F || 0x2FE0 <= r && r < 0xF900 || 0xFF00 <= r && r < 0xFFF0 || 0x2010 <= r && r < 0x2028 || r == '\n' || r == '\t'
}

// shownAs returns what takes a character's place, given the text after it.
func shownAs(r rune, after string) (shown string, changes bool) {
	switch {
	case r == '\r' && strings.HasPrefix(strings.TrimPrefix(after, "\r"), "\n"):
		return "", true
	case r == '\r' || r == '\v' || r == '\f' || r == 0x85 || r == 0x2028 || r == 0x2029:
		return "\n", true
	case r == '\u00a0':
		return " ", true
	case isLookalike(r):
		return ordinary(r), true
	}
	return "", isInvisible(r)
}

func isInvisible(r rune) bool {
	return unicode.IsControl(r) || unicode.Is(unicode.Cf, r) || 0xFE00 <= r && r <= 0xFE0F || 0xE0100 <= r && r <= 0xE01EF
}
