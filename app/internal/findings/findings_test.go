package findings

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/assets"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/modeling"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/widgets/chart"
)

var preparer pipeline.Preparer

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sample(t testing.TB) *importers.Book {
	return testkit.Book(t, "sample.txt", string(assets.SampleNovel().Data))
}

func fit(t testing.TB, words pipeline.WordSettings, model pipeline.ModelSettings, books ...*importers.Book) *pipeline.Run {
	t.Helper()
	p, err := preparer.Prepare(t.Context(), books, words, nil)
	check(t, err)
	run, err := pipeline.Fit(t.Context(), p, model, nil)
	check(t, err)
	return run
}

// views returns every table and figure that needs no refit, each made on request.
func views(t testing.TB, v View, a, b string) (map[string]func() Table, map[string]func() Figure) {
	run, all := v.run, pipeline.AllBooks
	span, passages := run.Overview(all), run.Span(pipeline.PassageLevel, all)
	word, trend := run.TopWords(0, 1)[0], TrendOptions{Smoothing: DefaultSmoothing}
	kin := func() *pipeline.Kinship {
		kin, err := run.Kinship(t.Context(), span)
		check(t, err)
		return kin
	}
	compared := func() *pipeline.Comparison {
		c, err := run.Compare(t.Context(), a, b)
		check(t, err)
		return c
	}
	tables := map[string]func() Table{
		"topics": v.Topics, "words × topics": v.WordTopics, "vocabulary": v.Vocabulary, "tokens": v.Tokens,
		"word-document": v.WordDocuments, "measures": v.MeasuresTable, "verdicts": v.TopicQuality, "curve": v.ConvergenceTable,
		"settings": v.Settings, "sources": v.Sources, "topic map": v.TopicMapTable,
		"top words":     func() Table { return v.TopWords(20) },
		"typical":       func() Table { return v.TypicalPassages(2) },
		"books":         func() Table { return v.Pieces(run.Span(pipeline.BookLevel, all)) },
		"chapters":      func() Table { return v.ClusteredPieces(kin()) },
		"passages":      func() Table { return v.Pieces(passages) },
		"counts":        func() Table { return v.WordPieces(span, Counts) },
		"TF-IDF":        func() Table { return v.WordPieces(span, TFIDF) },
		"reconstructed": func() Table { return v.WordPieces(span, Reconstructed) },
		"quantity":      func() Table { return v.Quantities()[0] },
		"side by side":  func() Table { return v.SideBySide(run) },
		"trend":         func() Table { return v.TrendTable(TrendOptions{ByPosition: true}) },
		"changes":       func() Table { return v.Changes(trend) },
		"word curve":    func() Table { return v.WordCurveTable(word.ID, span) },
		"senses":        func() Table { return v.Senses(word.ID) },
		"nearest words": func() Table { return v.NearestWords(word.ID, 20) },
		"characters":    func() Table { return v.Characters(all, 40) },
		"character":     func() Table { return v.Character(0, span) },
		"chapter map":   func() Table { return v.PieceMapTable(span) },
		"clusters":      func() Table { return v.Clusters(kin(), 0) },
		"like words":    func() Table { return v.Similar(pipeline.PassageLevel, 1, pipeline.WordCosine, 20) },
		"like topics":   func() Table { return v.Similar(pipeline.PassageLevel, 1, slices.Max(run.Likenesses()), 20) },
		"comparison":    func() Table { return v.Comparison(compared()) },
		"keywords":      func() Table { return v.Keywords(compared()) },
		"tags": func() Table {
			tags, err := kin().SpreadTags(t.Context(), map[int]string{0: "early", span.End - 1: "late"})
			check(t, err)
			return v.Tags(span, tags)
		},
		"search": func() Table {
			hits, err := run.Prepared.Search(t.Context(), word.Text)
			check(t, err)
			return v.Concordance(word.Text, hits)
		},
		"meaning": func() Table {
			query, err := preparer.Query(t.Context(), run.Prepared, word.Text)
			check(t, err)
			meaning, err := run.SearchMeaning(t.Context(), query, 50)
			check(t, err)
			return v.Meaning(meaning)
		},
	}
	figures := map[string]func() Figure{
		"shares": v.Shares, "convergence": v.Convergence,
		"cloud":         func() Figure { return v.Tile(0, analysis.DefaultLambda) },
		"bars":          func() Figure { return v.Bars(0, 15, 0.3) },
		"sparkline":     func() Figure { return v.Sparkline(0) },
		"strip":         func() Figure { return v.Strip(0, all, 1) },
		"heatmap":       func() Figure { return v.Heatmap(passages) },
		"clustered":     func() Figure { return v.ClusteredHeatmap(kin()) },
		"lines":         func() Figure { return v.Trends(trend) },
		"stream":        func() Figure { return v.Trends(TrendOptions{Stream: true, ByPosition: true}) },
		"word":          func() Figure { return v.WordCurve(word.ID, span) },
		"cast":          func() Figure { return v.CharacterHeatmap(all, 40) },
		"person":        func() Figure { return v.CharacterCourse(0, span) },
		"topics placed": func() Figure { return v.TopicMap(0) },
		"pieces placed": func() Figure { return v.PieceMap(span, v.ByComparison(span, compared()), 0) },
		"dendrogram":    func() Figure { return v.Dendrogram(kin(), v.ByBook(span)) },
		"differences":   func() Figure { return v.Differences(compared()) },
	}
	return tables, figures
}

