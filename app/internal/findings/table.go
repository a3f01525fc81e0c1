package findings

import (
	"math"
	"strconv"

	"github.com/wenmai/wenmai/widgets/chart"
)

// Kind says what a column holds.
type Kind int

// The kinds of column. A Percent is held as a fraction.
const (
	Text Kind = iota
	Integer
	Number
	Percent
)

// Cell is a text or a number, as its column's Kind says. A number that is NaN is an empty cell.
type Cell struct {
	Text   string
	Number float64
}

// Column is one column of a table.
type Column struct {
	Title string
	Kind  Kind
	// Topic is the topic that it stands for, or None.
	Topic int
	// Shaded says that it is part of a matrix, whose cells share one colour scale.
	Shaded bool
	cell   func(row int) Cell
}

// Table works each cell out when it is asked for, so that one of any size costs little.
type Table struct {
	// Title is short enough to name a sheet, unless it holds the user's words. Reading says how to read it.
	Title, Reading string
	Columns        []Column
	Rows           int
	// Frozen is the number of first columns that say what a row is.
	Frozen int
	// Signed says that the shaded cells need a diverging scale.
	Signed bool
	target func(row, column int) Target
}

// Cell returns a cell's value.
func (t Table) Cell(row, column int) Cell { return t.Columns[column].cell(row) }

// Text returns a cell as the screen shows it, numbers rounded.
func (t Table) Text(row, column int) string {
	switch cell, kind := t.Cell(row, column), t.Columns[column].Kind; {
	case kind == Text:
		return cell.Text
	case math.IsNaN(cell.Number):
		return ""
	case kind == Integer:
		return strconv.Itoa(int(cell.Number))
	case kind == Percent:
		return chart.Percent(cell.Number)
	default:
		return chart.Number(cell.Number)
	}
}

// Target returns what a click on a cell leads to.
func (t Table) Target(row, column int) Target {
	target := nowhere
	if t.target != nil {
		target = t.target(row, column)
	}
	if target.Topic == None {
		target.Topic = t.Columns[column].Topic
	}
	return target
}

func texts(title string, value func(row int) string) Column {
	return Column{Title: title, Topic: None, cell: func(row int) Cell { return Cell{Text: value(row)} }}
}

func numbers(title string, kind Kind, value func(row int) float64) Column {
	return Column{Title: title, Kind: kind, Topic: None, cell: func(row int) Cell { return Cell{Number: value(row)} }}
}

func integers(title string, value func(row int) int) Column {
	return numbers(title, Integer, func(row int) float64 { return float64(value(row)) })
}

// fromOne turns an index into the number that the user sees.
func fromOne(index int) int { return index + 1 }

// orBlank leaves a cell empty where its value does not apply.
func orBlank(value float64, applies bool) float64 {
	if applies {
		return value
	}
	return math.NaN()
}

// topicColumns returns a shaded column for each topic.
func (v View) topicColumns(kind Kind, value func(row, k int) float64) []Column {
	return each(v.run.Topics(), func(k int) Column {
		column := numbers(v.Topic(k), kind, func(row int) float64 { return value(row, k) })
		column.Topic, column.Shaded = k, true
		return column
	})
}

// perTopic returns a table with a row for each topic, its number and name first.
func (v View) perTopic(title, reading string, columns ...Column) Table {
	return Table{
		Title: title, Reading: reading, Rows: v.run.Topics(), Frozen: 2,
		Columns: append([]Column{integers(v.l.T("Topic"), fromOne), texts(v.l.T("Name"), v.run.Name)}, columns...),
		target:  func(k, _ int) Target { return toTopic(k) },
	}
}

// textTable returns a table of the given rows of text.
func textTable(title, reading string, headers []string, rows [][]string) Table {
	return Table{Title: title, Reading: reading, Rows: len(rows), Frozen: 1, Columns: each(len(headers), func(c int) Column {
		return texts(headers[c], func(row int) string { return rows[row][c] })
	})}
}

// exact writes a setting with all its digits.
func exact(value float64) string { return strconv.FormatFloat(value, 'g', -1, 64) }
