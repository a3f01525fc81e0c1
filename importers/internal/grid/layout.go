package grid

import (
	"slices"
	"strings"

	"github.com/wenmai/wenmai/importers/internal/prose"
)

// Layout is a sheet parted into titles, a header and a body.
type Layout struct {
	Sheet Sheet
	// Titles are the rows above the table. Header is nil if there is none.
	Titles [][]string
	Header []string
	// Body has no empty rows; Lines gives each one's index in the sheet.
	Body  [][]string
	Lines []int
}

// How far down the header may stand, and how many rows are enough to judge a column by.
const (
	deepestHeader = 10
	sampleRows    = 500
)

// Lay finds where a sheet's table starts. Whether its first row is a header is
// left to the caller, who then calls TakeHeader.
func Lay(sheet Sheet) *Layout {
	l := &Layout{Sheet: sheet}
	for i, row := range sheet.Rows {
		if len(row) > 0 {
			l.Body, l.Lines = append(l.Body, row), append(l.Lines, i)
		}
	}
	top := l.top()
	l.Titles, l.Body, l.Lines = l.Body[:top], l.Body[top:], l.Lines[top:]
	return l
}

// top counts the rows above the table.
func (l *Layout) top() int {
	if len(l.Body) < 2 {
		return 0
	}
	var counts []int
	for _, row := range l.Body[:min(len(l.Body), sampleRows)] {
		counts = append(counts, len(Filled(row)))
	}
	usual := slices.Sorted(slices.Values(counts))[len(counts)/2]
	blankBelow := func(i int) bool { return l.Lines[i+1] > l.Lines[i]+1 }
	reach := min(len(l.Body)-1, deepestHeader)

	// Above a row of known names, anything that is set apart is a title.
	for i := reach - 1; i > 0; i-- {
		if !l.isKnownHeader(i, usual) {
			continue
		}
		apart := blankBelow(i-1) && !blankBelow(i) || RoleOf(Filled(l.Body[i])[0]) == StopWords && i <= 3
		// A row of group names may stand right above, but never rows of data.
		wider := counts[i] > 1 && !slices.ContainsFunc(counts[:i-1], func(count int) bool { return count > 2 && count >= counts[i] }) &&
			(i == 1 || !l.isKnownHeader(0, usual) || counts[0] < counts[i])
		if apart || wider || !slices.ContainsFunc(l.Body[:i], func(row []string) bool { return !isCaption(Filled(row)[0]) }) {
			return i
		}
	}
	top := 0
	for i := range reach {
		first := Filled(l.Body[i])[0]
		narrow := counts[i] == 1 && usual > 1 && len(first) < 200
		long := prose.Width(first) > 3*prose.Width(Filled(l.Body[i+1])[0])+8
		switch {
		case l.isKnownHeader(i, usual) && !narrow:
			return top
		case counts[i] > max(usual-1, 1) && !strings.HasSuffix(first, ":"):
			return top
		case isCaption(first) && (narrow || blankBelow(i) || RoleOf(first) == StopWords || first[0] == '#'),
			blankBelow(i) && i+2 < len(l.Lines) && !blankBelow(i+1) && (narrow || long && len(first) < 200 && !prose.IsClosed(first)):
			top = i + 1
		case !isCaption(first):
			return top
		}
	}
	return top
}

// isKnownHeader reports whether half of row i's cells are names that columns often have.
func (l *Layout) isKnownHeader(i, usualCells int) bool {
	cells := Filled(l.Body[i])
	if len(cells) == 1 {
		return usualCells <= 2 && RoleOf(cells[0]).isContent() && (usualCells == 1 || l.Body[i][0] == "")
	}
	known := 0
	for _, cell := range cells[:min(len(cells), 100)] {
		if RoleOf(cell) != Unknown {
			known++
		}
	}
	// In a grid of words, "no" and "name" are words.
	named := slices.ContainsFunc(cells[:min(len(cells), 100)], func(cell string) bool { return RoleOf(cell).isContent() })
	return known*2 >= len(cells) && (named || i == 0 && known >= 2) || i == 0 && named && len(cells) <= 4
}

// HasPlainHeader reports whether the first row is a header beyond doubt: it has
// several known names, or words above a column of numbers.
func (l *Layout) HasPlainHeader() bool {
	if len(l.Body) == 0 {
		return false
	}
	if len(Filled(l.Body[0])) > 1 && l.isKnownHeader(0, 0) {
		return true
	}
	columns := l.Columns(1)
	return len(columns) > 1 && len(l.Body) > 2 && slices.ContainsFunc(columns, func(c Column) bool {
		top := Cell(l.Body[0], c.Index)
		// An index column that pandas wrote has no name.
		return c.IsNumeric() && !IsNumber(top) && (top != "" || c.Index == columns[0].Index && len(c.Cells)+1 >= min(len(l.Body), sampleRows))
	})
}

// StandsOut reports whether the first row is set in a style of its own.
func (l *Layout) StandsOut(column int) bool {
	// Styles come from the whole sheet in memory, which is too dear for a huge one.
	return l.Sheet.StandsOut != nil && len(l.Lines) > 1 && len(l.Lines) < 50_000 && l.Sheet.StandsOut(l.Lines[0], l.Lines[1], column)
}

// TakeHeader makes the body's first row the header.
func (l *Layout) TakeHeader() {
	if len(l.Body) > 0 {
		l.Header, l.Body, l.Lines = l.Body[0], l.Body[1:], l.Lines[1:]
	}
}

// IsUnfilled reports whether the header names columns for the given roles, and they are all empty.
func (l *Layout) IsUnfilled(roles ...Role) bool {
	named := func(header string) bool { return slices.Contains(roles, RoleOf(header)) }
	return slices.ContainsFunc(l.Header, named) && !slices.ContainsFunc(l.Columns(0), func(c Column) bool { return named(c.Header) })
}

// Column is a sample of a column that is not empty.
type Column struct {
	Index  int
	Header string
	// Cells are the first that are not empty.
	Cells []string
}

// Columns samples the body's columns, from a row on.
func (l *Layout) Columns(from int) []Column {
	var columns []Column
	for _, row := range l.Body[min(from, len(l.Body)):] {
		for i, cell := range row {
			if i == len(columns) {
				columns = append(columns, Column{Index: i, Header: Cell(l.Header, i)})
			}
			if cell != "" && len(columns[i].Cells) < sampleRows {
				columns[i].Cells = append(columns[i].Cells, cell)
			}
		}
	}
	return slices.DeleteFunc(columns, func(c Column) bool { return len(c.Cells) == 0 })
}

// Share returns the part of the column's cells that pass a test.
func (c Column) Share(test func(string) bool) float64 {
	count := 0
	for _, cell := range c.Cells {
		if test(cell) {
			count++
		}
	}
	return float64(count) / float64(max(1, len(c.Cells)))
}

// IsNumeric reports whether nearly all the cells are numbers.
func (c Column) IsNumeric() bool { return c.Share(IsNumber) >= 0.9 }

// MeanWidth is the cells' mean width in columns.
func (c Column) MeanWidth() float64 {
	total := 0
	for _, cell := range c.Cells {
		total += prose.Width(cell)
	}
	return float64(total) / float64(max(1, len(c.Cells)))
}

// Cell returns a row's cell, which is empty past the row's end.
func Cell(row []string, column int) string {
	if column < len(row) {
		return row[column]
	}
	return ""
}

// Filled returns the cells of a row that are not empty.
func Filled(row []string) []string {
	return slices.DeleteFunc(slices.Clone(row), func(cell string) bool { return cell == "" })
}
