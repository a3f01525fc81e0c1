package company

import (
	"gonum.org/v1/gonum/floats"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// surroundings are the topics around a person within some passages.
type surroundings struct {
	Mentions int
	// Topics are the mean of the passages that name the person, a passage counting once for each mention.
	Topics []float64
}

func surroundingsOf(r *topics.Run, person int, passages text.Span) surroundings {
	mentions := r.Prepared.Mentions(person, passages)
	s := surroundings{Mentions: len(mentions), Topics: make([]float64, r.Topics())}
	weight := 0.0
	for _, passage := range mentions {
		trust := r.Trust(int(passage))
		weight += trust
		floats.AddScaled(s.Topics, trust, r.TopicsOf(text.PassageLevel).RawRowView(int(passage)))
	}
	if weight > 0 {
		floats.Scale(1/weight, s.Topics)
	}
	return s
}

// passageWith returns, of some passages, the one that names a person and is
// strongest in topic k, or None if none names them.
func passageWith(r *topics.Run, person, k int, passages text.Span) int {
	named := r.Prepared.Mentions(person, passages)
	best := analysis.Best(len(named), 1, func(i int) float64 { return r.Strength(int(named[i]), k) })
	if len(best) == 0 {
		return present.None
	}
	return int(named[best[0].Index])
}
