package findings

import (
	"math"
	"slices"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/modeling"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/widgets/chart"
)

// Rules of thumb for novels cut into passages.
const (
	fairCoherence, goodCoherence = 0.03, 0.12
	goodExclusivity              = 0.5
	goodDiversity                = 0.7
)

// Curve shows how a fit is settling. It needs no run, so that it can be drawn while fitting.
func Curve(l locale.Locale, objective modeling.Objective, curve []modeling.Point) Figure {
	title, name := l.T("Convergence"), objectiveName(l, objective)
	return Figure{
		Title: title, Reading: l.T("The fit improves quickly at first, and an early dip does no harm. Once the curve is level, more iterations change little."),
		Chart: chart.Lines{Title: title, X: chart.Axis{Label: l.T("Iteration")}, Y: chart.Axis{Label: name}, Series: []chart.Series{{
			X:      each(len(curve), func(i int) float64 { return float64(curve[i].Iteration) }),
			Values: each(len(curve), func(i int) float64 { return curve[i].Objective }),
		}}},
	}
}

// Convergence is the run's Curve.
func (v View) Convergence() Figure { return Curve(v.l, v.run.Method().Objective, v.run.Model.Curve) }

// ConvergenceTable lists the points of the curve.
func (v View) ConvergenceTable() Table {
	figure, curve := v.Convergence(), v.run.Model.Curve
	return Table{Title: figure.Title, Reading: figure.Reading, Rows: len(curve), Frozen: 1, Columns: []Column{
		integers(v.l.T("Iteration"), func(i int) int { return curve[i].Iteration }),
		numbers(objectiveName(v.l, v.run.Method().Objective), Number, func(i int) float64 { return curve[i].Objective }),
	}}
}

// Settled says whether the fit converged.
func (v View) Settled() string {
	switch m := v.run.Model; {
	case m.Converged:
		return v.l.T("The fit settled at iteration %d.", m.Iterations)
	case m.Options.Tolerance != nil && *m.Options.Tolerance == 0:
		return v.l.T("The fit ran to iteration %d as asked, with no test of whether it had settled.", m.Iterations)
	default:
		return v.l.T("The fit reached its limit at iteration %d before it had settled.", m.Iterations)
	}
}

// Warnings returns the run's warnings as sentences.
func (v View) Warnings() []string { return v.say(v.run.Warnings()) }

func (v View) say(messages []locale.Message) []string {
	return each(len(messages), func(i int) string { return v.l.Say(messages[i]) })
}

// Measure is one figure of a run's quality.
type Measure struct {
	Name string
	// Value is NaN where it has not been measured.
	Value   float64
	Reading string
}

// Measures returns the measures that apply to the run, each with a plain reading of its value.
func (v View) Measures() []Measure {
	l, overall := v.l, v.run.Measures().Overall
	grade := func(value, good float64, high, low string) string {
		if value >= good {
			return high
		}
		return low
	}
	measures := []Measure{
		{l.T("Coherence"), overall.Coherence, l.Sentences(
			l.T("How much a topic's top words occur in the same passages, from −1 to 1 (NPMI)."),
			grade(overall.Coherence, goodCoherence, l.T("Here they clearly belong together."),
				grade(overall.Coherence, fairCoherence, l.T("Here they go together more than by chance."),
					l.T("Here they hardly go together; try fewer topics or longer passages."))))},
		{l.T("Exclusivity"), overall.Exclusivity, l.Sentences(
			l.T("How much of its top words a topic has to itself, from 0 to 1."),
			grade(overall.Exclusivity, goodExclusivity, l.T("Here the topics mostly have words of their own."), l.T("Here the topics share much of their words.")))},
		{l.T("Diversity"), overall.Diversity, l.Sentences(
			l.T("The part of all topics' top 25 words that are different words, from 0 to 1."),
			grade(overall.Diversity, goodDiversity, l.T("Here the topics seldom repeat each other."), l.T("Here the topics repeat each other; try fewer topics or more stop words.")))},
	}
	if v.run.Method().Perplexity {
		measures = append(measures, Measure{l.T("Perplexity"), orBlank(v.run.Perplexity, v.run.Perplexity > 0),
			l.T("How surprised the model is by passages that it has not seen. Lower is better, but only between runs on the same words.")})
	}
	stability := Measure{l.T("Stability"), math.NaN(), l.T("How alike the topics come out when fitted again on 80%% of the passages, from 0 to 1.")}
	if s := v.run.Stability; s != nil {
		stable := 0
		for k := range s.Topics {
			if v.run.Verdict(k).Stable() {
				stable++
			}
		}
		stability.Value = s.Mean()
		stability.Reading = l.Sentences(stability.Reading, l.T("Topics that came back in at least 70%% of the refits: %d of %d.", stable, len(s.Topics)))
	}
	measures = append(measures, stability)
	if residual := v.run.Model.RelativeResidual; residual != nil {
		measures = append(measures, Measure{l.T("Relative residual"), *residual,
			l.T("How much of the word-document matrix the topics leave unexplained, from 0 to 1. Values near 1 are usual for text.")})
	}
	return measures
}

// MeasuresTable lists Measures.
func (v View) MeasuresTable() Table {
	measures := v.Measures()
	return Table{
		Title: v.l.T("Quality"), Rows: len(measures), Frozen: 1,
		Reading: v.l.Sentences(v.Settled(), v.l.T("The measures are guides; reading the passages is the real test.")),
		Columns: []Column{
			texts(v.l.T("Measure"), func(i int) string { return measures[i].Name }),
			numbers(v.l.T("Value"), Number, func(i int) float64 { return measures[i].Value }),
			texts(v.l.T("How to read it"), func(i int) string {
				if math.IsNaN(measures[i].Value) {
					return v.l.Sentences(v.l.T("Not measured for this run."), measures[i].Reading)
				}
				return measures[i].Reading
			}),
		},
	}
}

