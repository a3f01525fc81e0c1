package analysis

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/wenmai/wenmai/modeling"
)

// DefaultLambda is the balance of common and distinctive words that readers
// found clearest in Sievert and Shirley (2014).
const DefaultLambda = 0.6

// Word is a word as ranked within a topic.
type Word struct {
	ID int32
	// Weight is its probability in the topic, or its signed loading.
	Weight float64
	// Size is 1 for the first word and falls with rank: the exponential of the
	// relevance, or the loading's magnitude, as a fraction of the first word's.
	Size float64
}

// Ranker orders the words of a model's topics.
type Ranker struct {
	model *modeling.Model
	// logOverall is ln p(w), or nil for a signed model.
	logOverall []float64
}

// NewRanker takes p(w) = Σ_k share_k φ[w,k] from the model and not from the
// counts, so that it is in φ's own weighting where the fit was on TF-IDF.
func NewRanker(m *modeling.Model) *Ranker {
	r := &Ranker{model: m}
	if !m.Signed {
		words, _ := m.TopicWord.Dims()
		r.logOverall = make([]float64, words)
		for w := range words {
			overall := floats.Dot(m.TopicWord.RawRowView(w), m.Shares)
			r.logOverall[w] = math.Log(max(overall, math.SmallestNonzeroFloat64))
		}
	}
	return r
}

// Top returns topic k's n most relevant words (Sievert and Shirley 2014):
//
//	relevance = λ ln φ[w,k] + (1−λ) ln(φ[w,k]/p(w))
//
// λ = 1 ranks by weight and λ = 0 by lift. Words of zero weight come last.
// Signed loadings are ranked by magnitude, whatever λ is, so both poles appear.
func (r *Ranker) Top(k, n int, lambda float64) []Word {
	phi := r.model.TopicWord.RawMatrix()
	ranked := Best(phi.Rows, n, func(w int) float64 {
		logWeight := math.Log(math.Abs(phi.Data[w*phi.Stride+k]))
		if r.model.Signed {
			return logWeight
		}
		return logWeight - (1-lambda)*r.logOverall[w]
	})
	words := make([]Word, len(ranked))
	for i, s := range ranked {
		words[i] = Word{ID: int32(s.Index), Weight: phi.Data[s.Index*phi.Stride+k]}
		if words[i].Weight != 0 {
			words[i].Size = math.Exp(s.Score - ranked[0].Score)
		}
	}
	return words
}

// WordTopics returns P(k|w) ∝ share_k φ[w,k], the topics that word w is used
// in. For a signed model it is each topic's part of the variance that the model
// gives the word. A word of no weight anywhere gets zeros.
func WordTopics(m *modeling.Model, w int) []float64 {
	parts := make([]float64, m.Topics())
	for k, weight := range m.TopicWord.RawRowView(w) {
		if m.Signed {
			weight *= weight
		}
		parts[k] = weight * m.Shares[k]
	}
	divide(parts, floats.Sum(parts))
	return parts
}

// LikeliestTopic returns the topic that adds most to word w in a text with the
// given topics: the k with the largest φ[w,k] θ[k].
func LikeliestTopic(m *modeling.Model, w int, topics []float64) int {
	best, most := 0, math.Inf(-1)
	for k, weight := range m.TopicWord.RawRowView(w) {
		if part := weight * topics[k]; part > most {
			best, most = k, part
		}
	}
	return best
}

// divide scales values down by a total, unless that is zero.
func divide(values []float64, total float64) {
	if total != 0 {
		floats.Scale(1/total, values)
	}
}
