package gibbs

import "testing"

func TestAShortTextsThemesAreSeldomJoined(t *testing.T) {
	const topics, size, seeds = 6, 60, 20
	text := plant(topics, size, 90, 20, []float64{0.02})
	joined := 0
	for seed := range uint64(seeds) {
		result := mustFit(t, text, Config{Topics: topics, Seed: seed, Threads: 1, Sweeps: 450}, nil)
		found := map[int]bool{}
		for k := range topics {
			if planted, weight := plantedIn(result, k, size); weight > 0.75 {
				found[planted] = true
			}
		}
		if len(found) < topics {
			joined++
		}
	}
	if joined > 1 {
		t.Errorf("%d of %d fits missed a planted topic", joined, seeds)
	}
}
