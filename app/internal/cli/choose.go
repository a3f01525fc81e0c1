package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/app/internal/analyses/choosing"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/topics/tuning"
	"github.com/wenmai/wenmai/modeling"
)

// gridFlags say which fits are compared.
type gridFlags struct {
	Candidates    []int    `placeholder:"K" xor:"grid" help:"Numbers of topics to compare. The default suits the text."`
	Methods       []string `enum:"${methods}" placeholder:"NAME" xor:"methods" help:"Compare several methods too."`
	ComparePriors bool     `xor:"grid,methods" help:"Compare LDA's preset priors at --topics instead."`
	Seeds         *int     `placeholder:"N" help:"Deal the passages into folds N times. The default is once."`
	Folds         *int     `placeholder:"N" help:"Folds of the cross-validation. The default is 5."`
}

// planFlags are all that a plan is made from.
type planFlags struct {
	Grid   gridFlags   `embed:"" group:"Grid"`
	Model  fieldFlags  `embed:""`
	Corpus corpusFlags `embed:""`
}

func (f gridFlags) check(s topics.Settings) error {
	method, _ := modeling.MethodNamed(s.Method)
	for _, topics := range f.Candidates {
		if err := atLeast("--candidates", &topics, 1); err != nil {
			return err
		}
		if err := method.Check(modeling.Options{Topics: topics}); err != nil {
			return wrongCall{err}
		}
	}
	if f.ComparePriors && !method.Priors {
		return wrongCall{locale.E("%s has no priors to compare. Choose an LDA method, or leave out --compare-priors.", s.Method)}
	}
	return cmp.Or(atLeast("--seeds", f.Seeds, 1), atLeast("--folds", f.Folds, 2))
}

func (f gridFlags) plan(prepared *prepare.Prepared, s topics.Settings) tuning.Plan {
	var methods []modeling.Method
	for _, method := range modeling.Methods() {
		if slices.Contains(f.Methods, method.Name) {
			methods = append(methods, method)
		}
	}
	numbers := slices.Compact(slices.Sorted(slices.Values(f.Candidates)))
	if len(numbers) == 0 && s.Topics > 0 {
		numbers = []int{s.Topics}
	}
	plan := tuning.TopicsPlan(prepared, s, methods, numbers)
	if f.ComparePriors {
		plan = tuning.PriorsPlan(s)
	}
	plan.Seeds, plan.Folds = valueOf(f.Seeds), valueOf(f.Folds)
	return plan
}

// plan reads and prepares the texts, and lays out the fits.
func (f planFlags) plan(c *console, outputs []string, keepBytes bool) (p project.Project, _ *prepare.Prepared, plan tuning.Plan, _ error) {
	settings, err := modelSettings(f.Model)
	err = cmp.Or(err, f.Grid.check(settings))
	if err != nil {
		return p, nil, plan, err
	}
	p, prepared, err := f.Corpus.prepare(c, outputs, keepBytes)
	if err != nil {
		return p, nil, plan, err
	}
	p.Model = settings
	return p, prepared, f.Grid.plan(prepared, settings), nil
}

type chooseCommand struct {
	Output outputFlags `embed:"" group:"Output of the recommended fit"`
	Plan   planFlags   `embed:""`
}

type recommendation struct {
	Recommended int `json:"recommended"`
	// NoTopics says that the text has none, so that Recommended is only the least bad.
	NoTopics bool   `json:"no_topics"`
	Reason   string `json:"reason"`
	// Baseline is the perplexity with no topics.
	Baseline   float64     `json:"baseline,omitempty"`
	Candidates []candidate `json:"candidates"`
	skippedFiles
}

type candidate struct {
	Method     string   `json:"method"`
	Prior      string   `json:"prior,omitempty"`
	Topics     int      `json:"topics"`
	Perplexity float64  `json:"perplexity,omitempty"`
	Coherence  float64  `json:"coherence"`
	Stability  float64  `json:"stability"`
	Score      float64  `json:"score"`
	Best       bool     `json:"best"`
	Support    *float64 `json:"support,omitempty"`
}

func (cmd *chooseCommand) Run(c *console) error {
	if err := cmd.Output.check(); err != nil {
		return err
	}
	p, prepared, plan, err := cmd.Plan.plan(c, cmd.Output.Out, cmd.Output.savesProject())
	if err != nil {
		return err
	}
	weighed, err := tuning.Choose(c.ctx, prepared, plan, c.report)
	if err != nil {
		return err
	}
	if !cmd.Output.none() {
		run, err := tuning.Adopt(c.ctx, prepared, weighed, weighed.Recommended, c.report)
		if err != nil {
			return err
		}
		p.Model = run.Settings
		if err := cmd.Output.write(c, p.WithResult(run, p.WordSettings()), nil); err != nil {
			return err
		}
	}
	return c.printTuning(weighed)
}

func (c *console) printTuning(weighed *topics.Tuning) error {
	result := recommendation{
		Recommended: weighed.Candidates[weighed.Recommended].Topics, NoTopics: weighed.NoTopics,
		Reason: choosing.Of(weighed, c.Locale).Recommendation(), Baseline: weighed.Baseline, skippedFiles: c.skippedFiles(),
	}
	if result.NoTopics {
		c.warn(result.Reason)
	}
	for i, fit := range weighed.Candidates {
		result.Candidates = append(result.Candidates, candidate{
			fit.Method, fit.Settings.Prior, fit.Topics, fit.Perplexity, fit.Coherence, fit.Stability, fit.Score, i == weighed.Recommended, fit.Support,
		})
	}
	return c.print(result, func(w io.Writer) {
		for _, fit := range result.Candidates {
			mark, line := " ", c.T("topics %3d  coherence %6.3f  stability %.3f", fit.Topics, fit.Coherence, fit.Stability)
			if fit.Perplexity != 0 {
				line = c.T("%s  perplexity %.1f", line, fit.Perplexity)
			}
			if fit.Support != nil {
				line = c.T("%s  support %.2f", line, *fit.Support)
			}
			if fit.Best && !result.NoTopics {
				mark = "*"
			}
			fmt.Fprintln(w, strings.TrimRight(fmt.Sprintf("%s %-9s  %s  %s", mark, fit.Method, line, fit.Prior), " "))
		}
		if result.NoTopics {
			fmt.Fprintln(w, c.T("No number of topics is recommended."))
			return
		}
		fmt.Fprintln(w, result.Reason)
		fmt.Fprintln(w, c.T("Recommended number of topics (*): %d", result.Recommended))
	})
}
