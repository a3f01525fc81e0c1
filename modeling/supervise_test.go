package modeling

import (
	"context"
	"errors"
	"strings"
	"testing"
)

func TestWorkThatCannotStopIsLeftBehind(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	release := make(chan struct{})
	defer close(release)
	_, err := supervise(ctx, nil, func(context.Context, func(Progress)) (*Model, error) {
		cancel()
		<-release
		return &Model{}, nil
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestADamagedModelGivesAnErrorNotAPanic(t *testing.T) {
	_, err := (&Model{Method: pLSA.Name}).Infer(t.Context(), withCounts([]int{1, 2}))
	if err == nil || !strings.Contains(err.Error(), "internal fault") {
		t.Errorf("got %v", err)
	}
}
