package gibbs

import (
	"math/rand/v2"

	"github.com/wenmai/wenmai/modeling/corpus"
	"github.com/wenmai/wenmai/modeling/internal/guide"
)

// guideReach is how many tokens on either side of a guiding word start in its topic.
const guideReach = 5

// guideFinder seeds the start: a guided topic begins with its words and their neighbours.
type guideFinder struct {
	text *corpus.Corpus
	// topicsOf lists the topics that each word guides. It is nil without guides.
	topicsOf [][]uint16
}

func newGuideFinder(text *corpus.Corpus, guides []guide.Weight) guideFinder {
	f := guideFinder{text: text}
	if len(guides) > 0 {
		f.topicsOf = make([][]uint16, text.Words)
	}
	for _, g := range guides {
		f.topicsOf[g.Word] = append(f.topicsOf[g.Word], g.Topic)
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
