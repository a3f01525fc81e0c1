// Package memory refuses work that cannot fit, and keeps a large heap from doubling between collections.
package memory

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// garbageBytes may pile up between collections, where Go would allow more.
	garbageBytes = 128 << 20
	// The bounds on garbage as a percentage of the live heap. The upper is Go's own.
	leastPercent, usualPercent = 10, 100
)

// Tune makes the collector run sooner as the heap grows, for the rest of the
// program's life. A large heap here is text and numbers, with few pointers to
// follow, so collecting it often costs little. GOGC, if set, has the last word.
func Tune() {
	if os.Getenv("GOGC") == "" {
		adjust(struct{}{})
	}
}

// adjust suits the collector to the live heap, now and after each collection.
func adjust(struct{}) {
	debug.SetGCPercent(percentFor(Live()))
	// An object with a pointer is never batched with others that could outlive it.
	runtime.AddCleanup(new(*byte), adjust, struct{}{})
}

func percentFor(liveBytes uint64) int {
	return int(max(leastPercent, min(usualPercent, 100*garbageBytes/max(liveBytes, 1))))
}

// Live returns the bytes that were in use at the last collection.
func Live() uint64 {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	return live[0].Value.Uint64()
}
