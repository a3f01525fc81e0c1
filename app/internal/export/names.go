package export

import (
	"fmt"
	"strings"
	"unicode/utf16"
)

// names hands out names that differ whatever their letter case, as Excel's
// sheets and most systems' files must.
type names map[string]bool

// take returns name, cut to limit UTF-16 units, and numbered if it is taken.
func (taken names) take(name string, limit int) string {
	for n := 1; ; n++ {
		suffix := ""
		if n > 1 {
			suffix = fmt.Sprintf(" (%d)", n)
		}
		unique := cut(name, limit-len(suffix)) + suffix
		if key := strings.ToLower(unique); !taken[key] {
			taken[key] = true
			return unique
		}
	}
}

// cut returns as much of text as fits in limit UTF-16 units, which is how Excel counts.
func cut(text string, limit int) string {
	for at, r := range text {
		limit -= utf16.RuneLen(r)
		if limit < 0 {
			return text[:at]
		}
	}
	return text
}
