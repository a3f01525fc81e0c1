package trends

import (
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/widgets/chart"
)

// Sparkline shows a topic through the whole text, small and without axes.
func (v View) Sparkline(k int) present.Figure {
	values := v.Run.Outline(k)
	axis, _ := v.Amount()
	return present.Figure{
		Title: v.Topic(k), Reading: v.L.T("The curve is high where the topic is strong, from the first page to the last."),
		Chart: chart.Sparkline{Values: values, Ink: v.Ink(k), Hover: func(step int) string {
			return v.Chapter(v.Passages[v.Run.OutlinePassage(k, step)].Chapter) + "\n" + axis.Format(values[step])
		}},
		Lead: func(hit chart.Hit) present.Target {
			return v.At(present.ToTopic(k), v.Run.OutlinePassage(k, hit.Index))
		},
	}
}
