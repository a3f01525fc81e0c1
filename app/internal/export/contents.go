package export

import (
	"context"
	"strconv"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// How much of each ranked list is exported.
const (
	topWords        = 30
	barWords        = 15
	typicalPassages = 5
	people          = 30
	// mostMapped limits maps and clusters, whose time grows with the square of their pieces.
	mostMapped = 600
)

var (
	smoothTrend  = findings.TrendOptions{Smoothing: findings.DefaultSmoothing}
	stackedTrend = findings.TrendOptions{Smoothing: findings.DefaultSmoothing, Stream: true}
)

// table is a findings.Table whose cells may come from elsewhere.
type table struct {
	findings.Table
	cell func(row, column int) findings.Cell
}

func tableOf(t findings.Table) table { return table{t, t.Cell} }

// textTable makes a table of a header and rows of text.
func textTable(title, reading string, header []string, rows [][]string) table {
	t := table{
		findings.Table{Title: title, Reading: reading, Rows: len(rows), Frozen: 1},
		func(row, column int) findings.Cell { return findings.Cell{Text: rows[row][column]} },
	}
	for _, name := range header {
		t.Columns = append(t.Columns, findings.Column{Title: name, Topic: findings.None})
	}
	return t
}

// contents decides which findings a study has.
type contents struct {
	Study
	findings.View
	// span is the whole text, in pieces of a size to take in at once.
	span pipeline.Span
	// kin is nil where the pieces are too few or too many to cluster.
	kin *pipeline.Kinship
}

func contentsOf(ctx context.Context, s Study) (c contents, err error) {
	c = contents{Study: s, View: s.view(), span: s.Run.Overview(pipeline.AllBooks)}
	if n := c.span.Len(); 3 <= n && n <= mostMapped {
		c.kin, err = s.Run.Kinship(ctx, c.span)
	}
	return c, err
}

// tables returns every table, the topics first and the large ones last.
func (c contents) tables(ctx context.Context) ([]table, error) {
	run := c.Run
	pieces := func(level pipeline.Level) func() findings.Table {
		return func() findings.Table { return c.Pieces(run.Span(level, pipeline.AllBooks)) }
	}
	var tables []table
	// add works a table out only if it applies, and keeps it only if it has rows.
	add := func(applies bool, build func() findings.Table) {
		if applies && ctx.Err() == nil {
			if t := build(); t.Rows > 0 {
				tables = append(tables, tableOf(t))
			}
		}
	}
	add(true, c.Topics)
	add(true, func() findings.Table { return c.TopWords(topWords) })
	add(len(run.Prepared.Books) > 1, pieces(pipeline.BookLevel))
	add(true, pieces(pipeline.ChapterLevel))
	add(true, pieces(pipeline.PassageLevel))
	add(true, c.WordTopics)
	add(true, c.Vocabulary)
	add(true, func() findings.Table { return c.TypicalPassages(typicalPassages) })
	if quotes := c.quotes(); quotes.Rows > 0 {
		tables = append(tables, quotes)
	}
	add(true, func() findings.Table { return c.TrendTable(smoothTrend) })
	add(true, func() findings.Table { return c.Changes(smoothTrend) })
	add(true, func() findings.Table { return c.Characters(pipeline.AllBooks, people) })
	add(run.Comparison != nil, func() findings.Table { return c.Comparison(run.Comparison) })
	add(run.Comparison != nil, func() findings.Table { return c.Keywords(run.Comparison) })
	add(run.Topics() > 1, c.TopicMapTable)
	add(c.kin != nil, func() findings.Table { return c.PieceMapTable(c.span) })
	add(c.kin != nil, func() findings.Table { return c.Clusters(c.kin, 0) })
	if given := c.Project.TagsIn(run.Prepared, c.span); c.kin != nil && len(given) > 0 {
		tags, err := c.kin.SpreadTags(ctx, given)
		if err != nil {
			return nil, err
		}
		add(true, func() findings.Table { return c.Tags(c.span, tags) })
	}
	add(true, c.MeasuresTable)
	add(true, c.TopicQuality)
	add(true, c.ConvergenceTable)
	add(run.Choice != nil, func() findings.Table { return findings.OfChoice(run.Choice, c.Locale).Table() })
	for _, t := range c.Extra {
		tables = append(tables, tableOf(t))
	}
	add(c.Large.Tokens, c.Tokens)
	add(c.Large.WordDocument, c.WordDocuments)
	if c.Large.Quantities && ctx.Err() == nil {
		for _, t := range c.Quantities() {
			tables = append(tables, tableOf(t))
		}
	}
	return tables, ctx.Err()
}

// quotes lists the passages that the user kept.
func (c contents) quotes() table {
	l := c.Locale
	var rows [][]string
	for _, q := range c.Project.Quotes {
		rows = append(rows, []string{q.Book, q.Chapter, strconv.Itoa(q.Paragraph), q.Topic, q.Text, q.Note})
	}
	const paragraph = 2
	t := textTable(l.T("Kept passages"), l.T("These are the passages that you kept while reading, with your notes."),
		[]string{l.T("Book"), l.T("Chapter"), l.T("Paragraph"), l.T("Topic"), l.T("Quotation"), l.T("Note")}, rows)
	t.Columns[paragraph].Kind = findings.Integer
	t.cell = func(row, column int) findings.Cell {
		return findings.Cell{Text: rows[row][column], Number: float64(c.Project.Quotes[row].Paragraph)}
	}
	return t
}

// courseFigures show where the topics are in the text.
func (c contents) courseFigures() []findings.Figure {
	figures := []findings.Figure{c.Heatmap(c.span), c.Trends(smoothTrend)}
	if !c.Run.Model.Signed {
		stacked := c.Trends(stackedTrend)
		stacked.Title = c.Locale.T("%s, stacked", stacked.Title) // Its file could have the name of the lines'.
		figures = append(figures, stacked)
	}
	if len(c.Run.Prepared.Cast) > 0 {
		figures = append(figures, c.CharacterHeatmap(pipeline.AllBooks, people))
	}
	return figures
}

// mapFigures show which topics, and which pieces of text, are alike.
func (c contents) mapFigures() []findings.Figure {
	var figures []findings.Figure
	if c.Run.Topics() > 1 {
		figures = append(figures, c.TopicMap(findings.None))
	}
	if c.kin != nil {
		clusters := c.ByCluster(c.kin, 0)
		figures = append(figures, c.PieceMap(c.span, clusters, findings.None), c.Dendrogram(c.kin, clusters))
	}
	return figures
}

// qualityFigures show how far the run can be trusted.
func (c contents) qualityFigures() []findings.Figure {
	var figures []findings.Figure
	if len(c.Run.Model.Curve) > 1 {
		figures = append(figures, c.Convergence())
	}
	if c.Run.Stability != nil {
		figures = append(figures, c.Stability())
	}
	if c.Run.Choice != nil {
		figures = append(figures, findings.OfChoice(c.Run.Choice, c.Locale).Figure())
	}
	return figures
}

func (c contents) cloud(k int) findings.Figure { return c.Cloud(k, analysis.DefaultLambda) }

func (c contents) trend(k int) findings.Figure {
	one := smoothTrend
	one.Topics = []int{k}
	return c.Trends(one)
}
