package importers

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/importers/internal/aside"
	"github.com/wenmai/wenmai/importers/internal/grid"
	"github.com/wenmai/wenmai/importers/internal/prose"
)

// maxColumns is Excel's limit. A wider row is no row of a table of texts.
const maxColumns = 16_384

// isTabbedTable recognises a table saved as .txt, as Excel's "Unicode Text" is.
func isTabbedTable(text string) bool {
	lines := prose.Split(text[:min(len(text), 64<<10)])
	tabbed := 0
	for _, line := range lines {
		if strings.Contains(line.Text, "\t") {
			tabbed++
		}
	}
	if tabbed < 2 {
		return false
	}
	separator, _ := grid.Separator(text)
	return separator == "\t"
}

// readTable makes a section of each row that has a text.
func (b *Book) readTable(ctx context.Context, s *source, options Options) (err error) {
	var sheet grid.Sheet
	var sheets []Sheet
	separator := ""
	if s.workbook != nil {
		sheet, sheets, err = s.chooseSheet(ctx, options.Sheet, sheetJudge{textsHaveHeader, textFitness}, math.MaxInt)
	} else {
		sheet, separator, err = s.delimitedTexts()
	}
	if err != nil {
		return err
	}
	if slices.ContainsFunc(sheet.Rows, func(row []string) bool { return len(row) > maxColumns }) {
		return &Error{Path: s.path, Problem: TooManyCells, Limit: maxColumns}
	}
	layout := layOut(sheet, options.TableOptions, textsHaveHeader)
	columns := layout.Columns(0)
	if len(columns) == 0 || options.Column == "" && layout.IsUnfilled(grid.Texts) {
		return s.fail(Empty, "")
	}
	text, rivals := textColumn(columns)
	if options.Column != "" {
		if text, err = s.findColumn(columns, options.Column); err != nil {
			return err
		}
	} else if len(rivals) > 0 {
		s.warn(Warning{Kind: AmbiguousColumn, Name: columnName(text), Others: columnNames(rivals)})
	}
	if separator != "" && layout.Header != nil {
		mendUnquoted(layout, text.Index, separator)
		columns = layout.Columns(0)
	}
	if s.workbook != nil {
		if err := s.workbook.FillMerged(layout, text.Index); err != nil {
			return s.explain(err)
		}
	}
	table := tableOf(layout, []grid.Column{text}, sheets)
	b.Table = &table
	b.addRows(layout.Body, text.Index, slices.DeleteFunc(columns, func(c grid.Column) bool { return c.Index == text.Index }), options)
	return ctx.Err()
}

func (s *source) delimitedTexts() (grid.Sheet, string, error) {
	separator, text := grid.Separator(s.text)
	// A header says more surely than rows whose texts have commas of their own.
	header, _, _ := strings.Cut(text, "\n")
	for _, candidate := range []string{"\n", "\t", ";", ","} {
		if len(header) < 1000 && slices.ContainsFunc(strings.Split(header, candidate), func(name string) bool { return grid.RoleOf(name) == grid.Texts }) {
			separator = candidate
			break
		}
	}
	sheet, err := grid.Delimited(text, separator, MaxCells)
	if len(sheet.Strays) > 0 {
		s.warn(Warning{Kind: StrayQuotes, Number: sheet.Strays[0].Line, Count: sheet.Strays[0].Lines})
	}
	return sheet, separator, s.explain(err)
}

// mendUnquoted joins a text that its own commas cut into more cells than the header has.
func mendUnquoted(layout *grid.Layout, text int, separator string) {
	width := len(layout.Header)
	if text >= width || !slices.ContainsFunc(layout.Body, func(row []string) bool { return len(row) <= width }) && text < width-1 {
		return
	}
	for i, row := range layout.Body {
		if extra := len(row) - width; extra > 0 {
			layout.Body[i] = slices.Replace(row, text, text+extra+1, strings.Join(row[text:text+extra+1], separator+" "))
		}
	}
}

func (b *Book) addRows(rows [][]string, textColumn int, others []grid.Column, options Options) {
	titleColumn := slices.IndexFunc(others, func(c grid.Column) bool { return grid.RoleOf(c.Header) == grid.Titles })
	groups := columnNames(others)
	used := map[string]bool{}
	for i, name := range groups {
		if used[name] {
			groups[i] += " " + letter(others[i].Index)
		}
		used[name] = true
	}
	var text strings.Builder
	remover := aside.NewRemover(options.Restore)
	for _, row := range rows {
		cell := grid.Cell(row, textColumn)
		if !options.Verbatim {
			cell = remover.Inside(cell, text.Len())
		}
		if cell == "" {
			continue
		}
		section := Section{Kind: Row, Start: text.Len(), Body: text.Len(), Title: openingWords(cell)}
		text.WriteString(plainText(prose.Split(cell)))
		section.End = text.Len()
		for i, c := range others {
			if c.Index >= len(row) {
				break
			}
			value := prose.Tidy(row[c.Index])
			if value == "" {
				continue
			}
			if section.Groups == nil {
				section.Groups = map[string]string{}
			}
			if section.Groups[groups[i]] = value; i == titleColumn {
				section.Title = value
			}
		}
		b.Sections = append(b.Sections, section)
	}
	b.Text = text.String()
	for _, piece := range remover.Pieces {
		b.SetAside = append(b.SetAside, asideAt(piece, piece.Place))
	}
}

// narrowestText is the least mean width of cells that look like texts.
const narrowestText = 12

// bulk is the amount of text in a column's sample.
func bulk(c grid.Column) float64 {
	if c.IsNumeric() {
		return 0
	}
	return c.MeanWidth() * float64(len(c.Cells))
}

// textColumn prefers one whose header says that it is text, and then the bulkiest.
func textColumn(columns []grid.Column) (text grid.Column, rivals []grid.Column) {
	weight := func(c grid.Column) float64 {
		if grid.RoleOf(c.Header) == grid.Texts {
			return 4 * bulk(c)
		}
		return bulk(c)
	}
	text = slices.MaxFunc(columns, func(a, b grid.Column) int { return cmp.Compare(weight(a), weight(b)) })
	doubtful := text.MeanWidth() < narrowestText && grid.RoleOf(text.Header) != grid.Texts
	for _, c := range columns {
		if c.Index != text.Index && (doubtful || weight(c)*3 > weight(text)) {
			rivals = append(rivals, c)
		}
	}
	return text, rivals
}

func textsHaveHeader(layout *grid.Layout) bool {
	columns := layout.Columns(1)
	if layout.HasPlainHeader() {
		return true
	}
	if len(columns) == 0 {
		return grid.RoleOf(grid.Filled(layout.Body[0])[0]) == grid.Texts
	}
	text, _ := textColumn(columns)
	top := grid.Cell(layout.Body[0], text.Index)
	width := float64(prose.Width(top))
	return grid.RoleOf(top) != grid.Unknown || width <= 24 && !prose.IsClosed(top) && (width*3 < text.MeanWidth() || layout.StandsOut(text.Index))
}

func textFitness(layout *grid.Layout) float64 {
	columns := layout.Columns(0)
	if len(columns) == 0 {
		return 0
	}
	if text, _ := textColumn(columns); text.MeanWidth() >= narrowestText {
		return bulk(text)
	}
	return 0
}
