package kit

import (
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// typedNumbers reads numbers between commas or spaces, as a Chinese keyboard types them too.
func typedNumbers(text string) ([]float64, bool) {
	var numbers []float64
	for _, field := range TypedWords(strings.ReplaceAll(text, "。", ".")) {
		number, err := strconv.ParseFloat(width.Narrow.String(field), 64)
		if err != nil {
			return nil, false
		}
		numbers = append(numbers, number)
	}
	return numbers, true
}

// TypedCount reads a whole number above zero. Nothing typed counts as 0.
func TypedCount(text string) (int, bool) {
	text = strings.TrimSpace(width.Narrow.String(text))
	if text == "" {
		return 0, true
	}
	count, err := strconv.Atoi(text)
	return count, err == nil && count > 0
}

// TypedWords splits a line at spaces and at the marks that people list words with.
func TypedWords(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t　,，、;；", r) })
}

// NumberOrBlank writes a count as TypedCount reads it: 0 is blank.
func NumberOrBlank(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}
