package analyses_test

import (
	"math"
	"strings"
	"testing"

	"github.com/wenmai/wenmai/app/internal/analyses/quality"
	"github.com/wenmai/wenmai/app/internal/analyses/themes"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/app/internal/testkit/fixture"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/topics/tuning"
	"github.com/wenmai/wenmai/app/internal/views"
)

func TestOneModelHasOnePerplexityAndOneStability(t *testing.T) {
	p := fixture.Segmented(t, prepare.ByPassage, fixture.PlantedBook("Four", 1, 8, 4, nil))
	run := fixture.Fitted(t, p, topics.Settings{Topics: 3, Iterations: 10})
	run = run.WithStability(testkit.Succeed(tuning.CheckStability(t.Context(), run, nil))(t))
	plan := tuning.Plan{Candidates: []topics.Settings{{Topics: 2, Iterations: 10}, {Method: "lda-gibbs", Seed: 1, Topics: 3, Iterations: 10}}}
	weighed := testkit.Succeed(tuning.Choose(t.Context(), p, plan, nil))(t)
	own := weighed.Candidates[1]
	if own.Perplexity == run.Perplexity {
		t.Fatal("the two deals of the folds agree, so this tests nothing")
	}
	shown := map[string]float64{}
	for _, measure := range quality.Of(views.OfRun(run.WithTuning(weighed), locale.English)).Measures() {
		shown[measure.Name] = measure.Value
	}
	if shown["Perplexity"] != own.Perplexity || shown["Stability"] != own.Stability {
		t.Errorf("the run shows %v, and its candidate %+v", shown, own.Merit)
	}
}

func TestAWordsRateIsOfTheWholeText(t *testing.T) {
	book := testkit.Book(t, "a.txt", strings.Repeat("It was not so much the fever as the boat. ", 10))
	run := fixture.Fitted(t, fixture.Prepared(t, prepare.Settings{KeepFiller: true}, book), topics.Settings{Topics: 1, Iterations: 1})
	table := themes.Of(views.OfRun(run, locale.English)).WordCurveTable(int32(run.Prepared.WordID("fever")), run.Prepared.Span(text.BookLevel, 0))
	if rate := table.Cell(0, len(table.Columns)-1).Number; math.Abs(rate-100) > 1e-9 {
		t.Errorf("one word in ten has the rate %v", rate)
	}
}
