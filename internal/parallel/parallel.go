// Package parallel shares independent jobs among goroutines.
package parallel

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"

	"golang.org/x/sync/errgroup"
)

// AllCores stands for as many workers as there are cores.
const AllCores = 0

// Each does jobs 0 to n−1, starting them in order, on so many workers. It stops
// at the first failure or at a cancellation, and a job's panic is a failure.
func Each(ctx context.Context, n, workers int, job func(ctx context.Context, i int) error) error {
	if workers == AllCores {
		workers = runtime.GOMAXPROCS(0)
	}
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(workers)
	for i := 0; i < n && running.Err() == nil; i++ {
		group.Go(func() (err error) {
			defer func() {
				if failure := recover(); failure != nil {
					err = fmt.Errorf("%v\n%s", failure, debug.Stack())
				}
			}()
			if err := running.Err(); err != nil {
				return err
			}
			return job(running, i)
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}
