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

// Chains can also agree on the accidents of a text that has no topics. So a chain finds
// nothing unless its Gain exceeds that on shuffled text by gainLead of it, or by surestGainLead.
const gainLead, surestGainLead = 0.5, 0.1

// Support returns, for each topic, the fraction of the chains that Found it when
// their topics are matched with these one to one. Shuffled are chains on shuffled text.
func Support(topics []Topic, chains, shuffled []Chain) []float64 {
	x := newIndex(topics, func(weight float64) float64 { return weight })
	against := func(chain []Topic) (cosines [][]float64) {
		for _, topic := range chain {
			cosines = append(cosines, x.cosines(topic))
		}
		return cosines
	}
	chance, chanceGain := make([]float64, len(topics)), 0.0
	for _, chain := range shuffled {
		chanceGain += chain.Gain / float64(len(shuffled))
		for _, cosines := range against(chain.Topics) {
			for k, cosine := range cosines {
				chance[k] = max(chance[k], cosine)
			}
		}
	}
	support := make([]float64, len(topics))
	for _, chain := range chains {
		if chain.Gain-chanceGain < min(gainLead*chanceGain, surestGainLead) {
			continue
		}
		cosines := against(chain.Topics)
		for i, k := range assign.Cheapest(len(chain.Topics), len(topics), func(i, k int) float64 { return -cosines[i][k] }) {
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
