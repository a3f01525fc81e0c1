package export

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
)

// inParallel does the jobs on every core. It stops at the first failure, and a panic is one.
func inParallel(ctx context.Context, jobs []func() error) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, job := range jobs {
		if running.Err() != nil {
			break
		}
		group.Go(func() (err error) {
			defer func() {
				if failure := recover(); failure != nil {
					err = fmt.Errorf("export failed: %v\n%s", failure, debug.Stack())
				}
			}()
			if running.Err() != nil {
				return nil
			}
			return job()
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}

// counted returns the jobs so wrapped that each reports its end as a step of the stage.
func counted(report pipeline.Reporter, stage locale.Message, jobs []func() error) []func() error {
	var turn sync.Mutex
	done := 0
	wrapped := make([]func() error, len(jobs))
	for i, job := range jobs {
		wrapped[i] = func() error {
			err := job()
			turn.Lock()
			defer turn.Unlock()
			done++
			report.Step(stage, done, len(jobs))
			return err
		}
	}
	report.Step(stage, 0, len(jobs))
	return wrapped
}
