package compare

import (
	"fmt"
	"io"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/modeling/analysis"
)

type comparison struct {
	PValue float64      `json:"p_value"`
	Topics []difference `json:"topics"`
	WordsA []string     `json:"words_a"`
	WordsB []string     `json:"words_b"`
}

type difference struct {
	Name       string  `json:"name"`
	A          float64 `json:"a"`
	B          float64 `json:"b"`
	Difference float64 `json:"difference"`
	Low        float64 `json:"low"`
	High       float64 `json:"high"`
	PAdjusted  float64 `json:"p_adjusted"`
}

func (v View) printed() comparison {
	c := v.Comparison
	result := comparison{PValue: c.Test.P, WordsA: v.spell(c.WordsA), WordsB: v.spell(c.WordsB)}
	for k, topic := range c.Test.Topics {
		result.Topics = append(result.Topics, difference{v.Run.Name(k), topic.A, topic.B, topic.A - topic.B, topic.Low, topic.High, topic.P})
	}
	return result
}

func (v View) spell(keywords []analysis.Keyword) []string {
	const shown = 20
	return present.Each(min(shown, len(keywords)), func(i int) string { return v.Run.Prepared.Vocabulary[keywords[i].ID] })
}

// JSON returns the command's result, for a program.
func (v View) JSON() any { return v.printed() }

// Cautions returns what the command warns of.
func (v View) Cautions() []string { return v.Say(v.Comparison.Warnings()) }

// Print writes the command's result, for a person.
func (v View) Print(w io.Writer) {
	l, a, b, result := v.L, v.Comparison.A.Text, v.Comparison.B.Text, v.printed()
	fmt.Fprintln(w, l.T("“%s” against “%s”: p = %.4f. Each topic's difference, its 95%% interval and its adjusted p:", a, b, result.PValue))
	for k, topic := range result.Topics {
		mark := " "
		if topic.PAdjusted <= Significance {
			mark = "*"
		}
		fmt.Fprintf(w, "%s %3d  %+.4f  [%+.4f, %+.4f]  %.4f  %s\n", mark, k+1, topic.Difference, topic.Low, topic.High, topic.PAdjusted, topic.Name)
	}
	fmt.Fprintln(w, l.T("Commoner in “%s”: %s", a, l.List(result.WordsA)))
	fmt.Fprintln(w, l.T("Commoner in “%s”: %s", b, l.List(result.WordsB)))
	fmt.Fprintln(w, l.T("A change of theme is no proof of a change of author."))
}
