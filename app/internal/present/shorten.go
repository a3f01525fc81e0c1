package present

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wenmai/wenmai/importers/segment"
)

// halfWidths is how wide a character is, in halves of a Chinese one.
func halfWidths(r rune) int {
	if r >= '\u2E80' {
		return 2
	}
	return 1
}

// splitsWord reports whether cutting a text at a byte would cut a word of a spaced script.
func splitsWord(text string, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(text[at:])
	return unicode.IsLetter(before) && unicode.IsLetter(after) && !segment.IsHan(before) && !segment.IsHan(after)
}

// Reach returns how many of a text's first bytes fill a width.
func Reach(text string, width int) int {
	used := 0
	for i, r := range text {
		used += halfWidths(r)
		if used > 2*width {
			if space := strings.LastIndexAny(text[:i], " \n"); space > 0 && splitsWord(text, i) {
				return space
			}
			return i
		}
	}
	return len(text)
}

// OneLine joins paragraphs with spaces.
func OneLine(text string) string { return strings.ReplaceAll(text, "\n", " ") }

// Shorten returns the start of a text on one line, about as wide as so many Chinese characters, and keeps words whole.
func Shorten(text string, width int) string {
	text = strings.TrimSpace(text)
	if end := Reach(text, width); end < len(text) {
		return OneLine(strings.TrimSpace(text[:end])) + "…"
	}
	return OneLine(text)
}

// Ending returns as much of a text's end as fills a width.
func Ending(text string, width int) string {
	start := len(text)
	for used := 0; start > 0 && used < 2*width; {
		r, size := utf8.DecodeLastRuneInString(text[:start])
		start, used = start-size, used+halfWidths(r)
	}
	if space := strings.IndexAny(text[start:], " \n"); space >= 0 && splitsWord(text, start) {
		start += space + 1
	}
	return OneLine(text[start:])
}
