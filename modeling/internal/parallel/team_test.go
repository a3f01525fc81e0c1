package parallel

import (
	"slices"
	"strings"
	"testing"
)

func TestBlocksCoverEveryRowOnce(t *testing.T) {
	if got := Even(7, 3); !slices.Equal(got, Blocks{0, 3, 6, 7}) {
		t.Errorf("even blocks %v", got)
	}
	if got := BySize([]int{0, 100, 101, 102, 200, 200}, 50); !slices.Equal(got, Blocks{0, 1, 4, 5}) {
		t.Errorf("blocks by size %v", got)
	}
}

func TestSumAddsBlocksInOrder(t *testing.T) {
	// Any other order loses a different part to rounding.
	terms := []float64{1e16, 1, -1e16, 1, 0.5}
	for _, width := range []int{1, partialSumBudget} {
		total := NewTeam(t.Context(), 0).Sum(Even(len(terms), 1), width, func(from, _ int, sum []float64) { sum[0] += terms[from] })
		if total[0] != 1.5 {
			t.Errorf("width %d sums to %v", width, total[0])
		}
	}
}

func TestAPanicBecomesAnErrorAndStopsTheTeam(t *testing.T) {
	team := NewTeam(t.Context(), 0)
	team.Each(Even(50, 1), func(int, int) { panic("out of range") })
	if err := team.Err(); err == nil || !strings.Contains(err.Error(), "out of range") {
		t.Errorf("got %v", err)
	}
	team.Each(Even(1, 1), func(int, int) { t.Error("work went on") })
}
