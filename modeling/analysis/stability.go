package analysis

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/modeling/corpus"
	"github.com/wenmai/wenmai/modeling/internal/consensus"
)

// FoundAgain is the cosine from which two topics count as the same.
const FoundAgain = consensus.Same

// Recurrence is how well one topic came back in refits.
type Recurrence struct {
	// Similarity is its mean cosine with its matches.
	Similarity float64
	// Chance is its cosine with the nearest topic fitted to shuffled text.
	Chance float64
	// Found counts the refits whose match reached FoundAgain and lay nearer to 1
	// than to Chance, which is high for a topic of common words.
	Found int
}

// Recurrences matches topics one to one with those of each refit. Shuffled are
// topics fitted to the text as Shuffle leaves it, and may be nil.
func Recurrences(topics []Profile, refits [][]Profile, shuffled []Profile) []Recurrence {
	found := make([]Recurrence, len(topics))
	if len(shuffled) > 0 {
		for k, cosines := range Cosines(topics, shuffled) {
			found[k].Chance = floats.Max(cosines)
		}
	}
	for _, refit := range refits {
		for k, match := range Match(topics, refit) {
			found[k].Similarity += match.Score / float64(len(refits))
			if consensus.Found(match.Score, found[k].Chance) {
				found[k].Found++
			}
		}
	}
	return found
}

// Shuffle deals a corpus's tokens out at random. Every word keeps its count and
// every document its length, but no theme is left.
func Shuffle(c *corpus.Corpus, seed uint64) *corpus.Corpus { return consensus.Shuffle(c, seed) }

// Concentration says how a topic is spread over the pieces of a text.
type Concentration struct {
	// Piece holds the most of the topic, and Part is how much of it.
	Piece int
	Part  float64
	// Focus is 0 for a topic spread evenly, and 1 for one that fills some pieces
	// and is absent from the rest: the mutual information between the piece and
	// being of this topic, over the latter's entropy.
	Focus float64
}

// Concentrations measures every topic. Loadings count as their part of a row's squares.
func Concentrations(topics *mat.Dense, lengths []float64, signed bool) []Concentration {
	_, k := topics.Dims()
	entropy := func(p float64) float64 {
		if p <= 0 || p >= 1 {
			return 0
		}
		return -p*math.Log(p) - (1-p)*math.Log1p(-p)
	}
	found := make([]Concentration, k)
	masses, doubts, shares := make([]float64, k), make([]float64, k), make([]float64, k)
	for i, length := range lengths {
		copy(shares, topics.RawRowView(i))
		if signed {
			floats.Mul(shares, shares)
			divide(shares, floats.Sum(shares))
		}
		for t, share := range shares {
			masses[t] += length * share
			doubts[t] += length * entropy(share)
			if length*share > found[t].Part {
				found[t].Piece, found[t].Part = i, length*share
			}
		}
	}
	total := floats.Sum(lengths)
	for t, mass := range masses {
		if mass > 0 {
			found[t].Part /= mass
			if most := total * entropy(mass/total); most > 0 {
				found[t].Focus = max(0, 1-doubts[t]/most)
			}
		}
	}
	return found
}
