package analysis

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/wenmai/wenmai/modeling"
	"github.com/wenmai/wenmai/modeling/internal/assign"
)

// profileWords carry nearly all of a topic's length, and keep dozens of refits small.
const profileWords = 1000

// Profile is a topic cut down to its heaviest words and scaled to unit length.
type Profile struct {
	// Words are ids; a negative one stands for a word that matches nothing.
	Words   []int32
	Weights []float64
}

// Profiles returns a profile of each of a model's topics.
func Profiles(m *modeling.Model) []Profile {
	phi := m.TopicWord.RawMatrix()
	profiles := make([]Profile, m.Topics())
	for k := range profiles {
		p := &profiles[k]
		for _, word := range Best(phi.Rows, profileWords, func(w int) float64 {
			return ifPositive(math.Abs(phi.Data[w*phi.Stride+k]))
		}) {
			p.Words = append(p.Words, int32(word.Index))
			p.Weights = append(p.Weights, phi.Data[word.Index*phi.Stride+k])
		}
		divide(p.Weights, floats.Norm(p.Weights, 2))
	}
	return profiles
}

// Cosines returns the cosine of each profile of a with each of b. It is the
// absolute value, since a signed topic and its mirror image are one topic.
func Cosines(a, b []Profile) [][]float64 {
	cosines := make([][]float64, len(a))
	var dense []float64
	for i, p := range a {
		clear(dense)
		for at, w := range p.Words {
			if w >= 0 {
				dense = append(dense, make([]float64, max(0, int(w)+1-len(dense)))...)
				dense[w] = p.Weights[at]
			}
		}
		cosines[i] = make([]float64, len(b))
		for j, q := range b {
			dot := 0.0
			for at, w := range q.Words {
				if w >= 0 && int(w) < len(dense) {
					dot += dense[w] * q.Weights[at]
				}
			}
			cosines[i][j] = min(math.Abs(dot), 1)
		}
	}
	return cosines
}

// Match pairs the topics of a and b one to one so that their cosines sum to the
// most. It returns each of a's partner and their cosine; where b has fewer
// topics, those left over get the index −1.
func Match(a, b []Profile) []Scored {
	cosines := Cosines(a, b)
	partners := assign.Cheapest(len(a), max(len(a), len(b)), func(i, j int) float64 {
		if j >= len(b) {
			return 0
		}
		return -cosines[i][j]
	})
	matches := make([]Scored, len(a))
	for i, j := range partners {
		matches[i] = Scored{Index: -1}
		if j < len(b) {
			matches[i] = Scored{j, cosines[i][j]}
		}
	}
	return matches
}
