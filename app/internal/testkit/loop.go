package testkit

import (
	"testing"
	"time"
)

// patience only keeps a test that hangs from holding up the rest.
const patience = 5 * time.Minute

// Loop stands in for the window's main loop, on the test's own goroutine.
type Loop chan func()

// NewLoop returns a loop with room for all that workers post between its turns.
func NewLoop() Loop { return make(Loop, 1<<14) }

// Post queues a function, from any goroutine.
func (l Loop) Post(f func()) { l <- f }

// Until runs posted functions until done reports true.
func (l Loop) Until(t testing.TB, done func() bool) {
	t.Helper()
	timeout := time.After(patience)
	for !done() {
		select {
		case f := <-l:
			f()
		case <-timeout:
			t.Fatal("the work never ended")
		}
	}
}
