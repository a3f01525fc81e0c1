//go:build linux

package main

import (
	"context"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/widgets/chart"
)

// screen works out and paints what the window's tabs ask for, without their widgets.
type screen struct {
	findings.View
	run  *pipeline.Run
	span pipeline.Span
}

func newScreen(run *pipeline.Run) screen {
	return screen{findings.Of(run, locale.Chinese), run, run.Overview(pipeline.AllBooks)}
}

func paint(figure findings.Figure, width, height float64) {
	figure.Chart.Layout(width, height, chart.Light()).Image(1)
}

func fillTab(figure findings.Figure) { paint(figure, 1080, 600) }

// firstRows reads as many cells as fill a tab.
func firstRows(table findings.Table) {
	for row := range min(table.Rows, 30) {
		for column := range min(len(table.Columns), 15) {
			table.Text(row, column)
		}
	}
}

// views are each tab's default view, and the commonest things done there.
var views = []struct {
	name string
	draw func(screen) error
}{
	{"Words tab, with a word chosen", func(s screen) error {
		p := s.run.Prepared
		word := int32(p.WordID(p.Vocabulary[0]))
		paint(s.WordCurve(word, s.span), 340, 170)
		firstRows(s.Senses(word))
		firstRows(s.NearestWords(word, 12))
		return nil
	}},
	{"Topics tab", func(s screen) error {
		for k := range min(s.run.Topics(), 12) {
			paint(s.Tile(k, analysis.DefaultLambda), 230, 136)
			paint(s.Sparkline(k), 230, 16)
		}
		s.Warnings()
		s.Verdict(0)
		paint(s.Bars(0, 10, analysis.DefaultLambda), 310, 240)
		for _, passage := range s.run.TypicalPassages(0, 5) {
			s.Quotation(passage, 0, 70)
		}
		return nil
	}},
	{"Heatmap tab", func(s screen) error { fillTab(s.Heatmap(s.span)); return nil }},
	{"Matrix tab", func(s screen) error { firstRows(s.WordTopics()); return nil }},
	{"Trends tab", func(s screen) error {
		fillTab(s.Trends(findings.TrendOptions{Smoothing: findings.DefaultSmoothing, Topics: []int{0}, Highlighted: []int{0}}))
		return nil
	}},
	{"Map tab", func(s screen) error { fillTab(s.TopicMap(0)); return nil }},
	{"Read tab, with a search", func(s screen) error {
		paint(s.Strip(0, 0, 0), 1080, 34)
		query := s.run.Prepared.Vocabulary[0]
		hits, err := s.run.Prepared.Search(context.Background(), query)
		firstRows(s.Concordance(query, hits))
		return err
	}},
	{"Compare tab, with a test", func(s screen) error {
		a, b := "1-40", "41-70"
		if names := s.run.GroupNames(); len(s.run.Prepared.Books) > 1 {
			a, b = names[0], names[1]
		}
		comparison, err := s.run.Compare(context.Background(), a, b)
		if err == nil {
			fillTab(s.Differences(comparison))
		}
		return err
	}},
	{"Quality tab", func(s screen) error {
		fillTab(s.Convergence())
		s.Measures()
		return nil
	}},
}
