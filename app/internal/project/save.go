package project

import (
	"context"
	"errors"

	"github.com/wenmai/wenmai/app/internal/pipeline"
)

// Save writes a project to path, whole or not at all.
func Save(context.Context, string, Project, pipeline.Reporter) error { return errors.ErrUnsupported }

// Open reads a project, and never changes its file.
func Open(context.Context, string, pipeline.Reporter) (Project, error) {
	return Project{}, errors.ErrUnsupported
}
