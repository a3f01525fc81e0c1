package ui

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/importers/segment"
)

// roughTime tells a duration as precisely as an estimate deserves.
func roughTime(l locale.Locale, d time.Duration) string {
	switch {
	case d < 90*time.Second:
		return l.T("%d s", int(math.Ceil(d.Seconds())))
	case d < 90*time.Minute:
		return l.T("%d min", int(math.Round(d.Minutes())))
	}
	return l.T("%.1f h", d.Hours())
}

func roughBytes(bytes int64) string {
	if megabytes := float64(bytes) / (1 << 20); megabytes < 1000 {
		return fmt.Sprintf("%.0f MB", math.Ceil(megabytes/10)*10)
	}
	return fmt.Sprintf("%.1f GB", float64(bytes)/(1<<30))
}

// matcher finds the words that hold any of the typed ones, in whatever script or case.
func matcher(typed string) func(word string) bool {
	wanted := typedWords(segment.Fold(typed))
	return func(word string) bool {
		if len(wanted) == 0 {
			return true
		}
		word = segment.Fold(word)
		for _, part := range wanted {
			if strings.Contains(word, part) {
				return true
			}
		}
		return false
	}
}

// opening returns a text's first characters on one line.
func opening(text string, characters int) string {
	for i := range text {
		if characters--; characters < 0 {
			text = text[:i] + "…"
			break
		}
	}
	return strings.Join(strings.Fields(text), " ")
}
