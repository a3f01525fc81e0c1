package findings

import (
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/widgets/chart"
)

// contextWidth is how much text stands on each side of a word, in Chinese characters.
const contextWidth = 24

// wordRates returns a word's counts in a span's pieces, and its rate in a thousand analysed words.
func (v View) wordRates(word int32, span pipeline.Span) (counts []int, rates []float64) {
	counts, lengths := v.run.WordCurve(word, span), v.run.Lengths(span.Level)[span.First:]
	return counts, each(len(counts), func(i int) float64 { return 1000 * float64(counts[i]) / lengths[i] })
}

// WordCurve shows a word of the vocabulary through a span.
func (v View) WordCurve(word int32, span pipeline.Span) Figure {
	spelling := v.run.Prepared.Vocabulary[word]
	_, rates := v.wordRates(word, span)
	lines := chart.Lines{
		Title: v.l.T("“%s” through the text", spelling), Labels: each(span.Len(), v.pieceLabels(span)), FromZero: true,
		X: chart.Axis{Label: v.Level(span.Level)}, Y: chart.Axis{Label: v.l.T("Per 1,000 words")},
		Series: []chart.Series{{Name: spelling, Values: rates}},
	}
	return Figure{lines.Title, v.l.T("The line is high where the word is frequent, allowing for the length of each stretch of text."), lines, func(hit chart.Hit) Target {
		return v.toWordIn(word, span.Level, span.First+hit.Index)
	}}
}

// WordCurveTable lists the points of WordCurve.
func (v View) WordCurveTable(word int32, span pipeline.Span) Table {
	figure := v.WordCurve(word, span)
	counts, rates := v.wordRates(word, span)
	table := v.perPiece(figure.Title, figure.Reading, span.Level, span.Len(), inSpan(span),
		integers(v.l.T("Count"), func(i int) int { return counts[i] }),
		numbers(v.l.T("Per 1,000 words"), Number, func(i int) float64 { return rates[i] }))
	table.target = func(i, _ int) Target { return figure.Target(chart.Hit{Index: i}) }
	return table
}

// Context returns a hit with the text before and after it, each on one line.
func (v View) Context(hit pipeline.Hit) (before, match, after string) {
	p := v.run.Prepared
	text, section := p.BookOf(hit.Passage).Text, p.Section(p.Passages[hit.Passage].Chapter)
	rest := text[hit.End:max(hit.End, section.End)]
	return ending(text[min(section.Body, hit.Start):hit.Start], contextWidth), oneLine(text[hit.Start:hit.End]), oneLine(rest[:reach(rest, contextWidth)])
}

// Snippet is Context for a narrow list, where a long lead would push the match out of sight.
func (v View) Snippet(hit pipeline.Hit) (before, match, after string) {
	before, match, after = v.Context(hit)
	if lead := ending(before, contextWidth/2); lead != before {
		before = "…" + lead
	}
	return before, match, after
}

// Senses lists the topics that a word is used in, with an example of each.
func (v View) Senses(word int32) Table {
	senses := v.run.Senses(word)
	example := func(i int) pipeline.Hit {
		s, p := senses[i], v.run.Prepared
		for t := range p.Tokens(s.Passage) {
			if t.ID == int(word) && v.run.TokenTopic(s.Passage, t.Index-p.PassageCorpus.Starts[s.Passage]) == s.Topic {
				return pipeline.Hit{Passage: s.Passage, Start: t.Start, End: t.End}
			}
		}
		return pipeline.Hit{Passage: s.Passage, Start: p.Passages[s.Passage].Start, End: p.Passages[s.Passage].Start}
	}
	return Table{
		Title:   v.l.T("Topics of “%s”", v.run.Prepared.Vocabulary[word]),
		Reading: v.l.T("A word that falls into several topics may have several senses; compare the examples."),
		Rows:    len(senses), Frozen: 1,
		Columns: []Column{
			texts(v.l.T("Topic"), func(i int) string { return v.Topic(senses[i].Topic) }),
			integers(v.l.T("Count"), func(i int) int { return senses[i].Count }),
			numbers(v.l.T("Share"), Percent, func(i int) float64 { return float64(senses[i].Count) / float64(v.run.WordCount(word)) }),
			texts(v.l.T("Example"), func(i int) string {
				before, match, after := v.Context(example(i))
				return before + "[" + match + "]" + after
			}),
			texts(v.l.T("Citation"), func(i int) string { return v.Citation(example(i)) }),
		},
		target: func(i, _ int) Target { return v.at(toWord(word, senses[i].Topic), senses[i].Passage) },
	}
}

// NearestWords lists the n words that are used in the same topics as a word.
func (v View) NearestWords(word int32, n int) Table {
	nearest, vocabulary := v.run.NearestWords(word, n), v.run.Prepared.Vocabulary
	return Table{
		Title:   v.l.T("Words near “%s”", vocabulary[word]),
		Reading: v.l.T("These words fall into the same topics, so they may be other words for the same thing; rare words count for less."),
		Rows:    len(nearest), Frozen: 1,
		Columns: []Column{
			texts(v.l.T("Word"), func(i int) string { return vocabulary[nearest[i].Index] }),
			numbers(v.l.T("Similarity"), Number, func(i int) float64 { return nearest[i].Score }),
			integers(v.l.T("Count"), func(i int) int { return v.run.WordCount(int32(nearest[i].Index)) }),
		},
		target: func(i, _ int) Target { return toWord(int32(nearest[i].Index), None) },
	}
}

// Concordance lists the hits of a search in the run's Prepared, each in its context.
func (v View) Concordance(query string, hits []pipeline.Hit) Table {
	part := func(title string, which int) Column {
		return texts(title, func(i int) string {
			before, match, after := v.Context(hits[i])
			return [...]string{before, match, after}[which]
		})
	}
	return Table{
		Title: v.l.T("“%s” in context", query), Reading: v.l.T("Each row is one place where the words occur, in reading order."),
		Rows: len(hits), Frozen: 1,
		Columns: []Column{
			texts(v.l.T("Citation"), func(i int) string { return v.Citation(hits[i]) }),
			part(v.l.T("Text before"), 0), part(v.l.T("Words found"), 1), part(v.l.T("Text after"), 2),
		},
		target: func(i, _ int) Target { return v.at(nowhere, hits[i].Passage) },
	}
}

// Meaning lists the passages that a search by meaning found.
func (v View) Meaning(m *pipeline.Meaning) Table {
	reading := v.l.T("These passages are nearest in their topics to the words you typed, even where they use other words.")
	if len(m.Unknown) > 0 {
		reading = v.l.Sentences(reading, v.l.T("Not used, as the topics do not know them: %s.", v.l.List(m.Unknown)))
	}
	return v.nearest(v.l.T("Passages about “%s”", v.l.List(m.Known)), reading, v.l.T("Similarity"), pipeline.PassageLevel, m.Passages)
}