// Verdict says plainly how far a topic can be trusted.
func (v View) Verdict(k int) string {
	l, verdict := v.l, v.run.Verdict(k)
	var parts []string
	switch coherence := v.run.Measures().Topics[k].Coherence; {
	case coherence >= goodCoherence:
		parts = append(parts, l.T("Coherent."))
	case coherence >= fairCoherence:
		parts = append(parts, l.T("Fairly coherent."))
	default:
		parts = append(parts, l.T("Its words seldom occur together."))
	}
	switch {
	case verdict.Stable():
		parts = append(parts, l.T("Stable: found again in %d of %d runs.", verdict.Found, verdict.Refits))
	case verdict.Refits > 0:
		parts = append(parts, l.T("Unsteady: found again in %d of %d runs.", verdict.Found, verdict.Refits))
	}
	if verdict.Chapter != None {
		parts = append(parts, l.T("Mostly one chapter (%s).", v.Chapter(verdict.Chapter)))
	} else if verdict.Book != None {
		parts = append(parts, l.T("Mostly one book (%s).", v.Piece(pipeline.BookLevel, verdict.Book)))
	}
	if verdict.Names {
		parts = append(parts, l.T("Mostly names."))
	}
	if verdict.Twin != None {
		parts = append(parts, l.T("Near-duplicate of topic %d.", verdict.Twin+1))
	}
	if verdict.General {
		parts = append(parts, l.T("Too general: it is found almost everywhere."))
	}
	return l.Sentences(parts...)
}

// TopicQuality lists each topic's measures and verdict, and its stability once that is checked.
func (v View) TopicQuality() Table {
	l, quality := v.l, v.run.Measures().Topics
	reading := l.T("Higher is better for every measure; trust a topic most when it is coherent and comes back in refits.")
	columns := []Column{
		texts(l.T("Verdict"), v.Verdict),
		numbers(l.T("Coherence"), Number, func(k int) float64 { return quality[k].Coherence }),
		numbers(l.T("Exclusivity"), Number, func(k int) float64 { return quality[k].Exclusivity }),
		numbers(l.T("Diversity"), Number, func(k int) float64 { return quality[k].Diversity }),
	}
	if s := v.run.Stability; s != nil {
		reading = l.Sentences(reading, v.foundAgainRule())
		columns = append(columns,
			integers(l.T("Found again"), func(k int) int { return s.Topics[k].Found }),
			numbers(l.T("Stability"), Number, func(k int) float64 { return s.Topics[k].Similarity }),
			numbers(l.T("On shuffled text"), Number, func(k int) float64 { return s.Topics[k].Chance }))
	}
	return v.perTopic(l.T("Quality of each topic"), reading, columns...)
}

func (v View) foundAgainRule() string {
	return v.l.T("A topic is found again when a refit has one with a cosine of at least %.1f, and far closer than any topic fitted to shuffled text.", analysis.FoundAgain)
}

// Stability shows how well each topic came back. The run must have its Stability.
func (v View) Stability() Figure {
	s, title := v.run.Stability, v.l.T("Stability of the topics")
	return Figure{
		Title: title, Reading: v.foundAgainRule(),
		Chart: chart.Bars{
			Title: title, Axis: chart.Axis{Label: v.l.T("Runs in which it was found again, of %d", s.Refits), Max: float64(s.Refits)},
			Bars: each(len(s.Topics), func(k int) chart.Bar {
				return chart.Bar{Label: v.Topic(k), Value: float64(s.Topics[k].Found), Ink: chart.Topic(k), Hover: v.Topic(k) + "\n" + v.Verdict(k)}
			}),
		},
		target: func(hit chart.Hit) Target { return toTopic(hit.Index) },
	}
}

// SideBySide matches this run's topics with another's. Those without a partner stand alone in their rows.
func (v View) SideBySide(other *pipeline.Run) Table {
	theirs, matches := Of(other, v.l), v.run.MatchTopics(other)
	for k := range other.Topics() {
		if !slices.ContainsFunc(matches, func(m analysis.Scored) bool { return m.Index == k }) {
			matches = append(matches, analysis.Scored{Index: k})
		}
	}
	own := func(row int) int {
		if row < v.run.Topics() {
			return row
		}
		return None
	}
	partner := func(row int) int { return matches[row].Index }
	describe := func(title string, topic func(int) int, text func(int) string) Column {
		return texts(title, func(row int) string {
			if topic(row) == None {
				return ""
			}
			return text(topic(row))
		})
	}
	return Table{
		Title:   v.l.T("Two runs side by side"),
		Reading: v.l.T("Each topic stands beside its best partner in the other run; a similarity of %.1f or more means much the same topic.", analysis.FoundAgain),
		Rows:    len(matches), Frozen: 1,
		Columns: []Column{
			describe(v.l.T("This run"), own, v.Topic),
			describe(v.l.T("The other run"), partner, theirs.Topic),
			numbers(v.l.T("Similarity"), Number, func(row int) float64 { return orBlank(matches[row].Score, own(row) != None && partner(row) != None) }),
			describe(v.l.T("Words in this run"), own, v.WordList),
			describe(v.l.T("Words in the other"), partner, theirs.WordList),
		},
		target: func(row, _ int) Target { return toTopic(own(row)) },
	}
}
