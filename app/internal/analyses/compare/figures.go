package compare

import (
	"slices"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/widgets/chart"
)

// Conclusion says what a comparison shows, then its warnings, then what it cannot show.
func (v View) Conclusion() []string {
	c := v.Comparison
	clearly := 0
	for _, d := range c.Test.Topics {
		if d.P <= Significance {
			clearly++
		}
	}
	result := v.L.T("The test finds no clear difference in topics between “%s” and “%s” (p = %s). That does not prove them alike.", c.A.Text, c.B.Text, chart.Number(c.Test.P))
	if clearly > 0 {
		result = v.L.T("“%s” and “%s” differ in their topics by more than chance would explain (p = %s). Topics that differ clearly: %d of %d.",
			c.A.Text, c.B.Text, chart.Number(c.Test.P), clearly, len(c.Test.Topics))
	}
	method := v.L.T("The test shuffles %d blocks of neighbouring chapters between the groups, and allows for the number of topics.", c.Test.Blocks)
	if c.Test.WholeBooks {
		method = v.L.T("The test shuffles %d whole books between the groups, and allows for the number of topics.", c.Test.Blocks)
	}
	return slices.Concat([]string{result}, v.Say(c.Warnings()), []string{method, v.L.T("A change of theme is no proof of a change of author: the story itself moves on.")})
}

func (v View) comparisonReading() string {
	c := v.Comparison
	reading := v.L.T("Each difference is the first group less the second, with a 95%% interval for that topic alone; it is clear where the adjusted p is at most 0.05.")
	if slices.ContainsFunc(c.Test.Topics, func(d analysis.Difference) bool { return d.P <= Significance && d.Low < 0 && d.High > 0 }) {
		return v.L.Sentences(reading, v.L.T("A clear difference may have an interval that includes zero: a few peaks make its size uncertain, and the test gives them less weight."))
	}
	return reading
}

// Table lists each topic's difference between two groups. Its Reading begins with the Conclusion.
func (v View) Table() present.Table {
	c := v.Comparison
	_, kind := v.Amount()
	column := func(title string, kind present.Kind, value func(analysis.Difference) float64) present.Column {
		return present.Numbers(title, kind, func(k int) float64 { return value(c.Test.Topics[k]) })
	}
	return v.PerTopic(v.L.T("Comparison"), v.L.Sentences(append(v.Conclusion(), v.comparisonReading())...),
		column(c.A.Text, kind, func(d analysis.Difference) float64 { return d.A }),
		column(c.B.Text, kind, func(d analysis.Difference) float64 { return d.B }),
		column(v.L.T("Difference"), kind, func(d analysis.Difference) float64 { return d.A - d.B }),
		column(v.L.T("Interval from"), kind, func(d analysis.Difference) float64 { return d.Low }),
		column(v.L.T("Interval to"), kind, func(d analysis.Difference) float64 { return d.High }),
		column(v.L.T("Effect size"), present.Number, func(d analysis.Difference) float64 { return d.Effect }),
		column(v.L.T("Adjusted p"), present.Number, func(d analysis.Difference) float64 { return d.P }))
}

// Differences shows the Table, the topics in order of their difference. A click
// leads to the topic's strongest chapter in the group that has more of it.
func (v View) Differences() present.Figure {
	c := v.Comparison
	differences := c.Test.Topics
	order := analysis.Best(len(differences), len(differences), func(k int) float64 { return differences[k].A - differences[k].B })
	axis, _ := v.Amount()
	axis.Label = v.L.T("Difference")
	intervals := chart.Intervals{
		Title: v.L.T("“%s” against “%s”", c.A.Text, c.B.Text), Axis: axis,
		Above: v.L.T("More in “%s”", c.A.Text), Below: v.L.T("More in “%s”", c.B.Text),
		Significant: v.L.T("Clear difference"), NotSignificant: v.L.T("Could be chance"),
		Intervals: present.Each(len(order), func(i int) chart.Interval {
			k := order[i].Index
			return chart.Interval{
				Label: v.Topic(k), Ink: chart.Topic(k), Value: order[i].Score, Low: differences[k].Low, High: differences[k].High,
				Significant: differences[k].P <= Significance,
			}
		}),
	}
	return present.Figure{Title: intervals.Title, Reading: v.comparisonReading(), Chart: intervals, Lead: func(hit chart.Hit) present.Target {
		k, chapters := order[hit.Index].Index, c.A.Chapters
		if order[hit.Index].Score < 0 {
			chapters = c.B.Chapters
		}
		for _, s := range analysis.Best(len(chapters), 1, func(i int) float64 { return v.Value(text.ChapterLevel, chapters[i], k) }) {
			return v.ToTopicIn(text.ChapterLevel, chapters[s.Index], k)
		}
		return present.ToTopic(k)
	}}
}

// Keywords lists the words that set each group apart, the first group's first.
func (v View) Keywords() present.Table {
	c := v.Comparison
	words, inA := slices.Concat(c.WordsA, c.WordsB), len(c.WordsA)
	for i := inA; i < len(words); i++ {
		words[i].Count, words[i].OtherCount, words[i].LogRatio = words[i].OtherCount, words[i].Count, -words[i].LogRatio
	}
	return present.Table{
		Title:   v.L.T("Words that differ"),
		Reading: v.L.T("These words set each group apart, the strongest first; a log ratio of 1 means twice as frequent in the first group, and −1 in the second."),
		Rows:    len(words), Frozen: 1,
		Columns: []present.Column{
			present.Texts(v.L.T("Word"), func(i int) string { return v.Run.Prepared.Vocabulary[words[i].ID] }),
			present.Texts(v.L.T("Typical of"), func(i int) string {
				if i < inA {
					return c.A.Text
				}
				return c.B.Text
			}),
			present.Integers(v.L.T("Count in “%s”", c.A.Text), func(i int) int { return words[i].Count }),
			present.Integers(v.L.T("Count in “%s”", c.B.Text), func(i int) int { return words[i].OtherCount }),
			present.Numbers(v.L.T("Keyness (G²)"), present.Number, func(i int) float64 { return words[i].LogLikelihood }),
			present.Numbers(v.L.T("Log ratio"), present.Number, func(i int) float64 { return words[i].LogRatio }),
		},
		Lead: func(i, _ int) present.Target { return present.ToWord(words[i].ID, present.None) },
	}
}
