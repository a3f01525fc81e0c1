package compare

import (
	"fmt"
	"io"

	"github.com/wenmai/wenmai/app/internal/present"
)

// printed is the command's JSON. Its Topics, WordsA and WordsB are those of the first two groups.
type printed struct {
	PValue     float64        `json:"p_value"`
	LeastP     float64        `json:"least_p"`
	Testable   bool           `json:"testable"`
	WholeBooks bool           `json:"whole_books"`
	Blocks     int            `json:"blocks"`
	Topics     []difference   `json:"topics"`
	WordsA     []string       `json:"words_a"`
	WordsB     []string       `json:"words_b"`
	Groups     []printedGroup `json:"groups"`
	Pairs      []printedPair  `json:"pairs"`
	Cautions   []string       `json:"cautions"`
}

type printedGroup struct {
	Name   string    `json:"name"`
	Topics []float64 `json:"topics"`
	Words  []string  `json:"words"`
}

type printedPair struct {
	A      int          `json:"a"`
	B      int          `json:"b"`
	PValue float64      `json:"p_value"`
	Topics []difference `json:"topics"`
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

// JSON returns the command's result, for a program.
func (v View) JSON() any {
	c := v.Comparison
	design := c.Design()
	result := printed{
		PValue: c.P(), LeastP: design.LeastP, Testable: c.Testable(), WholeBooks: design.WholeBooks, Blocks: design.Blocks,
		WordsA: v.spell(0), WordsB: v.spell(1), Cautions: append([]string{}, v.Cautions()...),
	}
	for g, group := range c.Groups {
		means := present.Each(v.Run.Topics(), func(k int) float64 { return c.mean(g, k) })
		result.Groups = append(result.Groups, printedGroup{group.Text, means, v.spell(g)})
	}
	for _, pair := range c.Pairs {
		result.Pairs = append(result.Pairs, printedPair{pair.A, pair.B, pair.P, present.Each(len(pair.Topics), func(k int) difference {
			d := pair.Topics[k]
			return difference{v.Run.Name(k), d.A, d.B, d.A - d.B, d.Low, d.High, d.P}
		})})
	}
	result.Topics = result.Pairs[0].Topics
	return result
}

func (v View) spell(group int) []string {
	const shown = 20
	words := v.Comparison.Words[group]
	return present.Each(min(shown, len(words)), func(i int) string { return v.Run.Prepared.Vocabulary[words[i].ID] })
}

// Print writes the command's result, for a person.
func (v View) Print(w io.Writer) {
	l, c := v.L, v.Comparison
	fmt.Fprintln(w, l.Sentences(v.Finding()...))
	for _, pair := range c.Pairs {
		fmt.Fprintln(w, l.T("“%s” against “%s”: p = %.4f. Each topic's difference, its 95%% interval and its adjusted p:", c.Groups[pair.A].Text, c.Groups[pair.B].Text, pair.P))
		for k, d := range pair.Topics {
			mark, interval := " ", "[–]"
			if d.P <= Significance {
				mark = "*"
			}
			if c.hasIntervals() {
				interval = fmt.Sprintf("[%+.4f, %+.4f]", d.Low, d.High)
			}
			fmt.Fprintf(w, "%s %+.4f  %s  %.4f  %s\n", mark, d.A-d.B, interval, d.P, v.Topic(k))
		}
	}
	for g, group := range c.Groups {
		fmt.Fprintln(w, l.T("Commoner in “%s”: %s", group.Text, l.List(v.spell(g))))
	}
}
