package findings

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/widgets/chart"
)

// Sources lists the books that were analysed.
func (v View) Sources() Table {
	l, books := v.l, v.run.Prepared.Books
	return Table{
		Title: l.T("Sources"), Reading: l.T("These are the texts that were analysed, as they were read."), Rows: len(books), Frozen: 1,
		Columns: []Column{
			texts(l.T("Book"), func(b int) string { return books[b].Title }),
			texts(l.T("File"), func(b int) string { return filepath.Base(books[b].Path) }),
			texts(l.T("Encoding"), func(b int) string { return books[b].Encoding }),
			integers(l.T("Length in characters"), func(b int) int { return importers.Characters(books[b].Text) }),
			integers(l.T("Chapters analysed"), func(b int) int { return v.run.Span(pipeline.ChapterLevel, b).Len() }),
			integers(l.T("Passages"), func(b int) int { return v.run.Span(pipeline.PassageLevel, b).Len() }),
			integers(l.T("Words analysed"), func(b int) int { return int(v.run.Lengths(pipeline.BookLevel)[b]) }),
			texts(l.T("Sections left out"), func(b int) string {
				var titles []string
				for _, section := range books[b].Sections {
					if section.LeftOut {
						titles = append(titles, cmp.Or(shorten(section.Title, 16), l.T("Untitled section")))
					}
				}
				return l.List(titles)
			}),
		},
		target: func(b, _ int) Target { return v.toPiece(pipeline.BookLevel, b, None) },
	}
}

// Settings lists everything that must be set to repeat the run, and what it came to.
func (v View) Settings() Table {
	l, p := v.l, v.run.Prepared
	return textTable(l.T("Settings"), l.T("The same texts and these settings give the same result again."),
		[]string{l.T("Setting"), l.T("Value")},
		slices.Concat(v.modelSettings(), v.wordSettings(), [][]string{
			{l.T("Documents"), strconv.Itoa(p.Corpus.Documents())},
			{l.T("Different words"), strconv.Itoa(len(p.Vocabulary))},
			{l.T("Words analysed"), strconv.Itoa(len(p.Corpus.Tokens))},
			{l.T("Convergence"), v.Settled()},
			{l.T("Seconds to fit"), chart.Number(v.run.FitSeconds)},
			{l.T("Fitted at"), v.run.Time.Format("2006-01-02 15:04")},
		}))
}

func (v View) yesNo(yes bool) string {
	if yes {
		return v.l.T("Yes")
	}
	return v.l.T("No")
}

func (v View) listOrNone(items []string) string { return cmp.Or(v.l.List(items), v.l.T("None")) }

func (v View) modelSettings() [][]string {
	l, m, method := v.l, v.run.Model, v.run.Method()
	rows := [][]string{
		{l.T("Method"), MethodName(l, m.Method)},
		{l.T("Topics"), strconv.Itoa(m.Topics())},
		{l.T("Seed"), strconv.FormatUint(m.Options.Seed, 10)},
		{l.T("Weighting"), WeightingName(l, m.Options.Weighting)},
		{l.T("Most iterations"), strconv.Itoa(m.Options.Iterations)},
		{l.T("Tolerance"), exact(*cmp.Or(m.Options.Tolerance, &method.Tolerance))},
	}
	if method.Multiplicative {
		rows = append(rows, []string{l.T("Multiplicative updates"), v.yesNo(m.Options.Multiplicative)})
	}
	if method.Priors {
		rows = append(rows, []string{"α", v.prior(m.Options.Alpha, m.Alpha)}, []string{"β", v.prior(m.Options.Beta, m.Beta)})
	}
	for g, words := range m.Options.Guides {
		rows = append(rows, []string{l.T("Guide words of topic %d", m.GuidedTopics[g]+1), l.List(each(len(words), func(i int) string {
			return v.run.Prepared.Vocabulary[words[i]]
		}))})
	}
	return rows
}

func (v View) prior(given, learned []float64) string {
	switch {
	case len(given) > 0:
		return strings.Join(each(len(given), func(i int) string { return exact(given[i]) }), ", ")
	case len(learned) == 0:
		return v.l.T("Learned from the text")
	case slices.Min(learned) == slices.Max(learned):
		return v.l.T("Learned from the text: %s", chart.Number(learned[0]))
	default:
		return v.l.T("Learned from the text: %s", chart.Number(slices.Min(learned))+"–"+chart.Number(slices.Max(learned)))
	}
}

func (v View) wordSettings() [][]string {
	l, p := v.l, v.run.Prepared
	s := p.Settings
	split := map[pipeline.Split]string{
		pipeline.ByPassage: l.T("Passages"), pipeline.ByChapter: l.T("Chapters"), pipeline.ByFile: l.T("Whole books"), pipeline.ByLine: l.T("Lines"),
	}
	names := map[pipeline.NameMode]string{
		pipeline.RemoveNames: l.T("Set aside"), pipeline.MergeNames: l.T("Each person one word"), pipeline.KeepNames: l.T("Kept as written"),
	}
	rows := [][]string{
		{l.T("The model's documents"), split[s.Split]},
		{l.T("Passage length in words"), strconv.Itoa(s.PassageLength)},
		{l.T("Least documents for a word"), strconv.Itoa(s.MinDocs)},
		{l.T("Already segmented"), v.yesNo(s.Segmented)},
		{l.T("Stop lists"), v.listOrNone(each(len(p.Lists), func(i int) string {
			return l.T("%s (%s)", p.Lists[i].Label(), l.N(p.Lists[i].Words, "%d word", "%d words"))
		}))},
		{l.T("Words in your dictionary"), strconv.Itoa(len(s.Dictionary))},
	}
	if !s.Segmented {
		rows = append(rows, [][]string{
			{l.T("Characters' names"), names[s.Names]},
			{l.T("Parts of speech"), l.Say(s.Parts.Label())},
			{l.T("Filler removed"), v.yesNo(!s.KeepFiller)},
			{l.T("New words found"), v.yesNo(!s.NoNewWords)},
			{l.T("Layers left out"), v.listOrNone(each(len(s.LeftOutLayers), func(i int) string { return l.Say(pipeline.LayerLabel(s.LeftOutLayers[i])) }))},
		}...)
	}
	var choices []string
	for _, row := range s.Choices.Rows(l)[1:] {
		choices = append(choices, strings.TrimSpace(strings.Join(row, " ")))
	}
	return append(rows, []string{l.T("Your choices about words"), v.listOrNone(choices)})
}
