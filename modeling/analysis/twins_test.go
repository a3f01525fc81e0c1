package analysis

import (
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
)

func TestTopicsThatShareOnlyTheirHeroAreNotTwins(t *testing.T) {
	// Word 0 has a fifth of each topic, and forty words from first on share the rest.
	led := func(first int32) Profile {
		p := Profile{[]int32{0}, []float64{0.2}}
		for w := range int32(40) {
			p.Words, p.Weights = append(p.Words, first+w), append(p.Weights, 0.02)
		}
		divide(p.Weights, floats.Norm(p.Weights, 2))
		return p
	}
	profiles := []Profile{led(100), led(200), led(105)}
	if cosine := Cosines(profiles, profiles)[0][1]; cosine < FoundAgain {
		t.Fatalf("the hero alone gives a cosine of only %v", cosine)
	}
	if twins := Twins(profiles); !slices.Equal(twins[0], []int{2}) || twins[1] != nil || SpareTopics(profiles, []float64{1, 1, 1}) != 1 {
		t.Errorf("the twins are %v", twins)
	}
}
