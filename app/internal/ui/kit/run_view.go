package kit

import (
	"fmt"

	"fyne.io/fyne/v2"

	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/views"
	"github.com/wenmai/wenmai/app/internal/workspace"
)

// RunView is a view that draws only on the run and the selection. Its own
// controls call Refresh when they change.
type RunView struct {
	Host Host
	// parts are brought up to date before Draw is called.
	parts []View
	Draw  func(*topics.Run, views.RunView, workspace.Selection)
}

// With adds a part, and returns it for placing.
func (r *RunView) With(part View) fyne.CanvasObject {
	r.parts = append(r.parts, part)
	return part.Content
}

// Update draws again if the run, the selection or an annotation has changed.
func (r *RunView) Update(change workspace.Change) {
	if change&(workspace.Results|workspace.Selected|workspace.Annotations) == 0 {
		return
	}
	for _, part := range r.parts {
		part.Update(change)
	}
	r.Draw(Shown(r.Host))
}

// Refresh draws again, after a change to one of the view's own controls.
func (r *RunView) Refresh() { r.Host.Quietly(func() { r.Update(workspace.Results) }) }

// Redraws adapts Refresh to a control that reports its value.
func Redraws[T any](r *RunView) func(T) { return func(T) { r.Refresh() } }

// ResultLabel names a kept result by its number and settings.
func ResultLabel(h Host, result project.Result) string {
	return fmt.Sprintf("#%d  %s", result.Number, views.OfRun(result.Run, h.Locale()).RunLabel())
}
