package findings

import (
	"slices"

	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/widgets/chart"
)

// Conclusion says what a comparison shows, then its warnings, then what it cannot show.
func (v View) Conclusion(c *pipeline.Comparison) []string {
	clearly := 0
	for _, d := range c.Test.Topics {
		if d.P <= pipeline.Significance {
			clearly++
		}
	}
	result := v.l.T("The test finds no clear difference in topics between “%s” and “%s” (p = %s). That does not prove them alike.", c.A.Text, c.B.Text, chart.Number(c.Test.P))
	if clearly > 0 {
		result = v.l.T("“%s” and “%s” differ in their topics by more than chance would explain (p = %s). Topics that differ clearly: %d of %d.",
			c.A.Text, c.B.Text, chart.Number(c.Test.P), clearly, len(c.Test.Topics))
	}
	method := v.l.T("The test shuffles %d blocks of neighbouring chapters between the groups, and allows for the number of topics.", c.Test.Blocks)
	if c.Test.WholeBooks {
		method = v.l.T("The test shuffles %d whole books between the groups, and allows for the number of topics.", c.Test.Blocks)
	}
	return slices.Concat([]string{result}, v.say(c.Warnings()), []string{method, v.l.T("A change of theme is no proof of a change of author: the story itself moves on.")})
}

func (v View) comparisonReading(c *pipeline.Comparison) string {
	reading := v.l.T("Each difference is the first group less the second, with a 95%% interval for that topic alone; it is clear where the adjusted p is at most 0.05.")
	if slices.ContainsFunc(c.Test.Topics, func(d analysis.Difference) bool { return d.P <= pipeline.Significance && d.Low < 0 && d.High > 0 }) {
		return v.l.Sentences(reading, v.l.T("A clear difference may have an interval that includes zero: a few peaks make its size uncertain, and the test gives them less weight."))
	}
	return reading
}

// Comparison lists each topic's difference between two groups. Its Reading begins with the Conclusion.
func (v View) Comparison(c *pipeline.Comparison) Table {
	_, kind := v.amount()
	column := func(title string, kind Kind, value func(analysis.Difference) float64) Column {
		return numbers(title, kind, func(k int) float64 { return value(c.Test.Topics[k]) })
	}
	return v.perTopic(v.l.T("Comparison"), v.l.Sentences(append(v.Conclusion(c), v.comparisonReading(c))...),
		column(c.A.Text, kind, func(d analysis.Difference) float64 { return d.A }),
		column(c.B.Text, kind, func(d analysis.Difference) float64 { return d.B }),
		column(v.l.T("Difference"), kind, func(d analysis.Difference) float64 { return d.A - d.B }),
		column(v.l.T("Interval from"), kind, func(d analysis.Difference) float64 { return d.Low }),
		column(v.l.T("Interval to"), kind, func(d analysis.Difference) float64 { return d.High }),
		column(v.l.T("Effect size"), Number, func(d analysis.Difference) float64 { return d.Effect }),
		column(v.l.T("Adjusted p"), Number, func(d analysis.Difference) float64 { return d.P }))
}

// Differences shows Comparison, the topics in order of their difference. A click
// leads to the topic's strongest chapter in the group that has more of it.
func (v View) Differences(c *pipeline.Comparison) Figure {
	topics := c.Test.Topics
	order := analysis.Best(len(topics), len(topics), func(k int) float64 { return topics[k].A - topics[k].B })
	axis, _ := v.amount()
	axis.Label = v.l.T("Difference")
	intervals := chart.Intervals{
		Title: v.l.T("“%s” against “%s”", c.A.Text, c.B.Text), Axis: axis,
		Above: v.l.T("More in “%s”", c.A.Text), Below: v.l.T("More in “%s”", c.B.Text),
		Significant: v.l.T("Clear difference"), NotSignificant: v.l.T("Could be chance"),
		Intervals: each(len(order), func(i int) chart.Interval {
			k := order[i].Index
			return chart.Interval{
				Label: v.Topic(k), Ink: chart.Topic(k), Value: order[i].Score, Low: topics[k].Low, High: topics[k].High,
				Significant: topics[k].P <= pipeline.Significance,
			}
		}),
	}
	return Figure{intervals.Title, v.comparisonReading(c), intervals, func(hit chart.Hit) Target {
		k, chapters := order[hit.Index].Index, c.A.Chapters
		if order[hit.Index].Score < 0 {
			chapters = c.B.Chapters
		}
		for _, s := range analysis.Best(len(chapters), 1, func(i int) float64 { return v.value(pipeline.ChapterLevel, chapters[i], k) }) {
			return v.toPiece(pipeline.ChapterLevel, chapters[s.Index], k)
		}
		return toTopic(k)
	}}
}

// Keywords lists the words that set each group apart, the first group's first.
func (v View) Keywords(c *pipeline.Comparison) Table {
	words, inA := slices.Concat(c.WordsA, c.WordsB), len(c.WordsA)
	for i := inA; i < len(words); i++ {
		words[i].Count, words[i].OtherCount, words[i].LogRatio = words[i].OtherCount, words[i].Count, -words[i].LogRatio
	}
	return Table{
		Title:   v.l.T("Words that differ"),
		Reading: v.l.T("These words set each group apart, the strongest first; a log ratio of 1 means twice as frequent in the first group, and −1 in the second."),
		Rows:    len(words), Frozen: 1,
		Columns: []Column{
			texts(v.l.T("Word"), func(i int) string { return v.run.Prepared.Vocabulary[words[i].ID] }),
			texts(v.l.T("Typical of"), func(i int) string {
				if i < inA {
					return c.A.Text
				}
				return c.B.Text
			}),
			integers(v.l.T("Count in “%s”", c.A.Text), func(i int) int { return words[i].Count }),
			integers(v.l.T("Count in “%s”", c.B.Text), func(i int) int { return words[i].OtherCount }),
			numbers(v.l.T("Keyness (G²)"), Number, func(i int) float64 { return words[i].LogLikelihood }),
			numbers(v.l.T("Log ratio"), Number, func(i int) float64 { return words[i].LogRatio }),
		},
		target: func(i, _ int) Target { return toWord(words[i].ID, None) },
	}
}
