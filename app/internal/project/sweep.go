package project

import (
	"context"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/topics/tuning"
)

// Sweep is a plan with all that another machine needs to carry it out.
type Sweep struct {
	// ID tells this sweep's results from another's.
	ID       string
	Plan     tuning.Plan
	Prepared *prepare.Prepared
	// Project is the work that the outcome will be added to.
	Project Project
}

// Fit is the result of one of a sweep's tasks.
type Fit struct {
	// Sweep is the sweep's ID.
	Sweep string
	tuning.TaskResult
}

// SaveSweep writes a sweep in the format of a project.
func SaveSweep(ctx context.Context, path string, s Sweep, report progress.Reporter) error {
	return save(ctx, path, sweepKind, report, func(o object) { sweepFields(o, &s, true) })
}

// OpenSweep reads a sweep. Running its tasks does not need its Project, which is the slow part.
func OpenSweep(ctx context.Context, path string, withProject bool, report progress.Reporter) (s Sweep, err error) {
	err = load(ctx, path, sweepKind, report, func(o object) { sweepFields(o, &s, withProject) }, func(c *checker) error {
		if err := c.prepared(s.Prepared); err != nil {
			return err
		}
		return c.revive(&s.Project, report)
	})
	return s, err
}

// SaveFit writes a task's result, whole or not at all.
func SaveFit(ctx context.Context, path string, fit Fit) error {
	return save(ctx, path, fitKind, nil, func(o object) { fitFields(o, &fit) })
}

// OpenFit reads a task's result.
func OpenFit(ctx context.Context, path string) (fit Fit, err error) {
	err = load(ctx, path, fitKind, nil, func(o object) { fitFields(o, &fit) },
		func(c *checker) error { return c.taskResult(fit.TaskResult) })
	return fit, err
}
