package widgets

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync/atomic"

	"fyne.io/fyne/v2"
)

var synchronous atomic.Bool

// SetSynchronous makes widgets do on the calling goroutine what they otherwise
// do in the background. Tests need it, as Fyne's test driver has no main loop.
func SetSynchronous(on bool) { synchronous.Store(on) }

var (
	workers = make(chan struct{}, runtime.GOMAXPROCS(0))
	post    = fyne.Do
)

// inBackground runs work on another goroutine and then done on the main one. A
// panic in work is logged, and done still runs.
func inBackground(work, done func()) {
	if synchronous.Load() {
		work()
		done()
		return
	}
	go func() {
		workers <- struct{}{}
		defer func() {
			<-workers
			if cause := recover(); cause != nil {
				fyne.LogError("A widget's background work failed", fmt.Errorf("%v\n%s", cause, debug.Stack()))
			}
			post(done)
		}()
		work()
	}()
}
