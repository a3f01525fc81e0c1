// Package tuning makes many fits of one text: to check which topics come back, and to choose among settings.
package tuning

import (
	"cmp"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/modeling"
)

// Plan is a grid of independent fits that weighs candidate settings. It is plain
// data: its tasks give the same results in any order, here or on a cluster.
//
// Each candidate is fitted to the whole text, to the text shuffled, and Seeds × Folds
// times to the text less one fold of its passages. Those refits serve twice: the
// fold left out gives perplexity, and their topics give stability.
type Plan struct {
	Candidates []topics.Settings
	// Seeds is how often the passages are dealt into folds; 0 means once.
	Seeds int
	// Folds defaults to 5, so that a refit sees 80% of the passages.
	Folds int
	// ByScore recommends by the overall score alone, as a sweep of format 1 was promised.
	ByScore bool
}

const defaultFolds = 5

// TopicsPlan weighs every pairing of the methods and numbers of topics. With no
// methods it keeps that of the settings, and with no numbers it takes SuitedRange.
func TopicsPlan(p *prepare.Prepared, s topics.Settings, methods []modeling.Method, numbers []int) Plan {
	if len(numbers) == 0 {
		numbers = SuitedRange(p)
	}
	var bases []topics.Settings
	for _, method := range methods {
		bases = append(bases, s.For(method))
	}
	if len(bases) == 0 {
		bases = append(bases, s)
	}
	var plan Plan
	for _, candidate := range bases {
		for _, k := range numbers {
			candidate.Topics = k
			plan.Candidates = append(plan.Candidates, candidate)
		}
	}
	return plan
}

// SuitedRange returns numbers of topics worth trying, from a quarter of topics.SuitedTopics to twice it.
func SuitedRange(p *prepare.Prepared) []int {
	suited := topics.SuitedTopics(p)
	var numbers []int
	for _, k := range []int{2, 3, 4, 5, 7, 10, 15, 20, 30, 40, 60, 80, 100, 150} {
		if 4*k >= suited && k <= 2*suited && k <= max(2, min(p.Corpus.Documents(), len(p.Vocabulary))) {
			numbers = append(numbers, k)
		}
	}
	if numbers == nil {
		return []int{suited}
	}
	return numbers
}

// PriorsPlan weighs the preset priors, for settings whose method takes priors.
func PriorsPlan(s topics.Settings) Plan {
	var plan Plan
	for _, preset := range modeling.Presets(s.Topics) {
		s.Prior, s.Alpha, s.Beta = preset.Name, nil, nil
		plan.Candidates = append(plan.Candidates, s)
	}
	return plan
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
func (plan Plan) Check(p *prepare.Prepared) error {
	const mostRepeats = 100
	if len(plan.Candidates) == 0 || plan.seeds() < 1 || plan.folds() < 2 || max(plan.seeds(), plan.folds()) > mostRepeats {
		return locale.E("A comparison of fits needs at least one candidate, 1 to 100 seeds and 2 to 100 folds.")
	}
	if passages := len(filledPassages(p)); passages < 2*plan.folds() {
		return locale.E("The text is too short to test on parts of itself: it needs %d passages with words, and has %d. Add text or choose shorter passages.", 2*plan.folds(), passages)
	}
	for _, s := range plan.Candidates {
		method, options, err := s.Resolve(p)
		if err != nil {
			return err
		}
		if err := method.CheckCorpus(p.Corpus, options); err != nil {
			return err
		}
	}
	return nil
}
