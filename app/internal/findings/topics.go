package findings

import (
	"math"

	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/widgets/chart"
)

// How many words stand for a topic in a cell, and in a cloud.
const (
	listedWords = 10
	cloudWords  = 80
)

func (v View) shareTitle() string {
	if v.run.Model.Signed {
		return v.l.T("Variance explained")
	}
	return v.l.T("Share")
}

func (v View) weightTitle() string {
	if v.run.Model.Signed {
		return v.l.T("Loading")
	}
	return v.l.T("Weight")
}

// WordList returns a topic's top ten words on one line. A word of the negative pole has a minus sign.
func (v View) WordList(k int) string {
	words := v.run.TopWords(k, listedWords)
	return v.l.List(each(len(words), func(i int) string {
		if words[i].Weight < 0 {
			return "−" + words[i].Text
		}
		return words[i].Text
	}))
}

// Topics lists the topics with their shares and top words.
func (v View) Topics() Table {
	reading := v.l.T("Each topic is a group of words that keep company; its share is how much of the analysed text belongs to it.")
	if v.run.Model.Signed {
		reading = v.l.T("Each topic is a contrast between two groups of words, the second marked −; the larger ones explain more of how passages differ.")
	}
	return v.perTopic(v.l.T("Topics"), reading,
		numbers(v.shareTitle(), Percent, func(k int) float64 { return v.run.Model.Shares[k] }),
		texts(v.l.T("Top words"), v.WordList),
		texts(v.l.T("Verdict"), v.Verdict))
}

// Shares shows the topics' sizes as bars.
func (v View) Shares() Figure {
	title := v.l.T("Sizes of the topics")
	return Figure{
		Title: title, Reading: v.l.T("A longer bar is a topic that accounts for more of the text."),
		Chart: chart.Bars{Title: title, Axis: chart.Axis{Label: v.shareTitle(), Format: chart.Percent}, Bars: each(v.run.Topics(), func(k int) chart.Bar {
			return chart.Bar{Label: v.Topic(k), Value: v.run.Model.Shares[k], Ink: chart.Topic(k)}
		})},
		target: func(hit chart.Hit) Target { return toTopic(hit.Index) },
	}
}

func (v View) rankingReading() string {
	if v.run.Model.Signed {
		return v.l.T("Words are ranked by the size of their loading; positive and negative ones are the topic's two poles.")
	}
	return v.l.T("Words are ranked by being both common in the topic and special to it, so a later word can have the greater weight.")
}

// TopWords lists n words of every topic, a row a word.
func (v View) TopWords(n int) Table {
	words := each(v.run.Topics(), func(k int) []pipeline.TopWord { return v.run.TopWords(k, n) })
	n = len(words[0])
	word := func(row int) pipeline.TopWord { return words[row/n][row%n] }
	return Table{
		Title: v.l.T("Top words"), Reading: v.rankingReading(), Rows: n * len(words), Frozen: 2,
		Columns: []Column{
			integers(v.l.T("Topic"), func(row int) int { return row/n + 1 }),
			texts(v.l.T("Name"), func(row int) string { return v.run.Name(row / n) }),
			integers(v.l.T("Rank"), func(row int) int { return row%n + 1 }),
			texts(v.l.T("Word"), func(row int) string { return word(row).Text }),
			numbers(v.weightTitle(), Number, func(row int) float64 { return word(row).Weight }),
		},
		target: func(row, _ int) Target { return toWord(word(row).ID, row/n) },
	}
}

func (v View) ranked(k, n int, lambda float64) []pipeline.TopWord {
	if lambda == analysis.DefaultLambda {
		return v.run.TopWords(k, n)
	}
	return v.run.RankWords(k, n, lambda)
}

func (v View) wordHover(word pipeline.TopWord) string {
	return v.l.T("%s\n%s: %s\nOccurrences in the text: %d", word.Text, v.weightTitle(), chart.Number(word.Weight), v.run.WordCount(word.ID))
}

// wordTarget leads from a topic's word to the passage that best shows it in that topic.
func (v View) wordTarget(words []pipeline.TopWord, k int) func(chart.Hit) Target {
	return func(hit chart.Hit) Target {
		word, passage := words[hit.Index].ID, None
		for i, sense := range v.run.Senses(word) {
			if i == 0 || sense.Topic == k {
				passage = sense.Passage
			}
		}
		return v.at(toWord(word, k), passage)
	}
}

