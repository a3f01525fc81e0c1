package grid

import (
	"slices"
	"strings"
)

// Stray is a stretch of lines that two stray quotation marks would have made one cell.
type Stray struct {
	// Line counts from 1.
	Line, Lines int
}

// strayRows returns the rows that a quoted cell of several lines has swallowed,
// or nil if it is truly one cell. Raw is the row as written, and width its cells.
func strayRows(raw, separator string, width int) [][]string {
	const manyLines = 5
	var rows [][]string
	fitting := 0
	for line := range strings.SplitSeq(raw, "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		cells := strings.Split(line, separator)
		if len(cells) == width && cells[0] != "" {
			fitting++
		}
		rows = append(rows, cells)
	}
	if width < 2 || len(rows) < 2 || fitting*10 < len(rows)*9 {
		return nil
	}
	// Two lines of a letter may have a comma each by chance, but not a tab or a column of numbers.
	if separator == "\t" || len(rows) >= manyLines {
		return rows
	}
	for column := range width {
		if !slices.ContainsFunc(rows, func(row []string) bool { return !IsNumber(Cell(row, column)) }) {
			return rows
		}
	}
	return nil
}

// strayLines is strayRows for a table of one column, whose only quoted cell is
// suspect if it has many lines, and rows of one line stand around it.
func strayLines(raw string, lines int) [][]string {
	const manyLines = 10
	inside := strings.Count(raw, "\n") + 1
	if inside < manyLines || lines-inside < manyLines {
		return nil
	}
	return slices.Collect(slices.Chunk(strings.Split(raw, "\n"), 1))
}
