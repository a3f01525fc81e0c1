// Package present holds the forms in which results are shown: tables, figures,
// sections of a report and cited sentences. The window and every export draw the
// same ones, so they cannot differ. It knows nothing of how they were found.
package present

import (
	"slices"
	"strconv"

	"github.com/wenmai/wenmai/app/internal/locale"
)

// Each returns f(0) to f(n−1).
func Each[T any](n int, f func(int) T) []T {
	values := make([]T, n)
	for i := range values {
		values[i] = f(i)
	}
	return values
}

// Exact writes a setting with all its digits.
func Exact(value float64) string { return strconv.FormatFloat(value, 'g', -1, 64) }

// YesNo writes whether something holds.
func YesNo(l locale.Locale, yes bool) string {
	if yes {
		return l.T("Yes")
	}
	return l.T("No")
}

// NonEmpty returns those of some texts that say something.
func NonEmpty(texts ...string) []string {
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}
