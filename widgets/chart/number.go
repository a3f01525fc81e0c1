package chart

import (
	"math"
	"strconv"
	"strings"
)

// Number writes a value to three significant digits, or whole with thousands
// separated from 100 upwards.
func Number(value float64) string {
	size := math.Abs(value)
	var text string
	switch {
	case !finite(value):
		return "–"
	case size == 0:
		return "0"
	case size >= 1e15 || size < 1e-5:
		text = strconv.FormatFloat(size, 'g', 3, 64)
	case size >= 100:
		text = strconv.FormatFloat(size, 'f', 0, 64)
		for i := len(text) - 3; i > 0; i -= 3 {
			text = text[:i] + "," + text[i:]
		}
	default:
		text = strconv.FormatFloat(size, 'f', 2-int(math.Floor(math.Log10(size))), 64)
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	if value < 0 {
		return "−" + text
	}
	return text
}

// Percent writes a fraction as a percentage: 0.062 is "6.2%".
func Percent(value float64) string {
	if !finite(value) {
		return Number(value)
	}
	switch value *= 100; {
	case math.Abs(value) >= 1:
		value = math.Round(value*10) / 10
	case math.Abs(value) >= 0.1:
		value = math.Round(value*100) / 100
	default:
		value = math.Round(value*1000) / 1000
	}
	return Number(value) + "%"
}
