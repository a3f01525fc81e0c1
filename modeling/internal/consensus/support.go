package consensus

import (
	"math/rand/v2"
	"slices"

	"github.com/wenmai/wenmai/modeling/corpus"
	"github.com/wenmai/wenmai/modeling/internal/assign"
)

// Same is the cosine from which two topics count as the same.
const Same = 0.7

// Found reports whether a match is the same topic, and lies nearer to 1 than to
// chance: the topic's best cosine with a fit to shuffled text.
func Found(cosine, chance float64) bool { return cosine >= Same && cosine > (1+chance)/2 }

// leastLead is how far a chain must beat chance. Where both are near 1, as for a
// topic that is the whole text, the one that is nearer is an accident.
const leastLead = 0.05

// Support returns, for each topic, the fraction of the chains that Found it when
// their topics are matched with these one to one. Shuffled are chains on shuffled text.
func Support(topics []Topic, chains, shuffled [][]Topic) []float64 {
	x := newIndex(topics, func(weight float64) float64 { return weight })
	against := func(chain []Topic) (cosines [][]float64) {
		for _, topic := range chain {
			cosines = append(cosines, x.cosines(topic))
		}
		return cosines
	}
	chance := make([]float64, len(topics))
	for _, chain := range shuffled {
		for _, cosines := range against(chain) {
			for k, cosine := range cosines {
				chance[k] = max(chance[k], cosine)
			}
		}
	}
	support := make([]float64, len(topics))
	for _, chain := range chains {
		cosines := against(chain)
		for i, k := range assign.Cheapest(len(chain), len(topics), func(i, k int) float64 { return -cosines[i][k] }) {
			if Found(cosines[i][k], chance[k]) && cosines[i][k] >= chance[k]+leastLead {
				support[k]++
			}
		}
	}
	for k := range support {
		support[k] /= float64(len(chains))
	}
	return support
}

// Shuffle deals a corpus's tokens out at random.
func Shuffle(c *corpus.Corpus, seed uint64) *corpus.Corpus {
	tokens := slices.Clone(c.Tokens)
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(tokens), func(i, j int) { tokens[i], tokens[j] = tokens[j], tokens[i] })
	return &corpus.Corpus{Words: c.Words, Tokens: tokens, Starts: c.Starts}
}
