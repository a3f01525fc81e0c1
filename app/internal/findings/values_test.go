package findings

import (
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/widgets/chart"
)

func TestEveryViewShowsTheSameWordsAndNames(t *testing.T) {
	for _, method := range []string{"lda-gibbs", "lsa"} {
		run := fit(t, pipeline.WordSettings{}, pipeline.ModelSettings{Method: method, Topics: 4, Iterations: 30}, sample(t)).WithName(1, "Mine")
		v := Of(run, locale.English)
		cloud, bars := v.Cloud(1, analysis.DefaultLambda).Chart.(chart.Cloud), v.Bars(1, 10, analysis.DefaultLambda).Chart.(chart.Bars)
		listed := strings.Split(strings.ReplaceAll(v.Topics().Text(1, 3), "−", ""), ", ")
		for i, want := range run.TopTexts(1, 10) {
			if got := []string{cloud.Words[i].Text, bars.Bars[i].Label, v.TopWords(10).Text(10+i, 3), listed[i]}; len(slices.Compact(got)) != 1 || got[0] != want {
				t.Errorf("%s: word %d is %v, want %s", method, i, got, want)
			}
		}
		if negative := slices.ContainsFunc(cloud.Words, func(w chart.Word) bool { return w.Weight < 0 }); negative != run.Model.Signed {
			t.Errorf("%s: the cloud has a negative pole: %v", method, negative)
		}
		heatmap := v.Heatmap(run.Overview(0)).Chart.(chart.Heatmap)
		if cloud.Title != "2 Mine" || heatmap.ColumnLabel(1) != "2 Mine" || v.WordTopics().Columns[3].Title != "2 Mine" {
			t.Errorf("%s: the user's name is missing", method)
		}
	}
}

func TestMatricesAgreeWithTheCorpus(t *testing.T) {
	run := fit(t, pipeline.WordSettings{Split: pipeline.ByChapter}, pipeline.ModelSettings{Method: "plsa", Topics: 4, Iterations: 30}, sample(t))
	v, c, chapters := Of(run, locale.English), run.Prepared.Corpus, run.Overview(0)
	counts, weights, nonZeros := c.Counts(), c.TFIDF(c.IDF()), v.WordDocuments()
	byCount, byWeight := v.WordPieces(chapters, Counts), v.WordPieces(chapters, TFIDF)
	if nonZeros.Rows != len(counts.Values) {
		t.Fatalf("%d rows for %d cells", nonZeros.Rows, len(counts.Values))
	}
	for row, w := range counts.Index {
		column := 1 + int(nonZeros.Cell(row, 0).Number)
		if nonZeros.Text(row, 2) != run.Prepared.Vocabulary[w] || nonZeros.Cell(row, 3).Number != counts.Values[row] ||
			math.Abs(nonZeros.Cell(row, 4).Number-weights.Values[row]) > 1e-12 ||
			byCount.Cell(int(w), column).Number != counts.Values[row] || byWeight.Cell(int(w), column).Number != weights.Values[row] {
			t.Fatalf("row %d differs", row)
		}
	}
	expected, total, gained := v.WordPieces(chapters, Reconstructed), 0.0, false
	for w := range expected.Rows {
		total += expected.Cell(w, 2).Number
		gained = gained || byCount.Cell(w, 2).Number == 0 && expected.Cell(w, 2).Number > 0.5
	}
	if math.Abs(total-float64(c.Length(0))) > 0.01 || !gained {
		t.Errorf("chapter 1 is reconstructed with %v of %d words; an absent word gains weight: %v", total, c.Length(0), gained)
	}
}

