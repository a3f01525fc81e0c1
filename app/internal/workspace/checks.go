package workspace

import (
	"context"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/memory"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/topics/tuning"
)

// attach is how a finding joins the notes of its run.
type attach = func(*topics.Run) *topics.Run

// refit does the fits of a plan for the run on show, and attaches what they find to it.
func (w *Workspace) refit(plan func(*topics.Run) tuning.Plan, work func(context.Context, *topics.Run, progress.Reporter) (attach, error)) {
	run := w.project.Run()
	if run == nil || w.Fitting() {
		return
	}
	cost, err := plan(run).Estimate(run.Prepared)
	w.startFit(cost, err, func(ctx context.Context, report progress.Reporter) (func(), error) {
		found, err := work(ctx, run, report)
		return func() {
			w.annotate(run, found)
			w.tell(locale.M("Finished."))
		}, err
	})
}

// CheckStability finds which topics of the run on show come back when it is fitted again.
func (w *Workspace) CheckStability() {
	w.refit(tuning.StabilityPlan, func(ctx context.Context, run *topics.Run, report progress.Reporter) (attach, error) {
		stability, err := tuning.CheckStability(ctx, run, report)
		return func(r *topics.Run) *topics.Run { return r.WithStability(stability) }, err
	})
}

// MeasurePerplexity cross-validates the run on show.
func (w *Workspace) MeasurePerplexity() {
	fiveFolds := func(r *topics.Run) tuning.Plan {
		return tuning.Plan{Candidates: []topics.Settings{r.Settings}}
	}
	w.refit(fiveFolds, func(ctx context.Context, run *topics.Run, report progress.Reporter) (attach, error) {
		perplexity, err := tuning.MeasurePerplexity(ctx, run, report)
		return func(r *topics.Run) *topics.Run { return r.WithPerplexity(perplexity) }, err
	})
}

// Weigh fits a plan's candidates to the text of the run on show.
func (w *Workspace) Weigh(plan tuning.Plan) {
	w.refit(func(*topics.Run) tuning.Plan { return plan }, func(ctx context.Context, run *topics.Run, report progress.Reporter) (attach, error) {
		weighed, err := tuning.Choose(ctx, run.Prepared, plan, report)
		return func(r *topics.Run) *topics.Run { return r.WithTuning(weighed) }, err
	})
}

// Adopt makes one of the candidates that were weighed the run on show, and its settings the present ones.
func (w *Workspace) Adopt(candidate int) {
	if run := w.project.Run(); run == nil || run.Tuning == nil || w.Fitting() {
		return
	}
	before, from := w.project, w.project.Results[w.project.Current]
	w.startFit(memory.Cost{}, nil, func(ctx context.Context, report progress.Reporter) (func(), error) {
		run, err := tuning.Adopt(ctx, from.Prepared, from.Tuning, candidate, report)
		if err != nil {
			return nil, err
		}
		lineage := before.Trace(run)
		return func() {
			w.ChangeModel("", func(s *topics.Settings) { *s = run.Settings })
			w.keep(lineage, from.Asked)
		}, nil
	})
}
