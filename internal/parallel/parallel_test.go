package parallel

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestEveryJobIsDoneOnce(t *testing.T) {
	done := make([]int, 100)
	err := Each(t.Context(), len(done), AllCores, func(_ context.Context, i int) error {
		done[i]++
		return nil
	})
	if err != nil || slices.Min(done) != 1 || slices.Max(done) != 1 {
		t.Errorf("got %v, %v", done, err)
	}
}

func TestAPanicIsAFailureThatStopsTheRest(t *testing.T) {
	started := 0
	err := Each(t.Context(), 100, 1, func(context.Context, int) error {
		started++
		panic("out of ink")
	})
	if err == nil || !strings.Contains(err.Error(), "out of ink") || started != 1 {
		t.Errorf("got %v after %d jobs", err, started)
	}
}

func TestACancellationIsReportedThoughNoJobFailed(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	err := Each(ctx, 1, 1, func(context.Context, int) error {
		cancel()
		return nil
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
