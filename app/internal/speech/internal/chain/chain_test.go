package chain

import (
	"math"
	"math/rand/v2"
	"testing"
)

func randomSteps(random *rand.Rand, n int) []Step {
	evidence := func() Evidence { return Evidence{random.Float32(), random.Float32()} }
	steps := make([]Step, n)
	for t := range steps {
		steps[t] = Step{Kind: 1, Speakers: random.Perm(4)[:1+random.IntN(3)], Repeat: evidence(), Return: evidence()}
		for range steps[t].Speakers {
			steps[t].For = append(steps[t].For, evidence())
		}
	}
	return steps
}

// enumerate visits every sequence of candidates, with its odds.
func enumerate(w Weights, steps []Step, chosen []int, odds float64, visit func([]int, float64)) {
	t := len(chosen)
	if t == len(steps) {
		visit(chosen, odds)
		return
	}
	for i, speaker := range steps[t].Speakers {
		own := w.odds(1, steps[t].For[i])
		if t > 0 && steps[t-1].Speakers[chosen[t-1]] == speaker {
			own *= w.odds(1, steps[t].Repeat)
		} else if t > 1 && steps[t-2].Speakers[chosen[t-2]] == speaker {
			own *= w.odds(1, steps[t].Return)
		}
		enumerate(w, steps, append(chosen, i), odds*own, visit)
	}
}

func TestBeliefsEqualThoseOfEverySequence(t *testing.T) {
	random, w := rand.New(rand.NewPCG(1, 1)), Weights{{1.5, -2}, {0.5, 0.25}}
	for range 20 {
		steps := randomSteps(random, 6)
		var sums [6][3]float64
		total := 0.0
		enumerate(w, steps, nil, 1, func(chosen []int, odds float64) {
			total += odds
			for k, i := range chosen {
				sums[k][i] += odds
			}
		})
		for k, belief := range w.Beliefs(steps) {
			for i, p := range belief.Speakers {
				if math.Abs(p-sums[k][i]/total) > 1e-12 {
					t.Fatalf("step %d, speaker %d: %g, want %g", k, i, p, sums[k][i]/total)
				}
			}
		}
	}
}

func TestLearningFindsThatSpeakersAlternate(t *testing.T) {
	var e Example
	for k := range 40 {
		step := Step{Kind: 1, Speakers: []int{0, 1, 2}, For: make([]Evidence, 3), Repeat: Evidence{1, 0}, Return: Evidence{0, 1}}
		e.Open = append(e.Open, step)
		e.Labelled = append(e.Labelled, step.Only(func(speaker int) bool { return speaker == k%2 }))
	}
	w := Learn([]Example{e, e, e, e}, 1, 2)
	if p := w.Beliefs(append(e.Labelled[:2:2], e.Open[2]))[2].Speakers; p[0] < 0.8 {
		t.Errorf("after speakers 0 and 1, the beliefs are %v", p)
	}
}
