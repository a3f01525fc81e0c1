package pipeline

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/modeling"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/modeling/corpus"
)

// Plan is a grid of independent fits that weighs candidate settings. It is plain
// data: its tasks give the same results in any order, here or on a cluster.
//
// Each candidate is fitted to the whole text, to the text shuffled, and Seeds × Folds
// times to the text less one fold of its passages. Those refits serve twice: the
// fold left out gives perplexity, and their topics give stability.
type Plan struct {
	Candidates []ModelSettings
	// Seeds is how often the passages are dealt into folds; 0 means once.
	Seeds int
	// Folds defaults to 5, so that a refit sees 80% of the passages.
	Folds int
}

const defaultFolds = 5

// TaskKind says which text a task fits.
type TaskKind string

// The kinds of task.
const (
	WholeTask    TaskKind = "whole"
	ShuffledTask TaskKind = "shuffled"
	FoldTask     TaskKind = "fold"
)

// Task is one fit of a plan. Its numbers count from 0.
type Task struct {
	Candidate  int
	Kind       TaskKind
	Seed, Fold int
}

// TaskResult is what a task found.
type TaskResult struct {
	Task
	FitSeconds float64
	// Model is a WholeTask's. The others keep only their topics' Profiles.
	Model    *modeling.Model
	Profiles []analysis.Profile
	HeldOut  analysis.HeldOut
}

// TopicsPlan weighs every pairing of the methods and numbers of topics. With no
// methods it keeps that of the settings, and with no numbers it takes SuitedRange.
func TopicsPlan(p *Prepared, s ModelSettings, methods []modeling.Method, topics []int) Plan {
	if len(topics) == 0 {
		topics = SuitedRange(p)
	}
	bases := []ModelSettings{s}
	for i, method := range methods {
		bases = append(bases[:i], s.For(method))
	}
	var plan Plan
	for _, base := range bases {
		for _, base.Topics = range topics {
			plan.Candidates = append(plan.Candidates, base)
		}
	}
	return plan
}

// PriorsPlan weighs the preset priors, for settings whose method takes priors.
func PriorsPlan(s ModelSettings) Plan {
	var plan Plan
	for _, preset := range modeling.Presets(s.Topics) {
		s.Prior, s.Alpha, s.Beta = preset.Name, nil, nil
		plan.Candidates = append(plan.Candidates, s)
	}
	return plan
}

// SuitedRange returns numbers of topics worth trying, from a quarter of SuitedTopics to twice it.
func SuitedRange(p *Prepared) []int {
	suited := SuitedTopics(p)
	var topics []int
	for _, k := range []int{2, 3, 4, 5, 7, 10, 15, 20, 30, 40, 60, 80, 100, 150} {
		if 4*k >= suited && k <= 2*suited && k <= max(2, min(p.Corpus.Documents(), len(p.Vocabulary))) {
			topics = append(topics, k)
		}
	}
	if topics == nil {
		return []int{suited}
	}
	return topics
}

func (plan Plan) seeds() int { return cmp.Or(plan.Seeds, 1) }

func (plan Plan) folds() int { return cmp.Or(plan.Folds, defaultFolds) }

// Tasks lists the plan's fits, always in the same order.
func (plan Plan) Tasks() []Task {
	var tasks []Task
	for candidate := range plan.Candidates {
		tasks = append(tasks, Task{Candidate: candidate, Kind: WholeTask}, Task{Candidate: candidate, Kind: ShuffledTask})
		for seed := range plan.seeds() {
			for fold := range plan.folds() {
				tasks = append(tasks, Task{candidate, FoldTask, seed, fold})
			}
		}
	}
	return tasks
}

// Check returns the error for a plan that this text cannot carry.
func (plan Plan) Check(p *Prepared) error {
	const mostRepeats = 100
	if len(plan.Candidates) == 0 || plan.seeds() < 1 || plan.folds() < 2 || max(plan.seeds(), plan.folds()) > mostRepeats {
		return locale.E("A comparison of fits needs at least one candidate, 1 to 100 seeds and 2 to 100 folds.")
	}
	if passages := len(filledPassages(p)); passages < 2*plan.folds() {
		return locale.E("The text is too short to test on parts of itself: it needs %d passages with words, and has %d. Add text or choose shorter passages.", 2*plan.folds(), passages)
	}
	for _, s := range plan.Candidates {
		method, options, err := s.resolve(p)
		if err != nil {
			return err
		}
		if err := method.CheckCorpus(p.Corpus, options); err != nil {
			return err
		}
	}
	return nil
}

// RunTask does one of the plan's tasks on so many threads (0 for all).
func (plan Plan) RunTask(ctx context.Context, p *Prepared, task Task, threads int, report Reporter) (TaskResult, error) {
	settings := plan.Candidates[task.Candidate]
	method, options, err := settings.resolve(p)
	if err != nil {
		return TaskResult{}, err
	}
	options.Threads = threads
	train, test := p.Corpus, (*corpus.Corpus)(nil)
	switch task.Kind {
	case ShuffledTask:
		train = analysis.Shuffle(train, options.Seed)
	case FoldTask:
		train, test = leaveOut(p, options.Seed+uint64(task.Seed), task.Fold, plan.folds())
		options.Seed += uint64(1 + task.Seed*plan.folds() + task.Fold)
	}
	started := time.Now()
	model, err := fitModel(ctx, method, train, options, task.Kind != WholeTask || settings.Topics == 0, report)
	if _, flat := errors.AsType[*modeling.ZeroWeightsError](err); flat && task.Kind == ShuffledTask {
		return TaskResult{Task: task}, nil // Shuffling put every word everywhere, so chance gives no topic.
	} else if err != nil {
		return TaskResult{}, err
	}
	result := TaskResult{Task: task, FitSeconds: time.Since(started).Seconds()}
	if task.Kind == WholeTask {
		model.Options.Threads = settings.Threads
		result.Model = model
		return result, nil
	}
	result.Profiles = analysis.Profiles(model)
	if test != nil && method.Perplexity {
		result.HeldOut, err = analysis.ScoreHeldOut(ctx, model.TopicWord, train, test)
	}
	return result, err
}

func filledPassages(p *Prepared) []int {
	var filled []int
	for passage := range p.Passages {
		if p.PassageCorpus.Length(passage) > 0 {
			filled = append(filled, passage)
		}
	}
	return filled
}

// leaveOut deals the passages into folds at random. It returns the documents
// without one fold's passages, and those passages.
func leaveOut(p *Prepared, seed uint64, fold, folds int) (train, test *corpus.Corpus) {
	passages := filledPassages(p)
	deal := rand.New(rand.NewPCG(seed, 0)).Perm(len(passages))
	train = &corpus.Corpus{Words: p.Corpus.Words, Tokens: make([]int32, 0, len(p.Corpus.Tokens))}
	var left []int
	document := -1
	for i, passage := range passages {
		if deal[i]%folds == fold {
			left = append(left, passage)
			continue
		}
		if p.Passages[passage].Document != document {
			document = p.Passages[passage].Document
			train.Starts = append(train.Starts, len(train.Tokens))
		}
		train.Tokens = append(train.Tokens, p.PassageCorpus.Document(passage)...)
	}
	train.Starts = append(train.Starts, len(train.Tokens))
	return train, p.PassageCorpus.Subset(left)
}
