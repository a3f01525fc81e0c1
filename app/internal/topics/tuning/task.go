package tuning

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/modeling"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/modeling/corpus"
)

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

// RunTask does one of the plan's tasks on so many threads (0 for all).
func (plan Plan) RunTask(ctx context.Context, p *prepare.Prepared, task Task, threads int, report progress.Reporter) (TaskResult, error) {
	settings := plan.Candidates[task.Candidate]
	method, options, err := settings.Resolve(p)
	if err != nil {
		return TaskResult{}, err
	}
	options.Threads = threads
	train, thinned := p.Corpus, settings.Thinned(p)
	var test *corpus.Corpus
	if task.Kind != WholeTask {
		// A refit is only asked for its topics, so it stays within the text that they are found in.
		train, thinned, options.Chains = cmp.Or(thinned, train), nil, refitChains(options.Chains)
	}
	switch task.Kind {
	case ShuffledTask:
		train = analysis.Shuffle(train, options.Seed)
	case FoldTask:
		train, test = leaveOut(p, settings.FittedPassages(p), options.Seed+uint64(task.Seed), task.Fold, plan.folds())
		options.Seed += uint64(1 + task.Seed*plan.folds() + task.Fold)
	}
	started := time.Now()
	model, err := topics.FitModel(ctx, method, train, thinned, options, task.Kind != WholeTask || settings.Topics == 0, report)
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

// refitChains makes a refit a small consensus, which takes about as long as one full chain.
func refitChains(chains int) int { return min(chains, max(8, chains/8)) }

func filledPassages(p *prepare.Prepared) []int {
	var filled []int
	for passage := range p.Passages {
		if p.PassageCorpus.Length(passage) > 0 {
			filled = append(filled, passage)
		}
	}
	return filled
}

// leaveOut deals the passages into folds at random. It returns the documents
// without one fold's passages, and those passages. Words has a document a passage.
func leaveOut(p *prepare.Prepared, words *corpus.Corpus, seed uint64, fold, folds int) (train, test *corpus.Corpus) {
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
		if p.DocumentOf[passage] != document {
			document = p.DocumentOf[passage]
			train.Starts = append(train.Starts, len(train.Tokens))
		}
		train.Tokens = append(train.Tokens, words.Document(passage)...)
	}
	train.Starts = append(train.Starts, len(train.Tokens))
	return train, words.Subset(left)
}
