// Package parallel shares work among goroutines so that the result does not
// depend on their number: the blocks are fixed, and sums merge in block order.
package parallel

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// Team runs blocks of work. After a cancellation or a panic it skips all work,
// so a caller need only ask Err before it trusts a result. One goroutine at a
// time may give it work.
type Team struct {
	ctx     context.Context
	threads int
	failure atomic.Pointer[error]
}

// NewTeam returns a team of at most the given number of threads; 0 means every core.
func NewTeam(ctx context.Context, threads int) *Team {
	return &Team{ctx: ctx, threads: Threads(threads)}
}

// Threads returns the number of threads that a limit allows on this machine.
func Threads(limit int) int {
	if cores := runtime.GOMAXPROCS(0); limit <= 0 || limit > cores {
		return cores
	}
	return limit
}

// Err returns the reason why the team has stopped, or nil.
func (t *Team) Err() error {
	if failure := t.failure.Load(); failure != nil {
		return *failure
	}
	return t.ctx.Err()
}

// Each calls work for every block, in any order.
func (t *Team) Each(blocks Blocks, work func(from, to int)) {
	t.run(blocks.count(), func(b int) { work(blocks[b], blocks[b+1]) })
}

// partialSumBudget bounds the numbers that Sum holds at once.
const partialSumBudget = 1 << 20

// Sum gives every block a zeroed vector of the given width to add to, and
// returns their total.
func (t *Team) Sum(blocks Blocks, width int, work func(from, to int, sum []float64)) []float64 {
	const cacheLine = 8
	stride := width + cacheLine // Neighbours must not write to one line.
	wave := min(blocks.count(), max(t.threads, partialSumBudget/stride))
	partial := make([]float64, wave*stride)
	total := make([]float64, width)
	for first := 0; first < blocks.count() && t.Err() == nil; first += wave {
		n := min(wave, blocks.count()-first)
		t.run(n, func(i int) { work(blocks[first+i], blocks[first+i+1], partial[i*stride:][:width]) })
		for i := range n {
			sum := partial[i*stride:][:width]
			for j, value := range sum {
				total[j] += value
			}
			clear(sum)
		}
	}
	return total
}

func (t *Team) run(jobs int, job func(int)) {
	var next atomic.Int64
	worker := func() {
		defer t.catch()
		for i := int(next.Add(1)) - 1; i < jobs && t.Err() == nil; i = int(next.Add(1)) - 1 {
			job(i)
		}
	}
	var others sync.WaitGroup
	for range min(t.threads, jobs) - 1 {
		others.Go(worker)
	}
	worker()
	others.Wait()
}

func (t *Team) catch() {
	if value := recover(); value != nil {
		err := PanicError(value)
		t.failure.CompareAndSwap(nil, &err)
	}
}

// PanicError turns a recovered value into an error that holds the stack.
func PanicError(value any) error {
	return fmt.Errorf("internal fault: %v\n%s", value, debug.Stack())
}