// Cloud shows a topic's words. Lambda is analysis.DefaultLambda unless the user moves it.
func (v View) Cloud(k int, lambda float64) Figure {
	words := v.ranked(k, cloudWords, lambda)
	cloud := chart.Cloud{Title: v.Topic(k), Ink: chart.Topic(k), Words: each(len(words), func(i int) chart.Word {
		return chart.Word{Text: words[i].Text, Weight: math.Copysign(words[i].Size, words[i].Weight), Hover: v.wordHover(words[i])}
	})}
	cloud.Note = v.l.T("Larger words say more about the topic.")
	if v.run.Model.Signed {
		cloud.Positive, cloud.Negative = v.l.T("positive pole"), v.l.T("negative pole")
	}
	return Figure{cloud.Title, cloud.Note, cloud, v.wordTarget(words, k)}
}

// Tile is Cloud without its title and note, for a grid that labels it.
func (v View) Tile(k int, lambda float64) Figure {
	figure := v.Cloud(k, lambda)
	cloud := figure.Chart.(chart.Cloud)
	cloud.Title, cloud.Note = "", ""
	figure.Chart = cloud
	return figure
}

// Bars shows the weights of a topic's first n words.
func (v View) Bars(k, n int, lambda float64) Figure {
	words := v.ranked(k, n, lambda)
	bars := chart.Bars{Title: v.Topic(k), Axis: chart.Axis{Label: v.weightTitle()}, Bars: each(len(words), func(i int) chart.Bar {
		return chart.Bar{Label: words[i].Text, Value: words[i].Weight, Ink: chart.Topic(k), Hover: v.wordHover(words[i])}
	})}
	return Figure{bars.Title, v.rankingReading(), bars, v.wordTarget(words, k)}
}

// Sparkline shows a topic through the whole text, small and without axes.
func (v View) Sparkline(k int) Figure {
	values := v.run.Outline(k)
	axis, _ := v.amount()
	return Figure{
		Title: v.Topic(k), Reading: v.l.T("The curve is high where the topic is strong, from the first page to the last."),
		Chart: chart.Sparkline{Values: values, Ink: chart.Topic(k), Hover: func(step int) string {
			return v.Chapter(v.run.Prepared.Passages[v.run.OutlinePassage(k, step)].Chapter) + "\n" + axis.Format(values[step])
		}},
		target: func(hit chart.Hit) Target { return v.at(toTopic(k), v.run.OutlinePassage(k, hit.Index)) },
	}
}

// Strip shows where a topic runs in a book, or in pipeline.AllBooks, and marks the passage being read, if not None.
func (v View) Strip(k, book, passage int) Figure {
	span, chapters := v.run.Span(pipeline.PassageLevel, book), v.run.Span(pipeline.ChapterLevel, book)
	axis, _ := v.amount()
	values := each(span.Len(), func(i int) float64 { return v.value(pipeline.PassageLevel, span.First+i, k) })
	return Figure{
		Title: v.Topic(k), Reading: v.l.T("Taller, darker marks are passages where the topic is strong; click one to read it."),
		Chart: chart.Strip{
			Values: values, Ink: chart.Topic(k),
			Position: float64(passage - span.First), Marked: span.First <= passage && passage < span.End,
			Breaks: each(chapters.Len(), func(i int) int { return v.run.Prepared.Chapters[chapters.First+i].FirstPassage - span.First }),
			Hover:  func(i int) string { return v.Passage(span.First+i) + "\n" + axis.Format(values[i]) },
		},
		target: func(hit chart.Hit) Target { return v.at(toTopic(k), span.First+hit.Index) },
	}
}

// TypicalPassages lists n passages for each topic, with a quotation and its citation.
func (v View) TypicalPassages(n int) Table {
	const quotationWidth = 150
	var topics, passages []int
	for k := range v.run.Topics() {
		for _, passage := range v.run.TypicalPassages(k, n) {
			topics, passages = append(topics, k), append(passages, passage)
		}
	}
	axis, kind := v.amount()
	return Table{
		Title: v.l.T("Typical passages"), Reading: v.l.T("These are the passages in which each topic is strongest; read them before you name it."),
		Rows: len(passages), Frozen: 2,
		Columns: []Column{
			integers(v.l.T("Topic"), func(row int) int { return topics[row] + 1 }),
			texts(v.l.T("Name"), func(row int) string { return v.run.Name(topics[row]) }),
			numbers(axis.Label, kind, func(row int) float64 { return v.value(pipeline.PassageLevel, passages[row], topics[row]) }),
			texts(v.l.T("Citation"), func(row int) string { return v.PassageCitation(passages[row]) }),
			texts(v.l.T("Quotation"), func(row int) string { return v.Quotation(passages[row], topics[row], quotationWidth) }),
		},
		target: func(row, _ int) Target { return v.at(toTopic(topics[row]), passages[row]) },
	}
}
