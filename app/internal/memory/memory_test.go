package memory

import (
	"runtime"
	"runtime/metrics"
	"testing"
	"time"
)

// awaitPercent collects until the collector's setting is in a range.
func awaitPercent(t *testing.T, least, most uint64) {
	t.Helper()
	percent := []metrics.Sample{{Name: "/gc/gogc:percent"}}
	for range 1000 {
		runtime.GC()
		time.Sleep(10 * time.Millisecond)
		metrics.Read(percent)
		if least <= percent[0].Value.Uint64() && percent[0].Value.Uint64() <= most {
			return
		}
	}
	t.Fatalf("the collector allows %d%% of garbage, want %d to %d", percent[0].Value.Uint64(), least, most)
}

func TestCollectorFollowsTheHeapUpAndDown(t *testing.T) {
	t.Setenv("GOGC", "")
	Tune()
	awaitPercent(t, 100, 100)
	large := make([]byte, 4*garbageBytes)
	awaitPercent(t, 20, 25)
	runtime.KeepAlive(large)
	awaitPercent(t, 100, 100)
}
