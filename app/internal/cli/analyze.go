package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/topics/tuning"
	"github.com/wenmai/wenmai/app/internal/views"
)

type analyzeCommand struct {
	Output     outputFlags `embed:"" group:"Output"`
	Model      fieldFlags  `embed:""`
	Perplexity bool        `group:"Model" help:"Measure held-out perplexity, by five more fits."`
	Stability  bool        `group:"Model" help:"Check which topics come back, by eleven more fits."`
	Labels     labelFlags  `embed:"" group:"Names"`
	Corpus     corpusFlags `embed:""`
}

type analysedRun struct {
	Method           string          `json:"method"`
	Documents        int             `json:"documents"`
	Vocabulary       int             `json:"vocabulary"`
	Tokens           int             `json:"tokens"`
	Iterations       int             `json:"iterations"`
	Chains           int             `json:"chains"`
	AcrossBooks      bool            `json:"across_books"`
	Converged        bool            `json:"converged"`
	FitSeconds       float64         `json:"fit_seconds"`
	Objective        float64         `json:"objective"`
	Coherence        float64         `json:"coherence"`
	Perplexity       float64         `json:"perplexity,omitempty"`
	Topics           []analysedTopic `json:"topics"`
	Alpha            []float64       `json:"alpha,omitempty"`
	RelativeResidual *float64        `json:"relative_residual,omitempty"`
	SingularValues   []float64       `json:"singular_values,omitempty"`
	Title            string          `json:"title,omitempty"`
	Cautions         []string        `json:"cautions"`
	skippedFiles
}

type analysedTopic struct {
	Name  string   `json:"name"`
	Share float64  `json:"share"`
	Words []string `json:"words"`
	// Verdict is the report's, and Note the user's.
	Verdict string `json:"verdict"`
	Note    string `json:"note,omitempty"`
	// Support is the fraction of a consensus's chains that found the topic.
	Support *float64 `json:"support,omitempty"`
	Weak    bool     `json:"weak,omitempty"`
	// Guide is a guided topic's words, and GuideWeight their part of it.
	Guide       []string `json:"guide,omitempty"`
	GuideWeight float64  `json:"guide_weight,omitempty"`
	// Books is the part of the topic that lies in each of several books.
	Books []float64 `json:"books,omitempty"`
	// Found of Refits gave the topic again.
	Found  *int `json:"found,omitempty"`
	Refits int  `json:"refits,omitempty"`
}

func (cmd *analyzeCommand) Run(c *console) error {
	settings, err := modelSettings(cmd.Model)
	if err != nil {
		return err
	}
	if err := cmd.Output.check(); err != nil {
		return err
	}
	earlier, err := cmd.Labels.open(c)
	if err != nil {
		return err
	}
	p, prepared, err := cmd.Corpus.prepare(c, cmd.Output.Out, cmd.Output.savesProject())
	if err != nil {
		return err
	}
	run, err := topics.Fit(c.ctx, prepared, settings, c.report)
	if err != nil {
		return err
	}
	run, err = cmd.measure(c, run)
	if err != nil {
		return err
	}
	run = cmd.Labels.apply(c, earlier, run)
	p.Model = settings
	if err := cmd.Output.write(c, p.WithResult(run, p.WordSettings()), nil); err != nil {
		return err
	}
	return c.printRun(run)
}

// measure attaches the measures that were asked for.
func (cmd *analyzeCommand) measure(c *console, run *topics.Run) (*topics.Run, error) {
	if cmd.Stability {
		stability, err := tuning.CheckStability(c.ctx, run, c.report)
		if err != nil {
			return nil, err
		}
		run = run.WithStability(stability)
	}
	if !cmd.Perplexity || run.Perplexity != 0 {
		return run, nil
	}
	perplexity, err := tuning.MeasurePerplexity(c.ctx, run, c.report)
	if err != nil && !run.Method().Perplexity {
		c.warn(explain.Error(c.Locale, err))
		return run, nil
	}
	return run.WithPerplexity(perplexity), err
}

func topicOf(run *topics.Run, k int) analysedTopic {
	const topWords = 10
	standing := run.Standing(k)
	topic := analysedTopic{
		Name: run.Name(k), Share: run.Model.Shares[k], Words: list(run.TopTexts(k, topWords)),
		Weak: standing.Weak(), Guide: run.GuideWords(k), GuideWeight: standing.GuideWeight,
	}
	if standing.Chains > 0 {
		topic.Support = &standing.Support
	}
	if len(run.Prepared.Books) > 1 {
		topic.Books = run.InBooks(k)
	}
	if run.Stability != nil {
		topic.Found, topic.Refits = &run.Stability.Topics[k].Found, run.Stability.Refits
	}
	return topic
}

func (c *console) printRun(run *topics.Run) error {
	model, corpus := run.Model, run.Prepared.Corpus
	result := analysedRun{
		Method: model.Method, Documents: corpus.Documents(), Vocabulary: corpus.Words, Tokens: len(corpus.Tokens),
		Iterations: model.Iterations, Converged: model.Converged, FitSeconds: run.FitSeconds, Objective: model.Objective,
		Coherence: run.Measures().Overall.Coherence, Perplexity: run.Perplexity, Title: run.Title, Cautions: c.caution(run),
		Alpha: model.Alpha, RelativeResidual: model.RelativeResidual, SingularValues: model.SingularValues,
		Chains: max(model.Options.Chains, 1), AcrossBooks: model.Thinned > 0, skippedFiles: c.skippedFiles(),
	}
	view := views.OfRun(run, c.Locale)
	for k := range run.Topics() {
		topic := topicOf(run, k)
		topic.Verdict, topic.Note = view.Verdict(k), run.Note(k)
		result.Topics = append(result.Topics, topic)
	}
	return c.print(result, func(w io.Writer) {
		fmt.Fprintln(w, c.T("%s: documents %d, different words %d, tokens %d, iterations %d in %.1f s",
			result.Method, result.Documents, result.Vocabulary, result.Tokens, result.Iterations, result.FitSeconds))
		fmt.Fprintln(w, view.Settled())
		if result.AcrossBooks {
			fmt.Fprintln(w, c.T("These are themes across the books. With --across-books no, topics may belong to one book."))
		}
		if result.Perplexity != 0 {
			fmt.Fprintln(w, c.T("Held-out perplexity: %.1f", result.Perplexity))
		}
		for k, topic := range result.Topics {
			fmt.Fprintf(w, "%3d %5.1f%%  %s", k+1, 100*topic.Share, topic.Name)
			fmt.Fprintf(w, "\n%12s%s\n", "", strings.Join(topic.Words, " "))
			fmt.Fprintf(w, "%12s%s\n", "", topic.Verdict)
		}
	})
}
