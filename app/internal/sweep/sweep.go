// Package sweep keeps a plan's fits in a folder, so that many machines can share them.
package sweep

import (
	"context"
	"errors"

	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/project"
)

// Write makes a folder with the prepared text, the plan and a script for Slurm.
func Write(context.Context, string, project.Project, *pipeline.Prepared, pipeline.Plan, pipeline.Reporter) error {
	return errors.ErrUnsupported
}
