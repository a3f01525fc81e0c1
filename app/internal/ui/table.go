package ui

import (
	"context"
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/widgets"
	"github.com/wenmai/wenmai/widgets/chart"
)

const (
	// fittedColumns is the most columns that are squeezed to fit, and not scrolled.
	fittedColumns = 9
	// shadeRows are the rows that set a matrix's colour scale. Matrices of words begin with the heaviest.
	shadeRows = 500
)

// tableView shows a table under the sentence that says how to read it. A click
// selects in every tab, and a double click leads to the text.
type tableView struct {
	loader
	content fyne.CanvasObject
	grid    *widgets.Grid
	run     *pipeline.Run
	table   findings.Table
	// shown, if set, runs after each new table.
	shown func()
}

func newTableView(w *Window) *tableView {
	t := &tableView{loader: newLoader(w), grid: widgets.NewGrid()}
	t.grid.OnSelected = func(row, column int) { w.point(t.run, t.table.Target(row, column)) }
	t.grid.OnActivated = func(row, column int) { w.follow(t.run, t.table.Target(row, column)) }
	t.grid.OnSecondaryTapped = func(row, column int, at fyne.Position) {
		w.popUp(at, append(w.targetMenu(t.run, t.table.Target(row, column)), fyne.NewMenuItem(w.l.T("Copy"), t.grid.Copy))...)
	}
	buttons := row(w.copyButton(t.grid),
		widget.NewButtonWithIcon(w.l.T("Save…"), theme.DocumentSaveIcon(), func() { w.saveTable(t.table) }))
	t.content = under(container.NewBorder(nil, nil, nil, container.NewPadded(container.NewVBox(buttons)), t.reading), t.grid)
	return t
}

// copyButton copies a grid's selected range, or else all of it.
func (w *Window) copyButton(grid *widgets.Grid) *widget.Button {
	return widget.NewButtonWithIcon(w.l.T("Copy all"), theme.ContentCopyIcon(), func() {
		grid.CopyAll()
		w.status.say(w.l.T("Copied. Paste it into Excel."), "")
	})
}

// draw shows a table of a run, unless the run and the other keys are as before.
func (t *tableView) draw(run *pipeline.Run, others []any, work func(context.Context) (findings.Table, error)) {
	type ready struct {
		table findings.Table
		cells widgets.Table
	}
	load(&t.loader, append(others, run), func(ctx context.Context) (ready, error) {
		table, err := work(ctx)
		return ready{table, gridTable(table)}, err
	}, func(r ready) {
		t.run, t.table = run, r.table
		setText(t.reading, r.table.Reading)
		t.grid.SetTable(r.cells)
		if t.shown != nil {
			t.shown()
		}
	})
}

func gridTable(t findings.Table) widgets.Table {
	numeric := func(column int) bool { return t.Columns[column].Kind != findings.Text }
	largest := 0.0
	for column, c := range t.Columns {
		for row := 0; c.Shaded && row < min(t.Rows, shadeRows); row++ {
			if size := math.Abs(t.Cell(row, column).Number); size > largest {
				largest = size
			}
		}
	}
	return widgets.Table{
		Rows: t.Rows, Columns: len(t.Columns), Diverging: t.Signed, FitWidth: len(t.Columns) <= fittedColumns,
		Header: func(column int) string { return t.Columns[column].Title },
		Text: func(row, column int) string {
			if c := t.Columns[column]; c.Shaded && c.Kind == findings.Number {
				if value := t.Cell(row, column).Number; !math.IsNaN(value) {
					return alignedNumber(value, largest)
				}
			}
			return t.Text(row, column)
		},
		Value: func(row, column int) float64 {
			if !numeric(column) {
				return math.NaN()
			}
			return t.Cell(row, column).Number
		},
		Copy: func(row, column int) string {
			if cell := t.Cell(row, column); numeric(column) && !math.IsNaN(cell.Number) {
				return strconv.FormatFloat(cell.Number, 'g', 10, 64)
			}
			return t.Text(row, column)
		},
		// The root lifts the many small weights of a topic into sight.
		Shade: func(row, column int) float64 {
			if !t.Columns[column].Shaded || largest == 0 {
				return 0
			}
			value := t.Cell(row, column).Number
			return math.Copysign(math.Sqrt(min(1, math.Abs(value)/largest)), value)
		},
		HeaderInk: func(column int) chart.Ink {
			if topic := t.Columns[column].Topic; topic != findings.None {
				return chart.Topic(topic)
			}
			return 0
		},
	}
}

// textTable makes a grid's table from rows that are worked out on demand. A cell is a string, an int or a float64.
func (w *Window) textTable(headers []string, rows int, cell func(row, column int) any) widgets.Table {
	return widgets.Table{
		Rows: rows, Columns: len(headers), FitWidth: true,
		Header: func(column int) string { return headers[column] },
		Text: func(row, column int) string {
			switch value := cell(row, column).(type) {
			case int:
				return chart.Number(float64(value))
			case float64:
				return strconv.FormatFloat(value, 'f', 2, 64)
			case string:
				return value
			}
			return ""
		},
		Value: func(row, column int) float64 {
			switch value := cell(row, column).(type) {
			case int:
				return float64(value)
			case float64:
				return value
			}
			return math.NaN()
		},
	}
}
