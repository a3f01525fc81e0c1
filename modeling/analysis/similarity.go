package analysis

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/wenmai/wenmai/modeling"
	"github.com/wenmai/wenmai/modeling/corpus"
)

// Cosine is the cosine of the angle between two vectors, or 0 if either is zero.
func Cosine(a, b []float64) float64 {
	norms := math.Sqrt(floats.Dot(a, a) * floats.Dot(b, b))
	if norms == 0 {
		return 0
	}
	return max(-1, min(floats.Dot(a, b)/norms, 1))
}

// KullbackLeibler is KL(p‖q) in bits. Both are first mixed with a thousandth of
// the uniform distribution, which keeps it finite.
func KullbackLeibler(p, q []float64) float64 {
	const smoothing = 1e-3
	floor, sum := smoothing/float64(len(p)), 0.0
	for k := range p {
		a, b := (1-smoothing)*p[k]+floor, (1-smoothing)*q[k]+floor
		sum += a * math.Log2(a/b)
	}
	return max(sum, 0)
}

// JensenShannon is the square root of the Jensen-Shannon divergence in bits, a
// distance from 0 to 1.
func JensenShannon(p, q []float64) float64 {
	return math.Sqrt(max(stat.JensenShannon(p, q), 0) / math.Ln2)
}

// WordCosines returns the cosine of one document with every document, on their
// counts weighted by idf. It builds no matrix.
func WordCosines(c *corpus.Corpus, idf []float64, document int) []float64 {
	query, weights := make([]float64, c.Words), make([]float64, c.Words)
	for _, w := range c.Document(document) {
		query[w] += idf[w]
	}
	divide(query, floats.Norm(query, 2))
	cosines := make([]float64, c.Documents())
	for d := range cosines {
		var dot, squares float64
		for _, w := range c.Document(d) {
			weights[w] += idf[w]
		}
		for _, w := range c.Document(d) {
			dot += weights[w] * query[w]
			squares += weights[w] * weights[w]
			weights[w] = 0
		}
		if squares > 0 {
			cosines[d] = min(dot/math.Sqrt(squares), 1)
		}
	}
	return cosines
}

// NearestWords returns the n words used in the same topics as word w. The score
// is the cosine of their P(k|w), or of their loadings scaled by the singular
// values, times c/(c+3) for a word seen c times: a rare word falls wholly into
// one topic by chance, and would otherwise crowd out the rest.
func NearestWords(m *modeling.Model, counts []int, w, n int) []Scored {
	const doubt = 3
	scale := append([]float64(nil), m.Shares...)
	if m.Signed {
		for k, share := range scale {
			scale[k] = math.Sqrt(share)
		}
	}
	query := floats.MulTo(make([]float64, len(scale)), m.TopicWord.RawRowView(w), scale)
	other := make([]float64, len(scale))
	return Best(len(counts), n, func(v int) float64 {
		if v == w {
			return math.NaN()
		}
		floats.MulTo(other, m.TopicWord.RawRowView(v), scale)
		return ifPositive(Cosine(query, other) * float64(counts[v]) / float64(counts[v]+doubt))
	})
}
