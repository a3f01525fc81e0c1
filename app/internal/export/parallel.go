package export

import (
	"context"
	"sync"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/internal/parallel"
)

// inParallel does some jobs on every core, each as a step of a stage.
func inParallel(ctx context.Context, report progress.Reporter, stage locale.Message, jobs []func() error) error {
	var turn sync.Mutex
	done := 0
	report.Step(stage, 0, len(jobs))
	return parallel.Each(ctx, len(jobs), parallel.AllCores, func(_ context.Context, i int) error {
		err := jobs[i]()
		turn.Lock()
		defer turn.Unlock()
		done++
		report.Step(stage, done, len(jobs))
		return err
	})
}
