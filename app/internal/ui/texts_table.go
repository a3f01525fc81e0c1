package ui

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/importers"
)

// tableChoice shows which sheet, column and header of a file were read, and lets the user choose others.
type tableChoice struct {
	w       *Window
	content fyne.CanvasObject
	sheet   *chooser[string]
	column  *chooser[string]
	header  *widget.Check
}

func newTableChoice(w *Window, chosen func(importers.TableOptions)) *tableChoice {
	t := &tableChoice{w: w}
	t.sheet = newChooser(w, func(sheet string) { chosen(importers.TableOptions{Sheet: sheet}) })
	t.column = newChooser(w, func(column string) { chosen(importers.TableOptions{Sheet: t.sheet.value(), Column: column}) })
	t.header = w.check(w.l.T("The first row is a header"), func(on bool) {
		header := importers.NoHeader
		if on {
			header = importers.WithHeader
		}
		chosen(importers.TableOptions{Sheet: t.sheet.value(), Column: t.column.value(), Header: header})
	})
	t.content = toolbar(t.sheet.Select, t.column.Select, t.header)
	return t
}

// show hides the choice where there is no table.
func (t *tableChoice) show(table *importers.Table) {
	if setVisible(t.content, table != nil); table == nil {
		return
	}
	l := t.w.l
	var sheets, columns []option[string]
	var read []string
	for _, number := range table.Columns {
		read = append(read, strconv.Itoa(number))
	}
	if len(read) > 1 {
		columns = append(columns, option[string]{strings.Join(read, ","), l.N(len(read), "%d column", "%d columns")})
	}
	for _, sheet := range table.Sheets {
		sheets = append(sheets, option[string]{sheet.Name, l.T("Sheet “%s”", sheet.Name)})
		if sheet.Name != table.Sheet {
			continue
		}
		for _, c := range sheet.Columns[:min(len(sheet.Columns), listLimit)] {
			sample := opening(strings.Join(append([]string{c.Header}, c.Samples...), " "), 24)
			columns = append(columns, option[string]{strconv.Itoa(c.Number), l.T("Column %s: %s", c.Letter, sample)})
		}
	}
	t.sheet.setOptions(sheets)
	t.sheet.set(table.Sheet)
	setVisible(t.sheet.Select, table.Sheet != "")
	t.column.setOptions(columns)
	t.column.set(strings.Join(read, ","))
	t.header.SetChecked(table.Header)
}
