package sweep

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"strings"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/topics/tuning"
)

// State is why a task has no result.
type State string

// The states.
const (
	// Missing has not run, is running, or was killed without warning.
	Missing State = "missing"
	// Cancelled was stopped by Ctrl+C, scancel or its time limit.
	Cancelled State = "cancelled"
	Failed    State = "failed"
	// Damaged has a result that cannot be read, or is not its own.
	Damaged State = "damaged"
)

// Unfinished is a task that has yet to be done.
type Unfinished struct {
	Number       int
	State        State
	Task, Reason locale.Message
}

// Collect weighs a sweep's results. It returns the sweep's project with the
// recommended fit, its weighed and its stability as the current run; or else the
// tasks that are unfinished.
func Collect(ctx context.Context, folder string, report progress.Reporter) (project.Project, []Unfinished, error) {
	s, err := open(ctx, folder, true, report)
	if err != nil {
		return project.Project{}, nil, err
	}
	var results []tuning.TaskResult
	var unfinished []Unfinished
	for i, task := range s.tasks {
		report.Step(locale.M("Collecting the results…"), i, len(s.tasks))
		switch result, err := s.result(ctx, i+1); {
		case ctx.Err() != nil:
			return project.Project{}, nil, ctx.Err()
		case err != nil:
			state, reason := s.diagnose(i+1, err)
			unfinished = append(unfinished, Unfinished{i + 1, state, Describe(s.Plan, task), reason})
		default:
			results = append(results, result)
		}
	}
	if unfinished != nil {
		return project.Project{}, unfinished, nil
	}
	p, err := s.adopt(ctx, results, report)
	return p, nil, err
}

func (s *opened) diagnose(number int, err error) (State, locale.Message) {
	switch note, noNote := os.ReadFile(s.path(number, failureExtension)); {
	case !errors.Is(err, fs.ErrNotExist):
		return Damaged, locale.M("its result is damaged, or is not its own")
	case noNote != nil:
		return Missing, locale.M("no result: it has not run, is still running, or was killed")
	case string(note) == cancelledNote:
		return Cancelled, locale.M("it was cancelled, or ran out of time")
	default:
		firstLine, _, _ := strings.Cut(string(note), "\n")
		return Failed, locale.M("it failed: %s", firstLine)
	}
}

func (s *opened) adopt(ctx context.Context, results []tuning.TaskResult, report progress.Reporter) (project.Project, error) {
	report.Step(locale.M("Measuring the topics…"), 0, 0)
	weighed, err := s.Plan.Collect(ctx, s.Prepared, results)
	if err != nil {
		return project.Project{}, err
	}
	run, err := tuning.Adopt(ctx, s.Prepared, weighed, weighed.Recommended, report)
	if err != nil {
		return project.Project{}, err
	}
	p, asked := s.Project, s.Project.WordSettings()
	for _, earlier := range p.Results {
		if earlier.Prepared == s.Prepared {
			asked = earlier.Asked
		}
	}
	p.Model = run.Settings
	return p.WithResult(run, asked), nil
}
