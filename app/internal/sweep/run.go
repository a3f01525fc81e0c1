package sweep

import (
	"context"
	"io"
	"os"
	"slices"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/safefile"
	"github.com/wenmai/wenmai/app/internal/topics/tuning"
)

// Run does the tasks with the given numbers, or all if none is given, on so many
// of this computer's cores (0 for all). It returns how many it did, and how many
// it passed over as finished. Each result is kept as soon as it is there.
func Run(ctx context.Context, folder string, numbers []int, threads int, report progress.Reporter) (done, finished int, err error) {
	s, err := open(ctx, folder, false, report)
	if err != nil {
		return 0, 0, err
	}
	for _, number := range numbers {
		if number < 1 || number > len(s.tasks) {
			return 0, 0, locale.E("There is no task %d. This sweep's tasks are numbered 1 to %d.", number, len(s.tasks))
		}
	}
	numberOf := map[tuning.Task]int{}
	var todo []tuning.Task
	for i, task := range s.tasks {
		if len(numbers) > 0 && !slices.Contains(numbers, i+1) {
			continue
		}
		if _, err := s.result(ctx, i+1); err == nil {
			finished++
		} else {
			todo, numberOf[task] = append(todo, task), i+1
		}
	}
	if len(todo) == 0 {
		return 0, finished, nil
	}
	// An empty folder is easily lost in copying.
	if err := makeResultsFolder(folder); err != nil {
		return 0, finished, err
	}
	if err := safefile.Check(s.path(numberOf[todo[0]], fitExtension)); err != nil {
		return 0, finished, err
	}

	here := s.Plan
	here.Candidates = slices.Clone(here.Candidates)
	for i := range here.Candidates {
		here.Candidates[i].Threads = threads
	}
	err = here.RunTasks(ctx, s.Prepared, todo, report, func(result tuning.TaskResult) error {
		if err := s.keep(ctx, numberOf[result.Task], result); err != nil {
			return err
		}
		done++
		return nil
	})
	if err != nil && len(todo) == 1 {
		s.noteFailure(ctx, numberOf[todo[0]], err)
	}
	return done, finished, err
}

func (s *opened) keep(ctx context.Context, number int, result tuning.TaskResult) error {
	if result.Model != nil {
		result.Model.Options.Threads = s.Plan.Candidates[result.Candidate].Threads // This machine's cores are no part of the result.
	}
	if err := project.SaveFit(ctx, s.path(number, fitExtension), project.Fit{Sweep: s.ID, TaskResult: result}); err != nil {
		return err
	}
	_ = os.Remove(s.path(number, failureExtension))
	return nil
}

// cancelledNote stands in a failure's note for a task that was stopped from outside.
const cancelledNote = "cancelled"

// noteFailure leaves the reason for Collect to tell, as nobody watches a cluster's tasks.
func (s *opened) noteFailure(ctx context.Context, number int, failure error) {
	note := failure.Error()
	if ctx.Err() != nil {
		note = cancelledNote
	}
	// Without its note the task is reported as missing, which is still true.
	_ = safefile.Write(context.WithoutCancel(ctx), s.path(number, failureExtension), func(w io.Writer) error {
		_, err := io.WriteString(w, note)
		return err
	})
}
