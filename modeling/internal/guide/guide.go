// Package guide turns the words that LDA's first topics should grow round into
// extra weight on β, the same for either way of fitting.
package guide

import "slices"

// Weight is extra β on one word in one topic. It is a whole number, so that a
// sampler can keep it among its counts.
type Weight struct {
	Word  int32
	Topic uint16
	Count int32
}

// Weigh gives a word half of its frequency, shared among the topics that it guides.
func Weigh(lists [][]int32, frequency []int) []Weight {
	const least = 5 // Lets a rare word hold its place.
	var weights []Weight
	uses := map[int32]int{}
	for topic, words := range lists {
		for _, w := range slices.Compact(slices.Sorted(slices.Values(words))) {
			weights = append(weights, Weight{Word: w, Topic: uint16(topic)})
			uses[w]++
		}
	}
	for i, g := range weights {
		weights[i].Count = int32(max(frequency[g.Word]/2/uses[g.Word], least))
	}
	return weights
}