func TestCharactersAreSeenWhereTheyAreNamed(t *testing.T) {
	run := fit(t, pipeline.WordSettings{}, pipeline.ModelSettings{Topics: 4, Iterations: 30}, sample(t))
	table := Of(run, locale.English).Characters(pipeline.AllBooks, 3)
	for row := range table.Rows {
		to := table.Target(row, 2)
		person, total := run.Prepared.Cast[to.Person], 0.0
		for k := range run.Topics() {
			total += table.Cell(row, 2+k).Number
		}
		named := slices.ContainsFunc(append(person.Aliases, person.Name), func(name string) bool { return strings.Contains(run.Prepared.Text(to.Passage), name) })
		if !named || math.Abs(total-1) > 1e-6 || int(table.Cell(row, 1).Number) != person.Count {
			t.Errorf("%s: named in the passage: %v; shares sum to %v; %s mentions", person.Name, named, total, table.Text(row, 1))
		}
	}
	run = fit(t, pipeline.WordSettings{Names: pipeline.KeepNames}, pipeline.ModelSettings{Topics: 4, Iterations: 30}, sample(t))
	cast := *run.Model
	cast.TopicWord = mat.DenseCopyOf(cast.TopicWord)
	for _, person := range run.Prepared.Cast {
		if w := run.Prepared.WordID(person.Name); w >= 0 {
			cast.TopicWord.Set(w, 0, 1)
		}
	}
	run, err := pipeline.NewRun(t.Context(), run.Prepared, run.Settings, &cast, run.Notes)
	check(t, err)
	if verdict := Of(run, locale.English).Verdict(0); !strings.Contains(verdict, "Mostly names") {
		t.Errorf("a topic of %v: %s", run.TopTexts(0, 10), verdict)
	}
}

func TestATitleEndsNoSentence(t *testing.T) {
	if got, want := sentenceStarts("So did I. Mr. J. Thorne left! 好。走"), []int{0, 10, 30, 36}; !slices.Equal(got, want) {
		t.Errorf("sentences start at %v, want %v", got, want)
	}
}

func TestCitationsAndContexts(t *testing.T) {
	book := testkit.Book(t, "Ball.txt", "Chapter 1\n\nRain fell on the garden all day.\n\nChapter 2\n\nThe garden was wet.\n\n"+
		"Nobody in the neighbourhood remembered an evening when the violin sounded so extraordinarily melancholy throughout the house.\n\nRain again.\n\nChapter 3\n\nThe house slept.\n")
	run := fit(t, pipeline.WordSettings{MinDocs: 1}, pipeline.ModelSettings{Topics: 2, Iterations: 5}, book)
	hits, err := run.Prepared.Search(t.Context(), "violin")
	check(t, err)
	english := Of(run, locale.English)
	before, _, after := english.Context(hits[0])
	lead, _, _ := english.Snippet(hits[0])
	for _, c := range [][2]string{
		{english.Citation(hits[0]), "Ball, Chapter 2, paragraph 2"},
		{Of(run, locale.Chinese).PassageCitation(hits[0].Passage), "《Ball》第2章，第 1–3 段"},
		{english.Passage(hits[0].Passage), "Chapter 2 · 1"},
		{english.Opening(hits[0].Passage, 12), "The garden was wet.…"},
		{before, "neighbourhood remembered an evening when the "},
		{lead, "…an evening when the "},
		{after, " sounded so extraordinarily melancholy"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestViewsSayWhatTheyLeaveOut(t *testing.T) {
	v := Of(fit(t, pipeline.WordSettings{}, pipeline.ModelSettings{Topics: mostLines + 1, Iterations: 30}, sample(t)), locale.English)
	if lines, stack := v.Trends(TrendOptions{}), v.Trends(TrendOptions{Stream: true}); !strings.Contains(lines.Title, "largest") || strings.Contains(stack.Title, "largest") {
		t.Errorf("some topics' lines are called %q, and the stack of all %q", lines.Title, stack.Title)
	}
	measures := v.MeasuresTable()
	for row := range measures.Rows {
		if value, reading := measures.Text(row, 1), measures.Text(row, 2); (value == "") != strings.HasPrefix(reading, "Not measured") {
			t.Errorf("the value %q is read as %q", value, reading)
		}
	}
}
