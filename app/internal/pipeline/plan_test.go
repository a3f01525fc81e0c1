package pipeline

import (
	"bytes"
	"context"
	"encoding/gob"
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/modeling"
	"github.com/wenmai/wenmai/modeling/analysis"
)

func TestChooseFindsThePlantedNumber(t *testing.T) {
	if testing.Short() {
		t.Skip("it makes some 150 fits")
	}
	for _, planted := range []int{5, 10, 20} {
		p := prepareSegmented(t, ByPassage, plantedBook("Planted", 1, 2*planted+10, planted, nil))
		choice := succeed(Choose(t.Context(), p, TopicsPlan(p, ModelSettings{Iterations: 200}, nil, []int{3, 5, 7, 10, 15, 20, 30}), nil))(t)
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
	p := prepareSegmented(t, ByChapter, plantedBook("Acts", 1, 12, 3, func(c int) int { return c / 4 }))
	plan := TopicsPlan(p, ModelSettings{Iterations: 20, Prior: "sparse"}, modeling.Methods(), []int{2, 3})
	plan.Folds = 2
	local := succeed(Choose(t.Context(), p, plan, nil))(t)

	var results []TaskResult
	for _, task := range slices.Backward(plan.Tasks()) {
		var wire bytes.Buffer
		var result TaskResult
		if err := errors.Join(
			gob.NewEncoder(&wire).Encode(succeed(plan.RunTask(t.Context(), p, task, 2, nil))(t)),
			gob.NewDecoder(&wire).Decode(&result),
		); err != nil {
			t.Fatal(err)
		}
		results = append(results, result)
	}
	if _, err := plan.Collect(t.Context(), p, results[1:]); err == nil || !slices.Equal(plan.Missing(results[1:]), []int{len(results) - 1}) {
		t.Errorf("a missing task went unnoticed: %v", err)
	}
	remote := succeed(plan.Collect(t.Context(), p, results))(t)
	for i, c := range remote.Candidates {
		method, _ := modeling.MethodNamed(c.Method)
		if c.Merit != local.Candidates[i].Merit || c.Score != local.Candidates[i].Score || (c.Perplexity > 0) != method.Perplexity {
			t.Errorf("%s: got %+v, want %+v", c.Method, c.Merit, local.Candidates[i].Merit)
		}
	}

	var stored Choice
	if err := json.Unmarshal(succeed(json.Marshal(local))(t), &stored); err != nil {
		t.Fatal(err)
	}
	kept, refitted := succeed(local.Adopt(t.Context(), p, 1, nil))(t), succeed(stored.Adopt(t.Context(), p, 1, nil))(t)
	if kept.Model != local.Candidates[1].Model || !mat.Equal(kept.Model.TopicWord, refitted.Model.TopicWord) || kept.Stability == nil {
		t.Error("adopting a stored candidate gives another run")
	}
	if kept.FullyChecked() || !kept.WithStability(succeed(kept.CheckStability(t.Context(), nil))(t)).FullyChecked() {
		t.Error("an adopted run should be fully checked only once its stability is")
	}
}

func TestFoldsPartThePassages(t *testing.T) {
	p := prepareSegmented(t, ByChapter, threeActs())
	held := make([]int, p.Corpus.Words)
	for fold := range 5 {
		train, test := leaveOut(p, 1, fold, 5)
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
	short := prepareSegmented(t, ByPassage, plantedBook("Short", 1, 1, 2, nil))
	if _, err := Choose(t.Context(), short, PriorsPlan(ModelSettings{Topics: 2}), nil); err == nil {
		t.Error("eight passages were cross-validated")
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := Choose(ctx, prepareSegmented(t, ByPassage, threeActs()), PriorsPlan(ModelSettings{Topics: 3, Iterations: 20}), func(p Progress) {
		if p.Done == 1 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestRealTopicsComeBackAndShuffledOnesDoNot(t *testing.T) {
	p := prepareSegmented(t, ByPassage, plantedBook("Planted", 1, 20, 5, nil))
	shuffled := *p
	shuffled.Corpus = analysis.Shuffle(p.Corpus, 7)
	shuffled.PassageCorpus = shuffled.Corpus
	for text, real := range map[*Prepared]bool{p: true, &shuffled: false} {
		r := fitted(t, text, ModelSettings{Topics: 5, Iterations: 300})
		r = r.WithStability(succeed(r.CheckStability(t.Context(), nil))(t))
		for k := range r.Topics() {
			if v := r.Verdict(k); v.Refits != 10 || v.Stable() != real || v.General == real {
				t.Errorf("real text: %v; topic %d: %+v, %+v", real, k, v, r.Stability.Topics[k])
			}
		}
	}
}

func TestVerdictsNameAChapterABookAndATwin(t *testing.T) {
	long := plantedBook("Long", 1, 12, 1, func(c int) int { return map[int]int{5: 1}[c] })
	p := prepareSegmented(t, ByPassage, long, plantedBook("Other", 2, 12, 1, func(int) int { return 2 }))
	r := fitted(t, p, ModelSettings{Method: "nmf", Topics: 3})
	if v := r.Verdict(topicOf(t, r, 1)); v.Chapter != 5 || v.Twin != -1 {
		t.Errorf("the theme of chapter 6: %+v", v)
	}
	if v := r.Verdict(topicOf(t, r, 2)); v.Chapter != -1 || v.Book != 1 {
		t.Errorf("the theme of the second book: %+v", v)
	}
	twins := *r.Model
	twins.TopicWord = mat.DenseCopyOf(r.Model.TopicWord)
	twins.TopicWord.SetCol(2, mat.Col(nil, 0, twins.TopicWord))
	if r = succeed(NewRun(t.Context(), p, r.Settings, &twins, Notes{}))(t); r.Verdict(2).Twin != 0 || r.Name(0) == r.Name(2) {
		t.Errorf("twins %q and %q: %+v", r.Name(0), r.Name(2), r.Verdict(2))
	}
}
