package consensus

import (
	"slices"
	"testing"

	"github.com/wenmai/wenmai/modeling/internal/parallel"
)

// about returns a topic with equal weight on some words.
func about(words ...int32) (topic Topic) {
	for _, w := range words {
		topic = append(topic, Word{w, 1 / float64(len(words))})
	}
	return topic
}

func finding(topics ...Topic) Chain { return Chain{topics, 0.5} }

func TestGroupingEscapesWhatEveryChainGetsWrong(t *testing.T) {
	a, b, c := about(0, 1), about(2, 3), about(4, 5)
	// Each chain has one theme twice and lacks another, so none is a good start.
	chains := []Chain{finding(c, a, a, b), finding(a, b, b, c), finding(b, c, c, a)}
	groups := Group(parallel.NewTeam(t.Context(), 1), chains, 1)
	ofA, ofB, ofC := groups[0][1], groups[1][1], groups[2][1]
	want := [][]int{{0, ofA, ofA, ofB}, {0, ofB, ofB, ofC}, {0, ofC, ofC, ofA}}
	if !slices.EqualFunc(groups, want, slices.Equal) || ofA*ofB*ofC != 1*2*3 {
		t.Errorf("the groups are %v", groups)
	}
}

func TestSupportCountsOneMatchAChainAndNoneThatChanceGives(t *testing.T) {
	a, b, common := about(0, 1), about(2, 3), about(4, 5, 6, 7)
	chains := []Chain{finding(a, b, common), finding(common, a, a), finding(a, common, about(2, 9)), finding(b, common, a)}
	shuffled := []Chain{{Topics: []Topic{common, about(0, 8), about(3, 9)}, Gain: 0.1}}
	if got, want := Support([]Topic{a, b, common}, chains, shuffled), []float64{1, 0.5, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	shuffled[0].Gain = 0.45
	if got := Support([]Topic{a, b, common}, chains, shuffled); slices.Max(got) > 0 {
		t.Errorf("chains that explain no more than on shuffled text give %v", got)
	}
}
