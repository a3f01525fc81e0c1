package export

import (
	"context"
	_ "embed" // for the page's template
	"html/template"
	"io"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/assets"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/widgets/chart"
)

//go:embed report.html
var reportSource string

var reportTemplate = template.Must(template.New("report").Parse(reportSource))

// These are what the template shows.
type (
	reportPage struct {
		Language, Title, Byline, Introduction string
		Warnings                              []string
		Parts                                 []reportPart
	}
	reportPart struct {
		Title      string
		Paragraphs []string
		Figures    []*reportFigure
		Tables     []reportTable
		Topics     []reportTopic
		Quotations []quotation
	}
	reportTopic struct {
		Name, Share, Words, Verdict string
		Colour                      template.CSS
		Cloud, Trend                *reportFigure
		Quotations                  []quotation
	}
	reportFigure struct {
		SVG     template.HTML
		Caption string
	}
	reportTable struct {
		Title, Reading, Note string
		Header               []reportCell
		Rows                 [][]reportCell
	}
	reportCell struct {
		Text    string
		Numeric bool
	}
	quotation struct{ Text, Citation, Note string }
)

func introduction(l locale.Locale) string {
	return l.T("A topic model finds groups of words that keep company in a text. Each group is a topic, and each passage is a mixture of topics. The model knows nothing of meaning, so read the passages before you trust a topic's name.")
}

// reportMaker puts off drawing, so that it can be done on every core.
type reportMaker struct {
	contents
	drawings []func() error
}

func writeReport(ctx context.Context, w io.Writer, s Study, report pipeline.Reporter) error {
	stage := locale.M("Writing the report")
	report.Step(stage, 0, 0)
	c, err := contentsOf(ctx, s)
	if err != nil {
		return err
	}
	m := &reportMaker{contents: c}
	topics := make([]reportTopic, s.Run.Topics())
	for k := range topics {
		if err := ctx.Err(); err != nil {
			return err
		}
		topics[k] = m.topic(k)
	}
	page := reportPage{
		Language: "en", Title: s.title(), Introduction: introduction(s.Locale), Warnings: c.Warnings(),
		Byline: c.Byline() + " · " + assets.AppName + " " + assets.Version, Parts: m.parts(topics),
	}
	if s.Locale == locale.Chinese {
		page.Language = "zh-Hans"
	}
	if err := inParallel(ctx, counted(report, stage, m.drawings)); err != nil {
		return err
	}
	return reportTemplate.Execute(w, page)
}

func (m *reportMaker) parts(topics []reportTopic) []reportPart {
	l, run := m.Locale, m.Run
	parts := []reportPart{
		{Title: l.T("The topics at a glance"), Figures: m.figures(m.Shares()), Tables: m.tablesOf(m.Topics())},
		{Title: l.T("Topic by topic"), Topics: topics},
		{Title: l.T("Where the topics are"), Figures: m.figures(m.courseFigures()...), Tables: m.tablesOf(m.Changes(smoothTrend))},
	}
	if maps := m.mapFigures(); len(maps) > 0 {
		parts = append(parts, reportPart{Title: l.T("What is like what"), Figures: m.figures(maps...)})
	}
	if c := run.Comparison; c != nil {
		differences := m.Comparison(c)
		differences.Reading = "" // It repeats the conclusion.
		parts = append(parts, reportPart{
			Title: l.T("Two groups compared"), Paragraphs: m.Conclusion(c),
			Figures: m.figures(m.Differences(c)), Tables: m.tablesOf(differences, m.Keywords(c)),
		})
	}
	if extra := m.tablesOf(m.Extra...); len(extra) > 0 {
		parts = append(parts, reportPart{Title: l.T("Further tables"), Tables: extra})
	}
	if len(m.Project.Quotes) > 0 {
		kept := reportPart{Title: l.T("Kept passages")}
		for _, q := range m.Project.Quotes {
			citation := l.List(nonEmpty(q.Book, q.Chapter, l.T("paragraph %d", q.Paragraph)))
			kept.Quotations = append(kept.Quotations, quotation{q.Text, citation, strings.Join(nonEmpty(q.Topic, q.Note), " · ")})
		}
		parts = append(parts, kept)
	}
	return append(parts,
		reportPart{
			Title: l.T("How far to trust it"), Paragraphs: []string{m.Settled()},
			Figures: m.figures(m.qualityFigures()...), Tables: m.tablesOf(m.MeasuresTable(), m.TopicQuality()),
		},
		reportPart{
			Title: l.T("How it was done"), Paragraphs: nonEmpty(strings.Split(Methods(m.Study), "\n")...),
			Tables: m.tablesOf(m.Sources(), m.Settings()),
		})
}

func (m *reportMaker) topic(k int) reportTopic {
	const quotations, quotationWidth = 3, 120
	topic := reportTopic{
		Name: m.Topic(k), Share: m.Share(k), Words: m.WordList(k), Verdict: m.Verdict(k),
		Colour: template.CSS(chart.Hex(chart.Print().Color(chart.Topic(k)))),
		Cloud: m.draw("", func() *chart.Scene {
			return m.Tile(k, analysis.DefaultLambda).Chart.Layout(pageWidth, 220, chart.Print())
		}),
		Trend: m.draw("", func() *chart.Scene {
			trend, height := m.trend(k).Chart, 170.0
			if panels, ok := trend.(chart.Panels); ok {
				height *= float64(len(panels.Charts)+1) / 2
			}
			return trend.Layout(pageWidth, height, chart.Print())
		}),
	}
	for _, passage := range slices.Sorted(slices.Values(m.Run.TypicalPassages(k, quotations))) {
		topic.Quotations = append(topic.Quotations, quotation{Text: m.Quotation(passage, k, quotationWidth), Citation: m.PassageCitation(passage)})
	}
	return topic
}

func (m *reportMaker) figures(figures ...findings.Figure) []*reportFigure {
	var drawn []*reportFigure
	for _, figure := range figures {
		drawn = append(drawn, m.draw(figure.Reading, func() *chart.Scene { return layOut(figure.Chart) }))
	}
	return drawn
}

// draw returns a figure that is filled in once the drawings have run.
func (m *reportMaker) draw(caption string, scene func() *chart.Scene) *reportFigure {
	figure := &reportFigure{Caption: caption}
	m.drawings = append(m.drawings, func() error {
		var svg strings.Builder
		err := scene().WriteSVG(&svg)
		figure.SVG = template.HTML(svg.String()) // A scene escapes its own text.
		return err
	})
	return figure
}

// tablesOf returns those of the tables that have rows, cut to a length that can be printed.
func (m *reportMaker) tablesOf(tables ...findings.Table) []reportTable {
	const mostRows = 200
	var shown []reportTable
	for _, t := range tables {
		out := reportTable{Title: t.Title, Reading: t.Reading, Rows: make([][]reportCell, min(t.Rows, mostRows))}
		for i, column := range t.Columns {
			numeric := column.Kind != findings.Text
			out.Header = append(out.Header, reportCell{column.Title, numeric})
			for row := range out.Rows {
				out.Rows[row] = append(out.Rows[row], reportCell{t.Text(row, i), numeric})
			}
		}
		if t.Rows > mostRows {
			out.Note = m.Locale.T("These are the first %d of %d rows; the workbook has them all.", mostRows, t.Rows)
		}
		if t.Rows > 0 {
			shown = append(shown, out)
		}
	}
	return shown
}
