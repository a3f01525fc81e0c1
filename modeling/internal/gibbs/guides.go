package gibbs

import (
	"math/rand/v2"
	"slices"

	"github.com/wenmai/wenmai/modeling/corpus"
)

// guide is extra β on one word in one topic. It is a whole number, so it sits
// in the count table like tokens that are never drawn, and costs the samplers nothing.
type guide struct {
	word   int32
	topic  uint16
	weight int32
}

const (
	// leastGuideWeight lets a rare word hold its place.
	leastGuideWeight = 5
	// guideReach is how many tokens on either side of a guiding word start in its topic.
	guideReach = 5
)

// weighGuides gives a word half of its frequency, shared among the topics that it guides.
func weighGuides(lists [][]int32, frequency []int) []guide {
	var guides []guide
	uses := map[int32]int{}
	for topic, words := range lists {
		for _, w := range slices.Compact(slices.Sorted(slices.Values(words))) {
			guides = append(guides, guide{word: w, topic: uint16(topic)})
			uses[w]++
		}
	}
	for i, g := range guides {
		guides[i].weight = int32(max(frequency[g.word]/2/uses[g.word], leastGuideWeight))
	}
	return guides
}

// guideFinder seeds the start: a guided topic begins with its words and their neighbours.
type guideFinder struct {
	text *corpus.Corpus
	// topicsOf lists the topics that each word guides. It is nil without guides.
	topicsOf [][]uint16
}

func newGuideFinder(text *corpus.Corpus, guides []guide) guideFinder {
	f := guideFinder{text: text}
	if len(guides) > 0 {
		f.topicsOf = make([][]uint16, text.Words)
	}
	for _, g := range guides {
		f.topicsOf[g.word] = append(f.topicsOf[g.word], g.topic)
	}
	return f
}

// topic returns a topic of the guiding word nearest to a token of document d, if one is in reach.
func (f guideFinder) topic(d, index int, source *rand.Rand) (uint16, bool) {
	for distance := 0; f.topicsOf != nil && distance <= guideReach; distance++ {
		for _, i := range [...]int{index - distance, index + distance} {
			if i < f.text.Starts[d] || i >= f.text.Starts[d+1] {
				continue
			}
			if topics := f.topicsOf[f.text.Tokens[i]]; topics != nil {
				return topics[source.Uint64N(uint64(len(topics)))], true
			}
		}
	}
	return 0, false
}
