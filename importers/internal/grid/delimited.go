package grid

import (
	"regexp"
	"slices"
	"strings"
)

var separatorHint = regexp.MustCompile(`^"?(?i:sep)=(.)"?\n`)

// Separator returns the separator that most of a text's rows have, and the text
// without Excel's "sep=;" line. It is "\n" for a text of one column.
func Separator(text string) (separator, rest string) {
	if hint := separatorHint.FindStringSubmatch(text[:min(len(text), 12)]); hint != nil {
		return hint[1], text[len(hint[0]):]
	}
	separator, best := "\n", 0.5
	for _, candidate := range []string{"\t", ";", ",", "|"} {
		if share := agreement(text, candidate); share > best {
			separator, best = candidate, share
		}
	}
	return separator, text
}

// agreement is the share of rows that a separator cuts into the same number of
// cells. Commas in prose come in any number.
func agreement(text, separator string) float64 {
	const sampleRows, sampleBytes = 200, 4 << 20
	// Some programs write empty cells at a row's end and some do not.
	rows, most, widths, filledWidths := 0, 0, map[int]int{}, map[int]int{}
	for at := 0; at < min(len(text), sampleBytes) && rows < sampleRows; {
		var cells []string
		cells, at = nextRow(text, at, separator)
		filled := trimRow(cells)
		if len(filled) == 0 {
			continue
		}
		if most == 0 && rows < deepestHeader && len(filled) > 1 && slices.ContainsFunc(filled, func(cell string) bool { return RoleOf(cell).isContent() }) {
			rows = 0 // What stands above a header is a title.
		}
		if rows++; len(cells) > 1 {
			widths[len(cells)]++
			filledWidths[max(len(filled), 2)]++
			most = max(most, widths[len(cells)], filledWidths[max(len(filled), 2)])
		}
	}
	return float64(most) / float64(max(rows, 1))
}

// Delimited cuts a text into rows. It does not use encoding/csv, which takes a
// bare " in a stop list for the start of a cell that swallows the rest.
func Delimited(text, separator string, maxCells int) (Sheet, error) {
	var sheet Sheet
	lines, quotedOnce := strings.Count(text, "\n"), strings.Count(text, "\n\"") == 1
	for at, line := 0, 1; at < len(text); {
		cells, next := nextRow(text, at, separator)
		raw := text[at : next-1]
		breaks := strings.Count(raw, "\n")
		var rows [][]string
		if breaks > 0 && separator != "\n" {
			rows = strayRows(raw, separator, len(cells))
		} else if breaks > 0 && quotedOnce {
			rows = strayLines(raw, lines)
		}
		if rows == nil {
			rows = [][]string{cells}
		} else {
			sheet.Strays = append(sheet.Strays, Stray{line, breaks + 1})
		}
		for _, row := range rows {
			if maxCells -= len(row); maxCells < 0 {
				return Sheet{}, ErrTooManyCells
			}
			sheet.Rows = append(sheet.Rows, withoutFence(trimRow(row)))
		}
		at, line = next, line+breaks+1
	}
	return sheet, nil
}

// withoutFence empties the line of backticks that a table pasted from a chat keeps.
func withoutFence(cells []string) []string {
	if len(cells) == 1 && strings.HasPrefix(cells[0], "```") {
		return nil
	}
	return cells
}

func nextRow(text string, at int, separator string) (cells []string, next int) {
	lineEnd := -1
	for {
		cell, length, quoted := quotedCell(text[at:], separator)
		if !quoted {
			if lineEnd < at {
				line, _, _ := strings.Cut(text[at:], "\n")
				lineEnd = at + len(line)
			}
			cell, _, _ = strings.Cut(text[at:lineEnd], separator)
			length = len(cell)
		}
		cells, at = append(cells, cell), at+length
		if at == len(text) || text[at] == '\n' {
			return cells, at + 1
		}
		at += len(separator)
	}
}

// quotedCell reads a cell that opens with a quotation mark and closes with one
// just before a separator. Any other mark is the cell's own.
func quotedCell(text, separator string) (cell string, length int, ok bool) {
	inner, ok := strings.CutPrefix(strings.TrimLeft(text, " "), `"`)
	if !ok {
		return "", 0, false
	}
	for at := 0; ; at += 2 {
		mark := strings.IndexByte(inner[at:], '"')
		if mark < 0 {
			return "", 0, false
		}
		at += mark
		if strings.HasPrefix(inner[at+1:], `"`) {
			continue
		}
		after := strings.TrimLeft(inner[at+1:], " ")
		closes := after == "" || after[0] == '\n' || strings.HasPrefix(after, separator)
		// Two entries of a list, such as " and 。", are not the ends of one long cell.
		firstLine, _, spansLines := strings.Cut(inner[:at], "\n")
		bare := spansLines && (len(strings.TrimSpace(firstLine)) == 0 && separator == "\n" || isList(inner[:at]))
		return strings.ReplaceAll(inner[:at], `""`, `"`), len(text) - len(after), closes && !bare
	}
}

func isList(text string) bool {
	lines := strings.Count(text, "\n")
	return lines >= 8 && len(text) < 12*lines
}
