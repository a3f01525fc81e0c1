package decode

import (
	"strings"
	"unicode"
)

// Visible makes every line end "\n", and drops byte-order marks, soft hyphens,
// zero-width and control characters. Tabs stay.
func Visible(text string) string {
	var out strings.Builder
	kept := 0
	for i, r := range text {
		if ' ' <= r && r < 0x7F || 0x2070 <= r && r < 0xFE00 || r == '\n' || r == '\t' {
			continue
		}
		breaksLine := r == '\r' || r == '\v' || r == '\f' || r == 0x85 || r == 0x2028 || r == 0x2029
		if !breaksLine && !isInvisible(r) {
			continue
		}
		if kept == 0 {
			out.Grow(len(text))
		}
		out.WriteString(text[kept:i])
		kept = i + len(string(r))
		if breaksLine && (r != '\r' || !strings.HasPrefix(strings.TrimPrefix(text[kept:], "\r"), "\n")) {
			out.WriteByte('\n')
		}
	}
	if kept == 0 {
		return text
	}
	out.WriteString(text[kept:])
	return out.String()
}

func isInvisible(r rune) bool {
	return unicode.IsControl(r) || unicode.Is(unicode.Cf, r) || 0xFE00 <= r && r <= 0xFE0F || 0xE0100 <= r && r <= 0xE01EF
}
