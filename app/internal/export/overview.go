package export

import (
	"math"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/assets"
)

// indexEntry says how to read a sheet.
type indexEntry struct{ sheet, reading string }

// The overview has a column of labels, then narrow ones that prose is merged across.
const (
	labelWidth            = 30
	narrowWidth, narrowed = 15, 7
)

// page writes the overview from top to bottom.
type page struct {
	*book
	sheet string
	row   int
}

func (b *book) writeOverview(sheet string, c contents, index []indexEntry, method []present.Table) {
	l, p, top := c.Locale, &page{book: b, sheet: sheet}, c.heading()
	b.check(b.SetColWidth(sheet, "A", "A", labelWidth))
	b.check(b.SetColWidth(sheet, "B", string(rune('A'+narrowed)), narrowWidth))
	b.check(b.SetSheetView(sheet, 0, &excelize.ViewOptions{ShowGridLines: new(false)}))
	b.setUpPage(sheet, portrait)

	p.set(0, top.Title, b.styles.title)
	p.next(2)
	p.prose(top.Introduction)
	for _, warning := range top.Warnings {
		p.pair(l.T("Take care"), warning, b.styles.note)
	}

	p.heading(l.T("The sheets, and how to read them"))
	for _, entry := range index {
		b.check(b.SetCellHyperLink(sheet, b.cellName(0, p.row), "'"+entry.sheet+"'!A1", "Location"))
		p.pair(entry.sheet, entry.reading, b.styles.link)
	}

	for _, t := range method {
		p.heading(t.Title)
		if len(t.Columns) == 2 {
			p.settings(t)
		} else {
			p.table(t)
		}
	}

	p.heading(l.T("Methods paragraph"))
	for _, line := range present.NonEmpty(strings.Split(c.methods(), "\n")...) {
		p.prose(line)
	}
}

// settings writes a table of names and values, after the program that they are for.
func (p *page) settings(t present.Table) {
	p.prose(t.Reading)
	p.pair(p.l.T("Program"), assets.AppName+" "+assets.Version, p.styles.wrapped)
	for row := range t.Rows {
		p.pair(t.Text(row, 0), t.Text(row, 1), p.styles.wrapped)
	}
}

func (p *page) set(column int, value any, style int) {
	if text, ok := value.(string); ok {
		value = p.fitCell(text)
	}
	cell := p.cellName(column, p.row)
	p.check(p.SetCellValue(p.sheet, cell, value))
	p.check(p.SetCellStyle(p.sheet, cell, cell, style))
}

// next ends a row of so many lines. Excel does not fit a row to merged cells itself.
func (p *page) next(lines float64) {
	p.row++
	p.check(p.SetRowHeight(p.sheet, p.row, min(lines*lineHeight+3, excelize.MaxRowHeight)))
}

// linesOf allows for words that wrap early.
func linesOf(text string, width float64) float64 {
	return max(1, math.Ceil(1.08*textWidth(text)/width))
}

func (p *page) heading(text string) {
	p.next(1)
	p.set(0, text, p.styles.heading)
	p.next(1.4)
}

// across writes a text from a column to the last.
func (p *page) across(column int, text string) {
	p.set(column, text, p.styles.wrapped)
	p.check(p.MergeCell(p.sheet, p.cellName(column, p.row), p.cellName(narrowed, p.row)))
}

func (p *page) prose(text string) {
	p.across(0, text)
	p.next(linesOf(text, labelWidth+narrowed*narrowWidth))
}

func (p *page) pair(label, text string, labelStyle int) {
	p.set(0, label, labelStyle)
	p.across(1, text)
	p.next(max(linesOf(label, labelWidth), linesOf(text, narrowed*narrowWidth)))
}

func (p *page) table(t present.Table) {
	for i, column := range t.Columns {
		p.set(i, column.Title, p.styles.header)
	}
	p.next(2)
	for row := range t.Rows {
		lines := 1.0
		for i, column := range t.Columns {
			cell := t.Cell(row, i)
			if column.Kind != present.Text {
				p.set(i, cell.Number, p.styles.wrapped)
				continue
			}
			p.set(i, cell.Text, p.styles.wrapped)
			lines = max(lines, linesOf(cell.Text, narrowWidth))
		}
		p.next(lines)
	}
}
