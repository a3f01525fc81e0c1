package ui

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/importers/segment"
	"github.com/wenmai/wenmai/widgets/chart"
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

// alignedNumber writes a matrix's cell to the decimals that give its largest five
// digits. With as many digits each, the smallest weights would look the longest.
func alignedNumber(value, largest float64) string {
	if value == 0 || largest == 0 {
		return chart.Number(value)
	}
	decimals := max(0, 4-int(math.Floor(math.Log10(largest))))
	return strings.Replace(strconv.FormatFloat(value, 'f', decimals, 64), "-", "−", 1)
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
