package gibbs

import (
	"math/rand/v2"
	"slices"

	"github.com/wenmai/wenmai/modeling/corpus"
	"github.com/wenmai/wenmai/modeling/internal/guide"
)

// guideFinder seeds the start: a guided topic begins with its words and their neighbours.
type guideFinder struct {
	text *corpus.Corpus
	// topicsOf lists the topics that each word guides. It is nil without guides.
	topicsOf [][]uint16
}

func newGuideFinder(text *corpus.Corpus, guides [][]int32) guideFinder {
	f := guideFinder{text: text}
	if len(guides) > 0 {
		f.topicsOf = make([][]uint16, text.Words)
	}
	for topic, words := range guides {
		for _, w := range slices.Compact(slices.Sorted(slices.Values(words))) {
			f.topicsOf[w] = append(f.topicsOf[w], uint16(topic))
		}
	}
	return f
}

// topic returns a topic of the guiding word nearest to a token of document d, if one is in reach.
func (f guideFinder) topic(d, index int, source *rand.Rand) (uint16, bool) {
	for distance := 0; f.topicsOf != nil && distance <= guide.Reach; distance++ {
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
