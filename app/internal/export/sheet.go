package export

import (
	"context"
	"math"
	"slices"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/width"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/widgets/chart"
)

// sheet is a table, or the part of one that Excel's limits allow on a sheet.
type sheet struct {
	name  string
	table present.Table
	// It has the table's rows first to end, and these of its columns.
	first, end int
	columns    []int
	// note stands above the header of a part.
	note string
}

// headerRow counts from 0.
func (s sheet) headerRow() int {
	if s.note != "" {
		return 1
	}
	return 0
}

func (s sheet) cells() int { return (s.end - s.first) * len(s.columns) }

// plan adds the empty sheets that a table needs. Every part repeats the frozen columns.
func (b *book) plan(t present.Table) []sheet {
	all := make([]int, len(t.Columns))
	for i := range all {
		all[i] = i
	}
	if t.Rows < b.limits.rows && len(all) <= b.limits.columns {
		return []sheet{{name: b.addSheet(t.Title), table: t, end: t.Rows, columns: all}}
	}
	var parts []sheet
	rows := b.limits.rows - 2 // The note and the header take two.
	for columns := range slices.Chunk(all[t.Frozen:], b.limits.columns-t.Frozen) {
		for first := 0; first < max(t.Rows, 1); first += rows {
			parts = append(parts, sheet{
				name: b.addSheet(t.Title), table: t,
				first: first, end: min(first+rows, t.Rows), columns: slices.Concat(all[:t.Frozen], columns),
			})
		}
	}
	for i, part := range parts {
		parts[i].note = b.l.T("This table is too large for one sheet. This is part %d of %d, with rows %d to %d.", i+1, len(parts), part.first+1, part.end)
	}
	return parts
}

// writeSheet streams a sheet's rows, and tells wrote how many more cells are done.
func (b *book) writeSheet(ctx context.Context, s sheet, wrote func(cells int)) error {
	header, last := s.headerRow(), len(s.columns)-1
	b.check(b.AutoFilter(s.name, b.cellName(0, header)+":"+b.cellName(last, header+s.end-s.first), nil))
	b.shade(s)
	b.setUpPage(s.name, landscape)
	b.repeatHeader(s)
	stream, err := b.NewStreamWriter(s.name)
	if err != nil {
		return err
	}
	widths := present.Each(len(s.columns), func(i int) float64 { return s.columnWidth(s.columns[i]) })
	b.writeHeader(stream, s, widths)

	cells, row := make([]excelize.Cell, len(s.columns)), make([]any, len(s.columns))
	columnStyles := present.Each(len(s.columns), func(i int) int { return b.styleOf(s.table, s.columns[i]) })
	// A matrix is read as a picture, which needs rows of one height.
	wraps := !slices.ContainsFunc(s.table.Columns, func(c present.Column) bool { return c.Shaded })
	const cellsBetweenChecks = 4096
	unreported := 0
	for r := s.first; r < s.end && b.err == nil; r++ {
		for i, column := range s.columns {
			kind, cell := s.table.Columns[column].Kind, s.table.Cell(r, column)
			row[i] = &cells[i]
			switch {
			case kind == present.Text && cell.Text != "":
				cells[i] = b.textCell(cell.Text, columnStyles[i], wraps)
			case kind == present.Number && cell.Number == 0:
				// A format takes two conditions, which the signs use up, and would show 0.0E+00.
				cells[i] = excelize.Cell{StyleID: b.styles.of[present.Integer], Value: 0.0}
			case kind != present.Text && finite(cell.Number):
				cells[i] = excelize.Cell{StyleID: columnStyles[i], Value: cell.Number}
			default:
				row[i] = nil
			}
		}
		b.check(stream.SetRow(b.cellName(0, header+1+r-s.first), row, excelize.RowOpts{Height: b.rowHeight(row, widths)}))
		unreported += len(row)
		if unreported >= cellsBetweenChecks {
			b.check(ctx.Err())
			wrote(unreported)
			unreported = 0
		}
	}
	wrote(unreported)
	b.check(stream.Flush())
	return b.err
}

// rowHeight fits a row to its wrapped text, which LibreOffice does not always do itself. It is 0 for a plain row.
func (b *book) rowHeight(row []any, widths []float64) float64 {
	height := 0.0
	for i, value := range row {
		if cell, filled := value.(*excelize.Cell); filled && cell.StyleID == b.styles.wrapped {
			text, _ := cell.Value.(string)
			height = max(height, linesOf(text, widths[i])*lineHeight+3)
		}
	}
	return min(height, excelize.MaxRowHeight)
}

