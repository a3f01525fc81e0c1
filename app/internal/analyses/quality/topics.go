package quality

import (
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/widgets/chart"
)

// TopicQuality lists each topic's measures and verdict, and its stability once that is checked.
func (v View) TopicQuality() present.Table {
	l, quality := v.L, v.Run.Measures().Topics
	reading := l.T("Higher is better for every measure; trust a topic most when it is coherent and comes back in refits.")
	columns := []present.Column{
		present.Texts(l.T("Verdict"), v.Verdict),
		present.Numbers(l.T("Coherence"), present.Number, func(k int) float64 { return quality[k].Coherence }),
		present.Numbers(l.T("Exclusivity"), present.Number, func(k int) float64 { return quality[k].Exclusivity }),
		present.Numbers(l.T("Diversity"), present.Number, func(k int) float64 { return quality[k].Diversity }),
	}
	if s := v.Run.Stability; s != nil {
		reading = l.Sentences(reading, v.foundAgainRule())
		columns = append(columns,
			present.Integers(l.T("Found again"), func(k int) int { return s.Topics[k].Found }),
			present.Numbers(l.T("Stability"), present.Number, func(k int) float64 { return s.Topics[k].Similarity }),
			present.Numbers(l.T("On shuffled text"), present.Number, func(k int) float64 { return s.Topics[k].Chance }))
	}
	return v.PerTopic(l.T("Quality of each topic"), reading, columns...)
}

func (v View) foundAgainRule() string {
	return v.L.T("A topic is found again when a refit has one with a cosine of at least %.1f, and far closer than any topic fitted to shuffled text.", analysis.FoundAgain)
}

// Stability shows how well each topic came back. The run must have its Stability.
func (v View) Stability() present.Figure {
	s, title := v.Run.Stability, v.L.T("Stability of the topics")
	return present.Figure{
		Title: title, Reading: v.foundAgainRule(),
		Chart: chart.Bars{
			Title: title, Axis: chart.Axis{Label: v.L.T("Runs in which it was found again, of %d", s.Refits), Max: float64(s.Refits)},
			Bars: present.Each(len(s.Topics), func(k int) chart.Bar {
				return chart.Bar{Label: v.Topic(k), Value: float64(s.Topics[k].Found), Ink: chart.Topic(k), Hover: v.Topic(k) + "\n" + v.Verdict(k)}
			}),
		},
		Lead: func(hit chart.Hit) present.Target { return present.ToTopic(hit.Index) },
	}
}

func (v View) stableTopics() int {
	stable := 0
	for k := range v.Run.Topics() {
		if v.Run.Verdict(k).Stable() {
			stable++
		}
	}
	return stable
}
