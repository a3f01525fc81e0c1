package decode

import (
	"regexp"
	"strings"
	"unicode"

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
		if ' ' <= r && r < 0x7F || 0x2FE0 <= r && r < 0xF900 || 0xFF00 <= r && r < 0xFFF0 || 0x2010 <= r && r < 0x2028 || r == '\n' || r == '\t' {
			continue
		}
		accents = accents || 0x300 <= r && r < 0x370
		breaksLine := r == '\r' || r == '\v' || r == '\f' || r == 0x85 || r == 0x2028 || r == 0x2029
		if !breaksLine && r != '\u00a0' && !isLookalike(r) && !isInvisible(r) {
			continue
		}
		if kept == 0 {
			out.Grow(len(text))
		}
		out.WriteString(text[kept:i])
		kept = i + len(string(r))
		if r == '\u00a0' {
			out.WriteByte(' ')
		}
		if isLookalike(r) {
			out.WriteString(ordinary(r))
		}
		if breaksLine && (r != '\r' || !strings.HasPrefix(strings.TrimPrefix(text[kept:], "\r"), "\n")) {
			out.WriteByte('\n')
		}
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

func isInvisible(r rune) bool {
	return unicode.IsControl(r) || unicode.Is(unicode.Cf, r) || 0xFE00 <= r && r <= 0xFE0F || 0xE0100 <= r && r <= 0xE01EF
}
