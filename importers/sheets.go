package importers

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/wenmai/wenmai/importers/internal/grid"
	"github.com/wenmai/wenmai/importers/internal/sniff"
)

// sampledRows is how much of each sheet is read to choose among them.
const sampledRows = 200

// ReadSheet returns the rows of the first of the named sheets that a workbook
// has, whatever their case, or of its first sheet if none is named. Cells are
// trimmed; empty rows, and empty cells at a row's end, are dropped. If there is
// no such sheet, or the file is no workbook, the problem is NoSuchSheet.
func ReadSheet(ctx context.Context, path string, data []byte, names ...string) ([][]string, error) {
	return promptly(ctx, func() ([][]string, error) {
		// Any file that is dropped may be asked, and a novel is slow to decode.
		if format, _ := sniff.Format(data); Format(format) != XLSX {
			return nil, &Error{Path: path, Problem: NoSuchSheet, Name: strings.Join(names, ", ")}
		}
		s, err := open(ctx, path, data, "")
		if err != nil {
			return nil, err
		}
		present := s.workbook.Names()
		if len(names) == 0 {
			names = present
		}
		for _, name := range names {
			if i := indexFold(present, name); i >= 0 {
				sheet, err := s.workbook.Sheet(ctx, present[i], math.MaxInt)
				return slices.DeleteFunc(sheet.Rows, func(row []string) bool { return len(row) == 0 }), s.explain(err)
			}
		}
		return nil, &Error{Path: path, Problem: NoSuchSheet, Name: strings.Join(names, ", "), Choices: present}
	})
}

func indexFold(names []string, name string) int {
	return slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(strings.TrimSpace(other), strings.TrimSpace(name)) })
}

// sheetJudge is what a word list and a table of texts see differently in a sheet.
type sheetJudge struct {
	// hasHeader judges the first row of a layout.
	hasHeader func(*grid.Layout) bool
	// fitness is 0 for a sheet that cannot be the one meant.
	fitness func(*grid.Layout) float64
}

// chooseSheet returns the sheet that the user named or the fittest, up to
// maxRows, and describes them all.
func (s *source) chooseSheet(ctx context.Context, wanted string, judge sheetJudge, maxRows int) (grid.Sheet, []Sheet, error) {
	names := s.workbook.Names()
	var described []Sheet
	var fit []string
	best, bestFitness := "", -1.0
	for _, name := range names {
		sample, err := s.workbook.Sheet(ctx, name, sampledRows)
		if err != nil {
			return grid.Sheet{}, nil, s.explain(err)
		}
		sample.StandsOut = nil // Styles would load the whole sheet.
		layout := grid.Lay(sample)
		if len(layout.Body) == 0 {
			continue
		}
		if judge.hasHeader(layout) {
			layout.TakeHeader()
		}
		described = append(described, describe(layout))
		fitness := judge.fitness(layout)
		if sample.Hidden || grid.IsNotes(name) {
			fitness = 0
		}
		if fitness > 0 {
			fit = append(fit, name)
		}
		if fitness > bestFitness {
			best, bestFitness = name, fitness
		}
	}
	switch number, _ := strconv.Atoi(wanted); {
	case wanted == "" && best == "":
		return grid.Sheet{}, nil, s.fail(Empty, "")
	case wanted == "":
		if len(fit) > 1 {
			s.warn(Warning{Kind: AmbiguousSheet, Name: best, Others: slices.DeleteFunc(fit, func(name string) bool { return name == best })})
		}
	case indexFold(names, wanted) >= 0:
		best = names[indexFold(names, wanted)]
	case 1 <= number && number <= len(names):
		best = names[number-1]
	default:
		return grid.Sheet{}, nil, &Error{Path: s.path, Problem: NoSuchSheet, Name: wanted, Choices: names}
	}
	sheet, err := s.workbook.Sheet(ctx, best, maxRows)
	return sheet, described, s.explain(err)
}

func describe(layout *grid.Layout) Sheet {
	const samples = 5
	sheet := Sheet{Name: layout.Sheet.Name}
	for _, c := range layout.Columns(0) {
		column := Column{Number: c.Index + 1, Letter: letter(c.Index), Header: c.Header}
		for _, cell := range c.Cells[:min(len(c.Cells), samples)] {
			column.Samples = append(column.Samples, strings.Clone(openingWords(cell)))
		}
		sheet.Columns = append(sheet.Columns, column)
	}
	return sheet
}

// tableOf records what was read. The sheets are those that chooseSheet described, if any.
func tableOf(layout *grid.Layout, chosen []grid.Column, sheets []Sheet) Table {
	table := Table{Sheet: layout.Sheet.Name, Header: layout.Header != nil, Sheets: sheets}
	if i := slices.IndexFunc(sheets, func(s Sheet) bool { return s.Name == table.Sheet }); i >= 0 {
		sheets[i] = describe(layout)
	} else {
		table.Sheets = append(sheets, describe(layout))
	}
	for _, c := range chosen {
		table.Columns = append(table.Columns, c.Index+1)
	}
	for _, row := range append(slices.Clone(layout.Titles), layout.Header) {
		if row != nil {
			table.Skipped = append(table.Skipped, strings.Join(grid.Filled(row), ", "))
		}
	}
	return table
}

func letter(index int) string {
	name, _ := excelize.ColumnNumberToName(index + 1)
	return cmp.Or(name, strconv.Itoa(index+1))
}

// columnName is the header, or the letter of a column with none.
func columnName(c grid.Column) string { return cmp.Or(c.Header, letter(c.Index)) }

func columnNames(columns []grid.Column) []string {
	var names []string
	for _, c := range columns {
		names = append(names, columnName(c))
	}
	return names
}

// layOut parts a sheet as the user chose, and asks guess about the header only if they did not.
func layOut(sheet grid.Sheet, options TableOptions, guess func(*grid.Layout) bool) *grid.Layout {
	layout := grid.Lay(sheet)
	if len(layout.Body) == 0 || options.Header == NoHeader {
		return layout
	}
	// To name a column by its first cell is to say that the cell is a header.
	_, notNumber := strconv.Atoi(options.Column)
	namesHeader := notNumber != nil && len(options.Column) > 1 && indexFold(layout.Body[0], options.Column) >= 0
	if options.Header == WithHeader || namesHeader || guess(layout) {
		layout.TakeHeader()
	}
	return layout
}

// findColumn finds the column that the user named, by number, header or letter.
func (s *source) findColumn(columns []grid.Column, wanted string) (grid.Column, error) {
	wanted = strings.TrimSpace(wanted)
	for _, name := range []func(grid.Column) string{
		func(c grid.Column) string { return strconv.Itoa(c.Index + 1) },
		func(c grid.Column) string { return c.Header },
		func(c grid.Column) string { return letter(c.Index) },
	} {
		if i := slices.IndexFunc(columns, func(c grid.Column) bool { return wanted != "" && strings.EqualFold(name(c), wanted) }); i >= 0 {
			return columns[i], nil
		}
	}
	return grid.Column{}, &Error{Path: s.path, Problem: NoSuchColumn, Name: wanted, Choices: columnNames(columns)}
}
