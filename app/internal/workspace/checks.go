package workspace

import (
	"context"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
)

// attach is how a finding joins the notes of its run.
type attach = func(*pipeline.Run) *pipeline.Run

// refit does the fits of a plan for the run on show, and attaches what they find to it.
func (w *Workspace) refit(plan func(*pipeline.Run) pipeline.Plan, work func(context.Context, *pipeline.Run, pipeline.Reporter) (attach, error)) {
	run := w.project.Run()
	if run == nil || w.Fitting() {
		return
	}
	cost, err := plan(run).Estimate(run.Prepared)
	w.startFit(cost, err, func(ctx context.Context, report pipeline.Reporter) (func(), error) {
		found, err := work(ctx, run, report)
		return func() {
			w.annotate(run, found)
			w.tell(locale.M("Finished."))
		}, err
	})
}

// CheckStability finds which topics of the run on show come back when it is fitted again.
func (w *Workspace) CheckStability() {
	w.refit((*pipeline.Run).StabilityPlan, func(ctx context.Context, run *pipeline.Run, report pipeline.Reporter) (attach, error) {
		stability, err := run.CheckStability(ctx, report)
		return func(r *pipeline.Run) *pipeline.Run { return r.WithStability(stability) }, err
	})
}

// MeasurePerplexity cross-validates the run on show.
func (w *Workspace) MeasurePerplexity() {
	fiveFolds := func(r *pipeline.Run) pipeline.Plan {
		return pipeline.Plan{Candidates: []pipeline.ModelSettings{r.Settings}}
	}
	w.refit(fiveFolds, func(ctx context.Context, run *pipeline.Run, report pipeline.Reporter) (attach, error) {
		perplexity, err := run.MeasurePerplexity(ctx, report)
		return func(r *pipeline.Run) *pipeline.Run { return r.WithPerplexity(perplexity) }, err
	})
}

// Weigh fits a plan's candidates to the text of the run on show.
func (w *Workspace) Weigh(plan pipeline.Plan) {
	w.refit(func(*pipeline.Run) pipeline.Plan { return plan }, func(ctx context.Context, run *pipeline.Run, report pipeline.Reporter) (attach, error) {
		choice, err := pipeline.Choose(ctx, run.Prepared, plan, report)
		return func(r *pipeline.Run) *pipeline.Run { return r.WithChoice(choice) }, err
	})
}

// Adopt makes one of the candidates that were weighed the run on show, and its settings the present ones.
func (w *Workspace) Adopt(candidate int) {
	if run := w.project.Run(); run == nil || run.Choice == nil || w.Fitting() {
		return
	}
	from := w.project.Results[w.project.Current]
	w.startFit(pipeline.Cost{}, nil, func(ctx context.Context, report pipeline.Reporter) (func(), error) {
		run, err := from.Choice.Adopt(ctx, from.Prepared, candidate, report)
		return func() {
			w.ChangeModel("", func(s *pipeline.ModelSettings) { *s = run.Settings })
			w.keep(run, from.Asked)
		}, err
	})
}

// Compare tests two groups of chapters in the run on show. A failure goes to failed.
func (w *Workspace) Compare(a, b string, failed func(error)) {
	run := w.project.Run()
	if run == nil {
		return
	}
	w.Compute("compare", locale.M("Comparing…"), func(ctx context.Context, _ pipeline.Reporter) (func(), error) {
		comparison, err := run.Compare(ctx, a, b)
		return func() {
			w.annotate(run, func(r *pipeline.Run) *pipeline.Run { return r.WithComparison(comparison) })
		}, err
	}, failed)
}
