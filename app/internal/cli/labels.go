package cli

import (
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/views"
)

// labelFlags name a new run and its topics.
type labelFlags struct {
	Title     string `placeholder:"NAME" help:"A name for the run."`
	NamesFrom string `placeholder:"PROJECT" help:"Carry the topics' names, notes and colours over from the run on show in a project."`
}

// open returns the project that names come from, or an empty one.
func (f labelFlags) open(c *console) (project.Project, error) {
	if f.NamesFrom == "" {
		return project.Project{}, nil
	}
	return savedRun{Project: f.NamesFrom}.open(c)
}

// apply labels a run, and tells what was carried.
func (f labelFlags) apply(c *console, earlier project.Project, run *topics.Run) *topics.Run {
	run = earlier.Inherit(earlier.Trace(run)).WithTitle(f.Title)
	view := views.OfRun(run, c.Locale)
	if carried := view.Carried(); carried != "" {
		c.tell(carried)
	}
	if _, lost := run.Bequeathed(); len(lost) > 0 {
		c.warn(c.T("No topic of this run takes the place of %s.", view.BequestNames(lost)))
	}
	// The numbers in the heritage are those of another project's runs.
	return run.WithHeritage(topics.Heritage{})
}
