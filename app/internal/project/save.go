package project

import (
	"context"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/topics"
)

// Save writes a project to path, whole or not at all.
func Save(ctx context.Context, path string, p Project, report progress.Reporter) error {
	return save(ctx, path, projectKind, report, func(o object) { projectFields(o, &p) })
}

// Open reads a project, and never changes its file. Nothing is segmented or fitted again.
func Open(ctx context.Context, path string, report progress.Reporter) (Project, error) {
	var p Project
	err := load(ctx, path, projectKind, report, func(o object) { projectFields(o, &p) },
		func(c *checker) error { return c.revive(&p, report) })
	if err != nil {
		return Project{}, err
	}
	return p, nil
}

// revive checks a project as it was loaded, and works out what its runs derive.
func (c *checker) revive(p *Project, report progress.Reporter) (err error) {
	if err := c.project(p); err != nil {
		return err
	}
	for i, result := range p.Results {
		report.Step(locale.M("Measuring the topics…"), i, len(p.Results))
		p.Results[i].Run, err = topics.NewRun(c.ctx, result.Prepared, result.Settings, result.Model, result.Notes)
		if err != nil {
			return err
		}
	}
	if c.format == 1 {
		p.anchorFormat1()
	}
	return records(*p)
}
