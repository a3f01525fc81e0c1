package findings

import (
	"math"
	"slices"
	"strconv"

	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/widgets/chart"
)

// openingWidth is the length of a passage's opening words in a table.
const openingWidth = 30

// value is a piece's share of a topic, or NaN for a piece with no words.
func (v View) value(level pipeline.Level, piece, k int) float64 {
	return orBlank(v.run.TopicsOf(level).At(piece, k), v.run.Lengths(level)[piece] > 0)
}

// MainTopics names a piece's n strongest topics in rank order, each with its share.
func (v View) MainTopics(level pipeline.Level, piece, n int) string {
	if v.run.Lengths(level)[piece] == 0 {
		return v.l.T("No words left")
	}
	axis, _ := v.amount()
	row := v.run.TopicsOf(level).RawRowView(piece)
	var names []string
	for _, s := range analysis.Best(len(row), n, func(k int) float64 { return math.Abs(row[k]) }) {
		names = append(names, v.Topic(s.Index)+" ("+axis.Format(row[s.Index])+")")
	}
	return v.l.List(names)
}

// placeColumns say which piece each row is.
func (v View) placeColumns(level pipeline.Level, piece func(row int) int) []Column {
	p := v.run.Prepared
	book := texts(v.l.T("Book"), func(row int) string { return p.Books[v.bookAt(level, piece(row))].Title })
	var columns []Column
	if len(p.Books) > 1 || level == pipeline.BookLevel {
		columns = append(columns, book)
	}
	switch level {
	case pipeline.ChapterLevel:
		columns = append(columns, texts(v.Level(level), func(row int) string { return v.heading(piece(row)) }))
	case pipeline.PassageLevel:
		columns = append(columns, texts(v.Level(level), func(row int) string { return v.passageNumber(piece(row)) }))
	}
	return columns
}

// perPiece returns a table whose rows are pieces, those that say which coming first.
func (v View) perPiece(title, reading string, level pipeline.Level, rows int, piece func(row int) int, columns ...Column) Table {
	place := v.placeColumns(level, piece)
	columns = slices.Concat(place, columns)
	return Table{
		Title: title, Reading: reading, Rows: rows, Frozen: len(place), Signed: v.run.Model.Signed, Columns: columns,
		target: func(row, column int) Target { return v.toPiece(level, piece(row), columns[column].Topic) },
	}
}

func inSpan(span pipeline.Span) func(row int) int {
	return func(row int) int { return span.First + row }
}

func (v View) piecesTitle(level pipeline.Level) string {
	switch level {
	case pipeline.BookLevel:
		return v.l.T("Books × topics")
	case pipeline.ChapterLevel:
		return v.l.T("Chapters × topics")
	default:
		return v.l.T("Passages × topics")
	}
}

// Pieces is the table of books, chapters or passages × topics.
func (v View) Pieces(span pipeline.Span) Table { return v.pieces(span.Level, span.Len(), inSpan(span)) }

// ClusteredPieces is Pieces in the order of the dendrogram.
func (v View) ClusteredPieces(kin *pipeline.Kinship) Table {
	order := kin.Tree.Order()
	return v.pieces(kin.Span.Level, len(order), func(row int) int { return kin.Span.First + order[row] })
}

func (v View) pieces(level pipeline.Level, rows int, piece func(int) int) Table {
	const ranked = 3
	reading := v.l.T("Each row shows how one stretch of text divides among the topics, and adds up to 100%%.")
	if v.run.Model.Signed {
		reading = v.l.T("Each row shows how far one stretch of text leans to each topic's positive or negative pole.")
	}
	columns := []Column{integers(v.l.T("Words analysed"), func(row int) int { return int(v.run.Lengths(level)[piece(row)]) })}
	if level == pipeline.PassageLevel {
		columns = append(columns,
			texts(v.l.T("Opening words"), func(row int) string { return v.Opening(piece(row), openingWidth) }),
			texts(v.l.T("Main topics"), func(row int) string { return v.MainTopics(level, piece(row), ranked) }))
	}
	_, kind := v.amount()
	columns = append(columns, v.topicColumns(kind, func(row, k int) float64 { return v.value(level, piece(row), k) })...)
	return v.perPiece(v.piecesTitle(level), reading, level, rows, piece, columns...)
}

// topicHeatmap returns a heatmap with a column for each topic.
func (v View) topicHeatmap(title, rowTitle string, rows int, label func(int) string, value func(row, k int) float64) chart.Heatmap {
	scale, _ := v.amount()
	return chart.Heatmap{
		Title: title, Rows: rows, Columns: v.run.Topics(), Value: value, Scale: scale, Diverging: v.run.Model.Signed,
		RowTitle: rowTitle, RowLabel: label, ColumnTitle: v.l.T("Topic"), ColumnLabel: v.Topic, ColumnInk: chart.Topic,
	}
}

// Heatmap shows books, chapters or passages × topics. Its Chart is a chart.Heatmap.
func (v View) Heatmap(span pipeline.Span) Figure {
	reading := v.l.T("A stronger colour means more of that topic in that stretch of text; read down a column to follow one topic.")
	if v.run.Model.Signed {
		reading = v.l.T("Blue leans to a topic's positive pole and orange to its negative one; read down a column to follow one topic.")
	}
	heatmap := v.topicHeatmap(v.piecesTitle(span.Level), v.Level(span.Level), span.Len(), v.pieceLabels(span),
		func(row, k int) float64 { return v.value(span.Level, span.First+row, k) })
	return Figure{heatmap.Title, reading, heatmap, func(hit chart.Hit) Target {
		return v.toPiece(span.Level, span.First+hit.Index, hit.Series)
	}}
}

// ClusteredHeatmap is Heatmap with its rows ordered by a dendrogram.
func (v View) ClusteredHeatmap(kin *pipeline.Kinship) Figure {
	figure := v.Heatmap(kin.Span)
	heatmap := figure.Chart.(chart.Heatmap)
	heatmap.Merges = merges(kin.Tree)
	figure.Chart = heatmap
	figure.Reading = v.l.Sentences(figure.Reading, v.l.T("Rows with like topics stand together."))
	return figure
}

func merges(tree analysis.Tree) []chart.Merge {
	return each(len(tree), func(i int) chart.Merge { return chart.Merge(tree[i]) })
}

// Placed says how well a run's topics cover new text. The placement's own Run gives its tables and figures.
func (v View) Placed(placement *pipeline.Placement) string {
	const tooMany = 0.3
	known := v.l.T("The topics do not know %s of the new text's content words, which are left out.", chart.Percent(placement.Unknown))
	if placement.Unknown > tooMany {
		return v.l.Sentences(known, v.l.T("That is a large part, so the new text probably has themes that these topics cannot show."))
	}
	return known
}

func numbered(index int) string { return strconv.Itoa(index + 1) }
