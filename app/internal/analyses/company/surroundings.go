package company

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// Surroundings are the topics around a person within some chapters or passages.
type Surroundings struct {
	Mentions int
	// Topics are the mean of the passages that name the person, a passage counting once for each mention.
	Topics []float64

	run      *topics.Run
	passages []int32
}

// Around returns the topics around a person of the run's cast, within some chapters.
func Around(r *topics.Run, person int, chapters []int) Surroundings {
	var mentions []int32
	for _, chapter := range chapters {
		mentions = append(mentions, r.Prepared.Mentions(person, r.Prepared.PassagesOf(text.ChapterLevel, chapter))...)
	}
	return surroundingsOf(r, mentions)
}

func surroundingsOf(r *topics.Run, mentions []int32) Surroundings {
	s := Surroundings{Mentions: len(mentions), Topics: make([]float64, r.Topics()), run: r, passages: slices.Compact(slices.Clone(mentions))}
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

// Strongest returns the n of those passages that are strongest in topic k, the strongest first.
func (s Surroundings) Strongest(k, n int) []int {
	best := analysis.Best(len(s.passages), n, func(i int) float64 { return s.run.Strength(int(s.passages[i]), k) })
	return present.Each(len(best), func(i int) int { return int(s.passages[best[i].Index]) })
}
