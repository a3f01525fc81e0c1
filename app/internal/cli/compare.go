package cli

import (
	"fmt"
	"io"

	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/modeling/analysis"
)

type compareCommand struct {
	Saved  savedRun    `embed:""`
	A      string      `required:"" placeholder:"GROUP" help:"Chapters such as 1-80, a book's title, a tag such as author=曹雪芹, or several between commas."`
	B      string      `required:"" placeholder:"GROUP" help:"The other group."`
	Output outputFlags `embed:"" group:"Output, with the comparison in it"`
}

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

func (cmd *compareCommand) Run(c *console) error {
	if err := cmd.Output.check(); err != nil {
		return err
	}
	p, err := cmd.Saved.open(c)
	if err != nil {
		return err
	}
	run := p.Run()
	found, err := run.Compare(c.ctx, cmd.A, cmd.B)
	if err != nil {
		return err
	}
	c.warnAll(found.Warnings())
	p.Results[p.Current].Run = run.WithComparison(found)
	if err := cmd.Output.write(c, p); err != nil {
		return err
	}

	spell := func(keywords []analysis.Keyword) []string {
		const shown = 20
		words := []string{}
		for _, keyword := range keywords[:min(shown, len(keywords))] {
			words = append(words, run.Prepared.Vocabulary[keyword.ID])
		}
		return words
	}
	result := comparison{PValue: found.Test.P, WordsA: spell(found.WordsA), WordsB: spell(found.WordsB)}
	for k, topic := range found.Test.Topics {
		result.Topics = append(result.Topics, difference{run.Name(k), topic.A, topic.B, topic.A - topic.B, topic.Low, topic.High, topic.P})
	}
	return c.print(result, func(w io.Writer) {
		fmt.Fprintln(w, c.T("“%s” against “%s”: p = %.4f. Each topic's difference, its 95%% interval and its adjusted p:", cmd.A, cmd.B, result.PValue))
		for k, topic := range result.Topics {
			mark := " "
			if topic.PAdjusted <= pipeline.Significance {
				mark = "*"
			}
			fmt.Fprintf(w, "%s %3d  %+.4f  [%+.4f, %+.4f]  %.4f  %s\n", mark, k+1, topic.Difference, topic.Low, topic.High, topic.PAdjusted, topic.Name)
		}
		fmt.Fprintln(w, c.T("Commoner in “%s”: %s", cmd.A, c.List(result.WordsA)))
		fmt.Fprintln(w, c.T("Commoner in “%s”: %s", cmd.B, c.List(result.WordsB)))
		fmt.Fprintln(w, c.T("A change of theme is no proof of a change of author."))
	})
}
