package guide

import (
	"math"
	"slices"

	"github.com/wenmai/wenmai/modeling/corpus"
)

// Reach is how many tokens on either side of a guiding word count as its company.
const Reach = 5

const (
	// A word keeps company with a guide if it is near it leastMeetings times, and
	// more often than by chance at G² ≥ leastEvidence (p = 0.001).
	leastMeetings, leastEvidence = 3, 10.83
	// firmness is how many times an anchor outweighs the tokens that it stands for.
	firmness = 20
	// mostWeight leaves room in a sampler's 32-bit counts.
	mostWeight = 1 << 29
)

// Anchor returns weights that hold each guided topic to its subject. Under those
// of Weigh, a small subject is swamped by whatever else needs a topic. So the
// subject is first described: the guiding words at their frequencies, and each
// word of their company at its meetings beyond chance. That description then
// outweighs the text, which decides only where the topic occurs.
func Anchor(text *corpus.Corpus, lists [][]int32) []Weight {
	var weights []Weight
	frequency := text.WordCounts()
	for topic, words := range lists {
		subject, total := describe(text, frequency, words), 0
		for _, count := range subject {
			total += count
		}
		scale := min(firmness, mostWeight/float64(max(total, 1)))
		for w, count := range subject {
			if count > 0 {
				weights = append(weights, Weight{int32(w), uint16(topic), int32(math.Ceil(scale * float64(count)))})
			}
		}
	}
	return weights
}

// describe returns how many of each word's tokens belong to the subject of some words.
func describe(text *corpus.Corpus, frequency []int, words []int32) []int {
	guiding := make([]bool, text.Words)
	for _, w := range words {
		guiding[w] = true
	}
	subject, near, others := make([]int, text.Words), 0, 0
	for d := range text.Documents() {
		tokens := text.Document(d)
		for i, w := range tokens {
			if guiding[w] {
				continue
			}
			others++
			if slices.ContainsFunc(tokens[max(0, i-Reach):min(len(tokens), i+Reach+1)], func(w int32) bool { return guiding[w] }) {
				subject[w]++
				near++
			}
		}
	}
	for w, meetings := range subject {
		subject[w] = beyondChance(meetings, frequency[w], float64(near)/float64(max(others, 1)))
	}
	for _, w := range words {
		subject[w] = max(frequency[w], 1)
	}
	return subject
}

// beyondChance returns how many of a word's meetings with a guide chance does not
// explain, where any token is near one with that chance; or 0 on too little evidence.
func beyondChance(meetings, frequency int, chance float64) int {
	met, apart := float64(meetings), float64(frequency-meetings)
	expected := chance * float64(frequency)
	if meetings < leastMeetings || met <= expected {
		return 0
	}
	evidence := 2 * met * math.Log(met/expected)
	if apart > 0 {
		evidence += 2 * apart * math.Log(apart/(float64(frequency)-expected))
	}
	if evidence < leastEvidence {
		return 0
	}
	return int(math.Round((met - expected) / (1 - chance)))
}