func (b *book) styleOf(t present.Table, column int) int {
	c := t.Columns[column]
	if c.Kind == present.Number && c.Shaded && !t.Signed {
		return b.styles.weight
	}
	return b.styles.of[c.Kind]
}

func (b *book) textCell(text string, style int, wraps bool) excelize.Cell {
	if wraps && len(text) > widestColumn && textWidth(text) > widestColumn {
		style = b.styles.wrapped
	} else if len(text) > longestTextCell {
		style = 0
	}
	return excelize.Cell{StyleID: style, Value: b.fitCell(text)}
}

// writeHeader fits the columns, and freezes them under their titles.
func (b *book) writeHeader(stream *excelize.StreamWriter, s sheet, widths []float64) {
	header, row := s.headerRow(), make([]any, len(s.columns))
	lines := 1.0
	for i, column := range s.columns {
		title, style := s.table.Columns[column].Title, b.styles.numberHeader
		if s.table.Columns[column].Kind == present.Text {
			style = b.styles.header
		}
		fit := widths[i]
		b.check(stream.SetColWidth(i+1, i+1, fit))
		lines = max(lines, math.Ceil(textWidth(title)/(fit-filterButton)))
		row[i] = excelize.Cell{StyleID: style, Value: b.fitCell(title)}
	}
	pane := "bottomRight"
	if s.table.Frozen == 0 {
		pane = "bottomLeft"
	}
	b.check(stream.SetPanes(&excelize.Panes{
		Freeze: true, XSplit: s.table.Frozen, YSplit: header + 1, TopLeftCell: b.cellName(s.table.Frozen, header+1), ActivePane: pane,
	}))
	if s.note != "" {
		b.check(stream.SetRow("A1", []any{excelize.Cell{StyleID: b.styles.note, Value: s.note}}))
	}
	b.check(stream.SetRow(b.cellName(0, header), row, excelize.RowOpts{Height: min(lines, 4)*lineHeight + 4}))
}

// Widths are in digits, and heights in points.
const (
	filterButton = 5
	matrixColumn = 16
	widestColumn = 70
	lineHeight   = 15
	// Older Excels show a longer cell as ###### if it has the text format.
	longestTextCell = 255
)

// columnWidth fits a column to a sample of its cells. A long title wraps.
func (s sheet) columnWidth(column int) float64 {
	const sample, longestTitle = 200, 20
	c := s.table.Columns[column]
	fit := max(min(textWidth(c.Title)+filterButton, longestTitle), 9)
	if c.Shaded {
		return matrixColumn
	}
	for row := s.first; row < s.end; row += 1 + (s.end-s.first)/sample {
		switch cell := s.table.Cell(row, column); c.Kind {
		case present.Text:
			fit = max(fit, textWidth(cell.Text)+2)
		case present.Number:
			fit = max(fit, textWidth(chart.Number(cell.Number))+8)
		default:
			fit = max(fit, textWidth(chart.Number(cell.Number))+4)
		}
	}
	return min(fit, widestColumn)
}

// textWidth counts a Chinese character as two digits.
func textWidth(text string) float64 {
	total := 0.0
	for _, r := range text {
		total++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			total++
		}
	}
	return total
}

// shade gives a sheet's matrix one colour scale, in hues pale enough for black digits.
func (b *book) shade(s sheet) {
	shaded := func(column int) bool { return s.table.Columns[column].Shaded }
	first := slices.IndexFunc(s.columns, shaded)
	if first < 0 || s.end == s.first {
		return
	}
	last := len(s.columns) - 1
	for !shaded(s.columns[last]) {
		last--
	}
	const strongest = 0.55
	theme := chart.Print()
	scale := excelize.ConditionalFormatOptions{
		Type: "2_color_scale", Criteria: "=", MinType: "min", MaxType: "max",
		MinColor: "#FFFFFF", MaxColor: chart.Hex(theme.Sequential(strongest)),
	}
	if s.table.Signed {
		scale.Type, scale.MidType, scale.MidValue, scale.MidColor = "3_color_scale", "num", "0", "#FFFFFF"
		scale.MinColor, scale.MaxColor = chart.Hex(theme.Diverging(-strongest)), chart.Hex(theme.Diverging(strongest))
	}
	area := b.cellName(first, s.headerRow()+1) + ":" + b.cellName(last, s.headerRow()+s.end-s.first)
	b.check(b.SetConditionalFormat(s.name, area, []excelize.ConditionalFormatOptions{scale}))
}
