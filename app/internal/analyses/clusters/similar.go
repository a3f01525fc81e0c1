package clusters

import (
	"math"
	"slices"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// Likeness is a way to say how alike two pieces of text are.
type Likeness int

// The likenesses. The cosines are higher for pieces more alike, and the others lower.
const (
	TopicCosine Likeness = iota
	WordCosine
	JensenShannon
	KullbackLeibler
)

// Likenesses lists those that the run offers: the last two need shares.
func Likenesses(r *topics.Run) []Likeness {
	if r.Model.Signed {
		return []Likeness{TopicCosine, WordCosine}
	}
	return []Likeness{TopicCosine, WordCosine, JensenShannon, KullbackLeibler}
}

// mostLike returns the n pieces of a level most like the given one, the nearest
// first. A likeness that the run does not offer finds none.
func mostLike(r *topics.Run, l text.Level, piece int, by Likeness, n int) []analysis.Scored {
	shares, lengths := r.TopicsOf(l), r.Lengths(l)
	if lengths[piece] == 0 || !slices.Contains(Likenesses(r), by) {
		return nil
	}
	measure, sign := analysis.Cosine, 1.0
	var cosines []float64
	switch by {
	case WordCosine:
		cosines = analysis.WordCosines(r.CorpusOf(l), r.PassageIDF(), piece)
	case JensenShannon:
		measure, sign = analysis.JensenShannon, -1
	case KullbackLeibler:
		measure, sign = analysis.KullbackLeibler, -1
	}
	nearest := analysis.Best(len(lengths), n, func(i int) float64 {
		switch {
		case i == piece || lengths[i] == 0:
			return math.NaN()
		case by == WordCosine:
			return cosines[i]
		}
		return sign * measure(shares.RawRowView(piece), shares.RawRowView(i))
	})
	for i := range nearest {
		nearest[i].Score *= sign
	}
	return nearest
}

// Similar lists the n pieces most like the given one.
func (v View) Similar(level text.Level, piece int, by Likeness, n int) present.Table {
	reading := v.L.T("The most alike come first; a cosine of 1 would be a perfect match.")
	if by == JensenShannon || by == KullbackLeibler {
		reading = v.L.T("The most alike come first; 0 would be the very same mixture of topics.")
	}
	return v.Nearest(v.L.T("Most like %s", v.Piece(level, piece)), reading, LikenessName(v.L, by), level, mostLike(v.Run, level, piece, by, n))
}

// LikenessName names a way to measure how alike two pieces of text are.
func LikenessName(l locale.Locale, by Likeness) string {
	switch by {
	case WordCosine:
		return l.T("Cosine of words")
	case JensenShannon:
		return l.T("Jensen-Shannon distance")
	case KullbackLeibler:
		return l.T("KL divergence")
	default:
		return l.T("Cosine of topics")
	}
}
