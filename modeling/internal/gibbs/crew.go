package gibbs

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/wenmai/wenmai/modeling/internal/parallel"
)

// crew shares rounds of tasks between the caller and a few standing helpers.
// A round may last a tenth of a millisecond, about what it costs to wake a
// thread, so unlike a parallel.Team they watch for the next before they sleep.
type crew struct {
	ctx     context.Context
	size    int
	latest  *round
	helpers sync.WaitGroup
}

type round struct {
	task    func(int)
	taken   []atomic.Bool
	left    atomic.Int32
	failure atomic.Pointer[error]
	// finished closes after the last task, and followed once next is set or there will be none.
	finished, followed chan struct{}
	next               *round
}

func newRound(tasks int, task func(int)) *round {
	r := &round{
		task: task, taken: make([]atomic.Bool, tasks),
		finished: make(chan struct{}), followed: make(chan struct{}),
	}
	r.left.Store(int32(tasks))
	return r
}

// hire starts a crew of as many threads as are allowed, present and useful.
func hire(ctx context.Context, threads, useful int) *crew {
	c := &crew{ctx: ctx, size: min(parallel.Threads(threads), useful), latest: newRound(0, nil)}
	for member := 1; member < c.size; member++ {
		r := c.latest
		c.helpers.Go(func() {
			for ; r != nil; r = r.next {
				c.work(r, member)
				await(r.followed)
			}
		})
	}
	return c
}

func (c *crew) dismiss() {
	close(c.latest.followed)
	c.helpers.Wait()
}

// each runs task(0) to task(tasks-1), at least one, and waits for them. It
// returns the context's error, or a task's panic as an error.
func (c *crew) each(tasks int, task func(int)) error {
	r := newRound(tasks, task)
	c.latest.next = r
	close(c.latest.followed)
	c.latest = r
	c.work(r, 0)
	await(r.finished)
	if failure := r.failure.Load(); failure != nil {
		return *failure
	}
	return c.ctx.Err()
}

// stopped tells a long task that its result is no longer wanted.
func (c *crew) stopped() bool { return c.ctx.Err() != nil }

// work starts each member at its own place, so that a task's data stays in one core's cache.
func (c *crew) work(r *round, member int) {
	tasks := len(r.taken)
	for i := range tasks {
		if task := (i + member*tasks/c.size) % tasks; !r.taken[task].Swap(true) {
			c.run(r, task)
		}
	}
}

func (c *crew) run(r *round, task int) {
	defer func() {
		if cause := recover(); cause != nil {
			err := parallel.PanicError(cause)
			r.failure.Store(&err)
		}
		if r.left.Add(-1) == 0 {
			close(r.finished)
		}
	}()
	if !c.stopped() {
		r.task(task)
	}
}

func await(signal <-chan struct{}) {
	const patience = 300 * time.Microsecond
	for began := time.Now(); time.Since(began) < patience; {
		select {
		case <-signal:
			return
		default:
		}
	}
	<-signal
}
