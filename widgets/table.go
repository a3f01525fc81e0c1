package widgets

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"math"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/wenmai/wenmai/widgets/chart"
)

// Table describes the content of a [Grid]. Only Header and Text are required.
// A large sort or copy calls the functions in the background.
type Table struct {
	Rows, Columns int
	Header        func(column int) string
	Text          func(row, column int) string
	// Value gives the number by which a cell sorts, or NaN. A column with no
	// numbers sorts by its text, Chinese by pinyin.
	Value func(row, column int) float64
	// Copy gives a cell's text for the clipboard, such as a number in full; by default Text.
	Copy func(row, column int) string
	// Shade colours a cell, from 0 for none to 1, or to -1 if Diverging.
	Shade     func(row, column int) float64
	Diverging bool
	// HeaderInk puts a chip of colour in a header; 0 gives none.
	HeaderInk func(column int) chart.Ink
	// FitWidth narrows the widest columns so that none is out of view.
	FitWidth bool
}

func (t Table) align(column int) fyne.TextAlign {
	if column > 0 && t.numeric(column) {
		return fyne.TextAlignTrailing
	}
	return fyne.TextAlignLeading
}

// numeric judges a column by its first rows.
func (t Table) numeric(column int) bool {
	for row := 0; t.Value != nil && row < min(t.Rows, 50); row++ {
		if !math.IsNaN(t.Value(row, column)) {
			return true
		}
	}
	return false
}

func (t Table) unsorted() []int32 {
	order := make([]int32, t.Rows)
	for row := range order {
		order[row] = int32(row)
	}
	return order
}

// sorted returns all rows in the order of a column. Ties keep the table's
// order, and missing numbers come last either way.
func (t Table) sorted(column int, descending bool) []int32 {
	type entry struct {
		value float64
		row   int32
	}
	sign := 1
	if descending {
		sign = -1
	}
	entries, missing := make([]entry, 0, t.Rows), []int32(nil)
	for row := range t.Rows {
		value := math.NaN()
		if t.Value != nil {
			value = t.Value(row, column)
		}
		if math.IsNaN(value) {
			missing = append(missing, int32(row))
		} else {
			entries = append(entries, entry{float64(sign) * value, int32(row)})
		}
	}
	if len(entries) == 0 {
		collator, buffer, keys := collate.New(language.Chinese, collate.Numeric), &collate.Buffer{}, make([][]byte, t.Rows)
		for row := range keys {
			keys[row] = collator.KeyFromString(buffer, t.Text(row, column))
		}
		slices.SortFunc(missing, func(a, b int32) int { return cmp.Or(sign*bytes.Compare(keys[a], keys[b]), int(a-b)) })
		return missing
	}
	slices.SortFunc(entries, func(a, b entry) int {
		switch {
		case a.value < b.value:
			return -1
		case a.value > b.value:
			return 1
		}
		return int(a.row - b.row)
	})
	order := make([]int32, 0, t.Rows)
	for _, e := range entries {
		order = append(order, e.row)
	}
	return append(order, missing...)
}

// tabSeparated returns columns first to last of some rows, as a spreadsheet pastes them.
func (t Table) tabSeparated(rows []int32, first, last int, header bool) string {
	var text strings.Builder
	out := csv.NewWriter(&text)
	out.Comma = '\t'
	record := make([]string, last-first+1)
	write := func(field func(column int) string) {
		for i := range record {
			record[i] = inert(field(first + i))
		}
		_ = out.Write(record) // A Builder never fails.
	}
	if header {
		write(t.Header)
	}
	content := t.Text
	if t.Copy != nil {
		content = t.Copy
	}
	for _, row := range rows {
		write(func(column int) string { return content(int(row), column) })
	}
	out.Flush()
	return strings.TrimSuffix(text.String(), "\n")
}

// inert keeps a spreadsheet from taking text for a formula, or a number with a
// typographic minus for text.
func inert(field string) string {
	plain := field
	if rest, ok := strings.CutPrefix(field, "−"); ok {
		plain = "-" + rest
	}
	if plain == "" || !strings.ContainsRune("=+-@", rune(plain[0])) {
		return field
	}
	if _, err := strconv.ParseFloat(strings.ReplaceAll(strings.TrimSuffix(plain, "%"), ",", ""), 64); err == nil {
		return plain
	}
	if plain != field {
		return field
	}
	return "'" + field
}
