package tuning

import (
	"bytes"
	"context"
	"encoding/gob"
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/app/internal/testkit/fixture"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/modeling"
	"github.com/wenmai/wenmai/modeling/analysis"
)

func TestChooseFindsThePlantedNumber(t *testing.T) {
	if testing.Short() {
		t.Skip("it makes some 150 fits")
	}
	for _, planted := range []int{5, 10, 20} {
		p := fixture.Segmented(t, prepare.ByPassage, fixture.PlantedBook("Planted", 1, 2*planted+10, planted, nil))
		choice := testkit.Succeed(Choose(t.Context(), p, TopicsPlan(p, topics.Settings{Iterations: 200}, nil, []int{3, 5, 7, 10, 15, 20, 30}), nil))(t)
		got := choice.Candidates[choice.Recommended].Topics
		t.Logf("%d topics were planted, and %d recommended", planted, got)
		if 5*max(got-planted, planted-got) > planted {
			t.Error("want that within 20%")
			for _, c := range choice.Candidates {
				t.Logf("%+v scores %.2f", c.Merit, c.Score)
			}
		}
	}
}

func TestTasksGiveTheSameChoiceWhereverTheyRun(t *testing.T) {
	p := fixture.Segmented(t, prepare.ByChapter, fixture.PlantedBook("Acts", 1, 12, 3, func(c int) int { return c / 4 }))
	plan := TopicsPlan(p, topics.Settings{Iterations: 20, Prior: "sparse"}, modeling.Methods(), []int{2, 3})
	plan.Folds = 2
	local := testkit.Succeed(Choose(t.Context(), p, plan, nil))(t)

	var results []TaskResult
	for _, task := range slices.Backward(plan.Tasks()) {
		var wire bytes.Buffer
		var result TaskResult
		if err := errors.Join(
			gob.NewEncoder(&wire).Encode(testkit.Succeed(plan.RunTask(t.Context(), p, task, 2, nil))(t)),
			gob.NewDecoder(&wire).Decode(&result),
		); err != nil {
			t.Fatal(err)
		}
		results = append(results, result)
	}
	if _, err := plan.Collect(t.Context(), p, results[1:]); err == nil || !slices.Equal(plan.Missing(results[1:]), []int{len(results) - 1}) {
		t.Errorf("a missing task went unnoticed: %v", err)
	}
	remote := testkit.Succeed(plan.Collect(t.Context(), p, results))(t)
	for i, c := range remote.Candidates {
		method, _ := modeling.MethodNamed(c.Method)
		if c.Merit != local.Candidates[i].Merit || c.Score != local.Candidates[i].Score || (c.Perplexity > 0) != method.Perplexity {
			t.Errorf("%s: got %+v, want %+v", c.Method, c.Merit, local.Candidates[i].Merit)
		}
	}

	var stored topics.Tuning
	if err := json.Unmarshal(testkit.Succeed(json.Marshal(local))(t), &stored); err != nil {
		t.Fatal(err)
	}
	kept, refitted := testkit.Succeed(Adopt(t.Context(), p, local, 1, nil))(t), testkit.Succeed(Adopt(t.Context(), p, &stored, 1, nil))(t)
	if kept.Model != local.Candidates[1].Model || !mat.Equal(kept.Model.TopicWord, refitted.Model.TopicWord) || kept.Stability == nil {
		t.Error("adopting a stored candidate gives another run")
	}
	if FullyChecked(kept) || !FullyChecked(kept.WithStability(testkit.Succeed(CheckStability(t.Context(), kept, nil))(t))) {
		t.Error("an adopted run should be fully checked only once its stability is")
	}
}

func TestFoldsPartThePassages(t *testing.T) {
	p := fixture.Segmented(t, prepare.ByChapter, fixture.ThreeActs())
	held := make([]int, p.Corpus.Words)
	for fold := range 5 {
		train, test := leaveOut(p, p.PassageCorpus, 1, fold, 5)
		if len(train.Tokens)+len(test.Tokens) != len(p.Corpus.Tokens) || train.Documents() != 60 || test.Documents() != len(p.Passages)/5 {
			t.Errorf("fold %d: %d documents and %d passages", fold, train.Documents(), test.Documents())
		}
		for _, w := range test.Tokens {
			held[w]++
		}
	}
	if !slices.Equal(held, p.Corpus.WordCounts()) {
		t.Error("the folds do not add up to the text")
	}
}

func TestPlansRefuseAndStop(t *testing.T) {
	short := fixture.Segmented(t, prepare.ByPassage, fixture.PlantedBook("Short", 1, 1, 2, nil))
	if _, err := Choose(t.Context(), short, PriorsPlan(topics.Settings{Topics: 2}), nil); err == nil {
		t.Error("eight passages were cross-validated")
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := Choose(ctx, fixture.Segmented(t, prepare.ByPassage, fixture.ThreeActs()), PriorsPlan(topics.Settings{Topics: 3, Iterations: 20}), func(p progress.Progress) {
		if p.Done == 1 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestRealTopicsComeBackAndShuffledOnesDoNot(t *testing.T) {
	p := fixture.Segmented(t, prepare.ByPassage, fixture.PlantedBook("Planted", 1, 20, 5, nil))
	shuffled := *p
	shuffled.Corpus = analysis.Shuffle(p.Corpus, 7)
	shuffled.PassageCorpus = shuffled.Corpus
	for prepared, real := range map[*prepare.Prepared]bool{p: true, &shuffled: false} {
		r := fixture.Fitted(t, prepared, topics.Settings{Topics: 5, Iterations: 300})
		r = r.WithStability(testkit.Succeed(CheckStability(t.Context(), r, nil))(t))
		for k := range r.Topics() {
			if v := r.Verdict(k); v.Refits != 10 || v.Stable() != real || v.General == real {
				t.Errorf("real text: %v; topic %d: %+v, %+v", real, k, v, r.Stability.Topics[k])
			}
		}
	}
}

func TestPlanCountsTheModelsThatItKeeps(t *testing.T) {
	p := fixture.Segmented(t, prepare.ByPassage, fixture.ThreeActs())
	bytes := func(candidates int) int64 {
		plan := Plan{Candidates: slices.Repeat([]topics.Settings{{Topics: 20, Threads: 1}}, candidates)}
		return testkit.Succeed(plan.Estimate(p))(t).Bytes
	}
	if more, least := bytes(11)-bytes(1), int64(10*20*8*len(p.Passages)); more < least {
		t.Errorf("ten more candidates take %d bytes, and their passages' topics alone %d", more, least)
	}
}
