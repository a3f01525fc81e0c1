package views

import (
	"math"
	"strconv"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/widgets/chart"
)

// Topic returns a topic's number and name, as every table and chart shows them.
func (v RunView) Topic(k int) string { return strconv.Itoa(k+1) + " " + v.TopicName(k) }

// TopicName returns a topic's name, marked where the topic is weak or guided.
// The mark comes first, so that a label cut short still has it.
func (v RunView) TopicName(k int) string {
	switch standing := v.Run.Standing(k); {
	case standing.Guided:
		return v.L.T("(guided) %s", v.Run.Name(k))
	case standing.Weak():
		return v.L.T("(weak) %s", v.Run.Name(k))
	}
	return v.Run.Name(k)
}

// Share says how large a topic is, as in "6.2% of the text".
func (v RunView) Share(k int) string {
	if v.Run.Model.Signed {
		return v.L.T("%s of the variance", chart.Percent(v.Run.Model.Shares[k]))
	}
	return v.L.T("%s of the text", chart.Percent(v.Run.Model.Shares[k]))
}

// Amount is what a piece has of a topic: a share, or a loading.
func (v RunView) Amount() (chart.Axis, present.Kind) {
	if v.Run.Model.Signed {
		return chart.Axis{Label: v.L.T("Loading"), Format: chart.Number}, present.Number
	}
	return chart.Axis{Label: v.L.T("Share"), Format: chart.Percent}, present.Percent
}

// WordList returns a topic's top ten words on one line. A word of the negative pole has a minus sign.
func (v RunView) WordList(k int) string {
	const listedWords = 10
	words := v.Run.TopWords(k, listedWords)
	return v.L.List(present.Each(len(words), func(i int) string {
		if words[i].Weight < 0 {
			return "−" + words[i].Text
		}
		return words[i].Text
	}))
}

// Value is a piece's share of a topic, or NaN for a piece with no words.
func (v RunView) Value(level text.Level, piece, k int) float64 {
	return present.OrBlank(v.Run.TopicsOf(level).At(piece, k), v.Run.Lengths(level)[piece] > 0)
}

// MainTopics names a piece's n strongest topics in rank order, each with its share.
func (v RunView) MainTopics(level text.Level, piece, n int) string {
	if v.Run.Lengths(level)[piece] == 0 {
		return v.L.T("No words left")
	}
	axis, _ := v.Amount()
	row := v.Run.TopicsOf(level).RawRowView(piece)
	var names []string
	for _, s := range analysis.Best(len(row), n, func(k int) float64 { return math.Abs(row[k]) }) {
		names = append(names, v.Topic(s.Index)+" ("+axis.Format(row[s.Index])+")")
	}
	return v.L.List(names)
}
