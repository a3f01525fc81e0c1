package kit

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

// RoughTime tells a duration as precisely as an estimate deserves.
func RoughTime(l locale.Locale, d time.Duration) string {
	switch {
	case d < 90*time.Second:
		return l.T("%d s", int(math.Ceil(d.Seconds())))
	case d < 90*time.Minute:
		return l.T("%d min", int(math.Round(d.Minutes())))
	}
	return l.T("%.1f h", d.Hours())
}

// RoughBytes tells a size as precisely as an estimate deserves.
func RoughBytes(bytes int64) string {
	megabytes := float64(bytes) / (1 << 20)
	if megabytes < 1000 {
		return fmt.Sprintf("%.0f MB", math.Ceil(megabytes/10)*10)
	}
	return fmt.Sprintf("%.1f GB", float64(bytes)/(1<<30))
}

// Matcher finds the words that hold any of the typed ones, in whatever script or case.
func Matcher(typed string) func(word string) bool {
	wanted := TypedWords(segment.Fold(typed))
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

// AlignedNumber writes a matrix's cell to the decimals that give its largest five
// digits. With as many digits each, the smallest weights would look the longest.
func AlignedNumber(value, largest float64) string {
	if value == 0 || largest == 0 {
		return chart.Number(value)
	}
	decimals := max(0, 4-int(math.Floor(math.Log10(largest))))
	return strings.Replace(strconv.FormatFloat(value, 'f', decimals, 64), "-", "−", 1)
}

// Opening returns a text's first characters on one line.
func Opening(text string, characters int) string {
	for i := range text {
		characters--
		if characters < 0 {
			text = text[:i] + "…"
			break
		}
	}
	return strings.Join(strings.Fields(text), " ")
}
