package tuning

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"time"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/memory"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/internal/parallel"
)

// TaskCost returns the cost of one task on so many threads (0 for all).
func (plan Plan) TaskCost(p *prepare.Prepared, task Task, threads int) memory.Cost {
	const bytesPerToken = 4 // A refit has a copy of the text.
	settings := plan.Candidates[task.Candidate]
	settings.Threads = threads
	if task.Kind != WholeTask {
		settings.Chains = refitChains(settings.ChainsFor(p, cmp.Or(settings.Topics, topics.SuitedTopics(p))))
	}
	cost, _ := topics.Estimate(p, settings) // Check reports settings that make no sense.
	cost.Bytes += bytesPerToken * int64(len(p.Corpus.Tokens))
	return cost
}

// crew shares the cores out among as many tasks at once as memory allows.
func (plan Plan) crew(p *prepare.Prepared, tasks []Task) (workers, threads int, cost memory.Cost) {
	cores := cmp.Or(plan.Candidates[0].Threads, runtime.GOMAXPROCS(0))
	for _, task := range tasks {
		cost.Bytes = max(cost.Bytes, plan.TaskCost(p, task, 1).Bytes)
	}
	workers = cost.AtOnce(min(cores, len(tasks)))
	threads = cores / workers
	for _, task := range tasks {
		cost.Time += plan.TaskCost(p, task, threads).Time / time.Duration(workers)
	}
	cost.Bytes *= int64(workers)
	return workers, threads, cost
}

// Estimate returns the cost of the whole plan on this computer.
func (plan Plan) Estimate(p *prepare.Prepared) (memory.Cost, error) {
	if err := plan.Check(p); err != nil {
		return memory.Cost{}, err
	}
	_, _, cost := plan.crew(p, plan.Tasks())
	// Every candidate's model is kept, for the user to adopt.
	for _, s := range plan.Candidates {
		cost.Bytes += topics.ModelBytes(p, cmp.Or(s.Topics, topics.SuitedTopics(p)))
	}
	return cost, nil
}

// RunTasks does some of the plan's tasks on this computer, on as many cores as
// the first candidate's Threads allows. It hands each result to done, one at a
// time and in no fixed order, and stops at the first error.
func (plan Plan) RunTasks(ctx context.Context, p *prepare.Prepared, tasks []Task, report progress.Reporter, done func(TaskResult) error) error {
	if err := plan.Check(p); err != nil {
		return err
	}
	workers, threads, cost := plan.crew(p, tasks)
	if err := cost.Check(); err != nil {
		return err
	}
	stage := locale.M("Fitting the model again and again…")
	report.Step(stage, 0, len(tasks))
	var turn sync.Mutex
	finished := 0
	return parallel.Each(ctx, len(tasks), workers, func(ctx context.Context, i int) error {
		result, err := plan.RunTask(ctx, p, tasks[i], threads, nil)
		if err != nil {
			return err
		}
		turn.Lock()
		defer turn.Unlock()
		finished++
		report.Step(stage, finished, len(tasks))
		return done(result)
	})
}

func (plan Plan) gather(ctx context.Context, p *prepare.Prepared, tasks []Task, report progress.Reporter) ([]TaskResult, error) {
	var results []TaskResult
	err := plan.RunTasks(ctx, p, tasks, report, func(result TaskResult) error {
		results = append(results, result)
		return nil
	})
	return results, err
}