func checkText(t *testing.T, name string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if text == "" || strings.Contains(text, "%!") {
			t.Errorf("%s: bad text %q", name, text)
		}
	}
}

func checkTarget(t *testing.T, name string, run *pipeline.Run, to Target) {
	t.Helper()
	p := run.Prepared
	if to.Topic >= run.Topics() || to.Word >= len(p.Vocabulary) || to.Person >= len(p.Cast) ||
		to.Passage != None && p.Chapters[p.Passages[to.Passage].Chapter].Book != to.Book ||
		to.Chapter != None && p.Passages[to.Passage].Chapter != to.Chapter {
		t.Errorf("%s leads to %+v", name, to)
	}
}

func checkTable(t *testing.T, name string, run *pipeline.Run, table Table) {
	t.Helper()
	checkText(t, name, table.Title, table.Reading)
	if table.Rows == 0 && name != "changes" {
		t.Errorf("%s is empty", name)
	}
	for c, column := range table.Columns {
		checkText(t, name, column.Title)
		for row := table.Rows - 1; row >= 0; row -= 1 + table.Rows/30 {
			if math.IsInf(table.Cell(row, c).Number, 0) || strings.Contains(table.Text(row, c), "%!") {
				t.Errorf("%s: cell %d, %d is %q", name, row, c, table.Text(row, c))
			}
			checkTarget(t, name, run, table.Target(row, c))
		}
	}
}

// clickAll clicks all over a figure, and returns where that leads.
func clickAll(t *testing.T, name string, run *pipeline.Run, figure Figure) (targets []Target) {
	t.Helper()
	checkText(t, name, figure.Title, figure.Reading)
	scene, seen := figure.Chart.Layout(800, 500, chart.Light()), map[chart.Hit]bool{}
	for x := 0.0; x < 800; x += 11 {
		for y := 0.0; y < 500; y += 11 {
			if hit, ok := scene.HitAt(x, y); ok && !seen[hit] {
				seen[hit], targets = true, append(targets, figure.Target(hit))
				checkTarget(t, name, run, figure.Target(hit))
			}
		}
	}
	return targets
}

func TestEveryViewOfEveryMethod(t *testing.T) {
	note := testkit.Book(t, "note.txt", "的了吗。")
	splits := []pipeline.Split{pipeline.ByPassage, pipeline.ByChapter, pipeline.ByLine}
	for i, method := range modeling.Methods() {
		t.Run(method.Name, func(t *testing.T) {
			books := []*importers.Book{sample(t), note}[:1+i/3]
			run := fit(t, pipeline.WordSettings{Split: splits[i%3]}, pipeline.ModelSettings{Method: method.Name, Topics: 4, Iterations: 30}, books...)
			l := []locale.Locale{locale.English, locale.Chinese}[i%2]
			if checkText(t, "method", MethodAdvice(l, method.Name)); MethodName(l, method.Name) == method.Name {
				t.Error("the method has no name of its own")
			}
			tables, figures := views(t, Of(run, l), "sample 1-6", "sample 7-")
			for name, table := range tables {
				checkTable(t, name, run, table())
			}
			for _, table := range Of(run, l).Quantities() {
				checkTable(t, table.Title, run, table)
			}
			for name, figure := range figures {
				targets := clickAll(t, name, run, figure())
				reads := slices.ContainsFunc(targets, func(to Target) bool { return to.Passage != None })
				if !reads && !slices.Contains([]string{"shares", "convergence", "topics placed"}, name) {
					t.Errorf("no click on %s leads to the text", name)
				}
			}
		})
	}
}

func TestChoicesLeadToTheirCandidates(t *testing.T) {
	settings := pipeline.ModelSettings{Topics: 3, Iterations: 10}
	run := fit(t, pipeline.WordSettings{}, settings, sample(t))
	for _, plan := range []pipeline.Plan{pipeline.PriorsPlan(settings), pipeline.TopicsPlan(run.Prepared, settings, modeling.Methods()[2:4], []int{4, 2})} {
		choice, err := pipeline.Choose(t.Context(), run.Prepared, plan, nil)
		check(t, err)
		v := OfChoice(choice, locale.English)
		checkTable(t, "choice", run, v.Table())
		names, clicked := map[string]bool{}, map[int]bool{}
		for _, to := range clickAll(t, "choice", run, v.Figure()) {
			names[v.Candidate(to.Candidate)], clicked[to.Candidate] = true, true
		}
		if len(clicked) != 4 || len(names) != 4 || !strings.Contains(v.Recommendation(), v.Candidate(choice.Recommended)) {
			t.Errorf("clicks lead to %v; %s", names, v.Recommendation())
		}
		adopted, err := choice.Adopt(t.Context(), run.Prepared, 0, nil)
		check(t, err)
		checkTable(t, "stability", adopted, Of(adopted, locale.Chinese).TopicQuality())
		clickAll(t, "stability", adopted, Of(adopted, locale.Chinese).Stability())
	}
}
