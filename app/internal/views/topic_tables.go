package views

import (
	"fmt"
	"slices"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/widgets/chart"
)

// TopicColumns returns a shaded column for each topic.
func (v RunView) TopicColumns(kind present.Kind, value func(row, k int) float64) []present.Column {
	return present.Each(v.Run.Topics(), func(k int) present.Column {
		column := present.Numbers(v.Topic(k), kind, func(row int) float64 { return value(row, k) })
		column.Topic, column.Ink, column.Shaded = k, v.Ink(k), true
		return column
	})
}

// PerTopic returns a table with a row for each topic, its number and name first.
func (v RunView) PerTopic(title, reading string, columns ...present.Column) present.Table {
	return present.Table{
		Title: title, Reading: reading, Rows: v.Run.Topics(), Frozen: 2,
		Columns: append([]present.Column{present.Integers(v.L.T("Topic"), func(k int) int { return k + 1 }), present.Texts(v.L.T("Name"), v.TopicName)}, columns...),
		Lead:    func(k, _ int) present.Target { return present.ToTopic(k) },
	}
}

// TopicHeatmap returns a heatmap with a column for each topic.
func (v RunView) TopicHeatmap(title, rowTitle string, rows int, label func(int) string, value func(row, k int) float64) chart.Heatmap {
	scale, _ := v.Amount()
	return chart.Heatmap{
		Title: title, Rows: rows, Columns: v.Run.Topics(), Value: value, Scale: scale, Diverging: v.Run.Model.Signed,
		RowTitle: rowTitle, RowLabel: label, ColumnTitle: v.L.T("Topic"), ColumnLabel: v.Topic, ColumnInk: v.Ink,
	}
}

// Nearest lists pieces with a measure of how near they are to something.
func (v RunView) Nearest(title, reading, measure string, level text.Level, pieces []analysis.Scored) present.Table {
	piece := func(i int) int { return pieces[i].Index }
	columns := []present.Column{present.Numbers(measure, present.Number, func(i int) float64 { return pieces[i].Score })}
	if level == text.PassageLevel {
		columns = append(columns, v.OpeningWords(piece))
	}
	columns = append(columns, present.Texts(v.L.T("Main topics"), func(i int) string { return v.MainTopics(level, piece(i), 2) }))
	return v.PerPiece(title, reading, level, len(pieces), piece, columns...)
}

// ToWordIn leads to a word's first use in a piece, or else to the piece's start.
func (v RunView) ToWordIn(word int32, level text.Level, piece int) present.Target {
	passages := v.PassagesOf(level, piece)
	target := v.ToPiece(level, piece)
	target.Word = int(word)
	for passage := passages.First; passage < passages.End; passage++ {
		if slices.Contains(v.Run.Prepared.PassageCorpus.Document(passage), word) {
			return v.At(target, passage)
		}
	}
	return target
}

// PerPiece is the text's, but a click in a topic's column leads to where that topic is strongest.
func (v RunView) PerPiece(title, reading string, level text.Level, rows int, piece func(row int) int, columns ...present.Column) present.Table {
	table := v.TextView.PerPiece(title, reading, level, rows, piece, columns...)
	table.Signed = v.Run.Model.Signed
	all := table.Columns
	table.Lead = func(row, column int) present.Target { return v.ToTopicIn(level, piece(row), all[column].Topic) }
	return table
}

// ToTopicIn leads to where topic k is strongest in a piece, or to its start if k is None.
func (v RunView) ToTopicIn(level text.Level, piece, k int) present.Target {
	if k == present.None {
		return v.ToPiece(level, piece)
	}
	return v.standingFor(level, present.ToTopic(k), v.Run.StrongestPassage(level, piece, k))
}

// CourseSection returns the section of a report that shows where the topics are, for an analysis to add to.
func (v RunView) CourseSection(figures []present.Figure, tables ...present.Table) present.Section {
	return present.Section{Part: present.Course, Title: v.L.T("Where the topics are"), Figures: figures, Tables: tables}
}

// OneOfEach titles a figure of a kind that every topic has. The kind comes
// first, so that the files sort by it and a long name cannot crowd it out.
func (v RunView) OneOfEach(kind string, k int, figure present.Figure) present.Figure {
	figure.Title = fmt.Sprintf("%s %02d %s", kind, k+1, v.TopicName(k))
	return figure
}
