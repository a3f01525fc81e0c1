package modeling

import (
	"context"
	"time"

	"github.com/wenmai/wenmai/modeling/internal/parallel"
)

// grace is how long cancelled work is given to stop.
const grace = 100 * time.Millisecond

// supervise runs work, turning a panic into an error. A few steps on a large
// corpus cannot be interrupted, so work has its own goroutine, and one that is
// slow to stop is left to do so alone. Progress, which may be nil, is called on
// the caller's goroutine while work waits.
func supervise[T any](ctx context.Context, progress func(Progress), work func(context.Context, func(Progress)) (*T, error)) (*T, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var (
		result *T
		err    error
	)
	reports, heard, done := make(chan Progress), make(chan struct{}, 1), make(chan struct{})
	go func() {
		defer close(done)
		defer func() {
			if value := recover(); value != nil {
				result, err = nil, parallel.PanicError(value)
			}
		}()
		result, err = work(ctx, func(p Progress) {
			if progress == nil {
				return
			}
			select {
			case reports <- p:
				<-heard
			case <-ctx.Done():
			}
		})
	}()
	for {
		select {
		case p := <-reports:
			func() {
				defer func() { heard <- struct{}{} }()
				progress(p)
			}()
		case <-done:
			return result, err
		case <-ctx.Done():
			select {
			case <-done:
			case <-time.After(grace):
			}
			return nil, ctx.Err()
		}
	}
}
