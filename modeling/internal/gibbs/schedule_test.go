package gibbs

import (
	"math"
	"testing"
)

func TestSchedule(t *testing.T) {
	flat := func(int) float64 { return -1000 }
	// Successive measurements differ by far more than the tolerance, and windows do not.
	noisy := func(sweep int) float64 { return -1000 + 50*math.Cos(math.Pi*float64(sweep/measureEvery)) }
	// Successive measurements differ by less than the tolerance, and windows do not.
	creeping := func(sweep int) float64 { return -1000 + 0.02*float64(sweep) }
	type outcome struct {
		sweeps, samples int
		settled         bool
	}
	for name, c := range map[string]struct {
		limit     int
		tolerance float64
		curve     func(int) float64
		want      outcome
	}{
		"one sweep":             {1, 1e-3, flat, outcome{1, 1, false}},
		"too short to tell":     {100, 1e-3, flat, outcome{100, 4, false}},
		"no tolerance":          {1003, 0, flat, outcome{1003, 20, false}},
		"settled but noisy":     {2000, 1e-3, noisy, outcome{440, 20, true}},
		"still slowly climbing": {2000, 1e-3, creeping, outcome{2000, 20, false}},
	} {
		s, samples := newSchedule(c.limit, c.tolerance), 0
		for sweep := 1; sweep <= s.last; sweep++ {
			if s.measures(sweep) {
				s.observe(sweep, c.curve(sweep))
			}
			if s.samples(sweep) {
				samples++
			}
			if samples > 1 && s.learns(sweep) {
				t.Errorf("%s: the priors move at sweep %d, among the samples", name, sweep)
			}
		}
		if got := (outcome{s.last, samples, s.settled}); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}
