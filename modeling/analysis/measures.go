package analysis

import (
	"context"
	"math"
	"math/bits"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/wenmai/wenmai/modeling"
	"github.com/wenmai/wenmai/modeling/corpus"
)

// How many of a topic's heaviest words the measures look at.
const (
	coherenceWords = 10
	diversityWords = 25
)

// Quality scores a topic, or a whole model. Higher is better throughout.
type Quality struct {
	// Coherence is the mean NPMI of the pairs among the ten heaviest words, from −1 to 1.
	Coherence float64
	// Exclusivity is those words' mean share of their weight over all topics, from 0 to 1.
	Exclusivity float64
	// Diversity is, for a topic, the part of its 25 heaviest words that are among
	// no other topic's; for a model, the distinct part of all topics' 25.
	Diversity float64
}

// Measures are the quality of a model and of each of its topics.
type Measures struct {
	Overall Quality
	Topics  []Quality
}

// Measure scores a model against the passages of its text. It takes words by
// weight and not by relevance, as other programs do, and from the positive pole
// of a signed topic.
func Measure(ctx context.Context, m *modeling.Model, passages *corpus.Corpus) (Measures, error) {
	phi := m.TopicWord.RawMatrix()
	top := make([][]Scored, m.Topics())
	lists := map[int]int{}
	listed := 0
	for k := range top {
		if err := ctx.Err(); err != nil {
			return Measures{}, err
		}
		top[k] = Best(phi.Rows, diversityWords, func(w int) float64 { return ifPositive(phi.Data[w*phi.Stride+k]) })
		for _, word := range top[k] {
			lists[word.Index]++
			listed++
		}
	}
	present := presence(passages, top)
	measures := Measures{Topics: make([]Quality, len(top))}
	for k, words := range top {
		if len(words) == 0 {
			continue
		}
		q := &measures.Topics[k]
		for _, word := range words {
			if lists[word.Index] == 1 {
				q.Diversity++
			}
		}
		q.Diversity /= float64(len(words))
		words = words[:min(coherenceWords, len(words))]
		var pairs []float64
		for i, word := range words {
			q.Exclusivity += word.Score / floats.Norm(m.TopicWord.RawRowView(word.Index), 1) / float64(len(words))
			for _, other := range words[:i] {
				pairs = append(pairs, npmi(present[word.Index], present[other.Index], passages.Documents()))
			}
		}
		if len(pairs) > 0 {
			q.Coherence = stat.Mean(pairs, nil)
		}
		measures.Overall.Coherence += q.Coherence / float64(len(top))
		measures.Overall.Exclusivity += q.Exclusivity / float64(len(top))
	}
	measures.Overall.Diversity = float64(len(lists)) / float64(max(listed, 1))
	return measures, nil
}

// presence returns, for each topic's heaviest words, a bit for each passage that holds the word.
func presence(passages *corpus.Corpus, top [][]Scored) [][]uint64 {
	present := make([][]uint64, passages.Words)
	for _, words := range top {
		for _, word := range words[:min(coherenceWords, len(words))] {
			present[word.Index] = make([]uint64, (passages.Documents()+63)/64)
		}
	}
	for d := range passages.Documents() {
		for _, w := range passages.Document(d) {
			if set := present[w]; set != nil {
				set[d/64] |= 1 << (d % 64)
			}
		}
	}
	return present
}

// npmi is ln(P(a,b) / P(a)P(b)) / −ln P(a,b), unsmoothed: −1 for words that never
// meet and 1 for words that are in every passage (Lau, Newman and Baldwin 2014).
func npmi(a, b []uint64, passages int) float64 {
	var inA, inB, both int
	for i := range a {
		inA += bits.OnesCount64(a[i])
		inB += bits.OnesCount64(b[i])
		both += bits.OnesCount64(a[i] & b[i])
	}
	switch both {
	case 0:
		return -1
	case passages:
		return 1
	}
	n := float64(passages)
	return math.Log(float64(both)*n/(float64(inA)*float64(inB))) / -math.Log(float64(both)/n)
}
