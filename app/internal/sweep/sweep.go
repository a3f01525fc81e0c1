// Package sweep keeps a plan's fits in a folder, so that many machines can share
// them. The fits are tuning's own, so a sweep gives what the window would.
// Tasks count from 1 here, as they do for the user and for Slurm.
package sweep

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/safefile"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/topics/tuning"
	"github.com/wenmai/wenmai/modeling"
)

// What a sweep's folder holds.
const (
	// Script is the job array for sbatch.
	Script        = "job.sbatch"
	corpusFile    = "corpus.sweep"
	gridFile      = "tasks.tsv"
	resultsFolder = "results"
	fitExtension  = ".fit"
	// failureExtension ends a note of why a task stopped.
	failureExtension = ".failed"
)

// Write makes a folder with the prepared text, the plan and a script for Slurm.
// The folder may be copied to another machine. Writing the same sweep again
// keeps its results, and a folder with another sweep's results is refused.
func Write(ctx context.Context, folder string, p project.Project, prepared *prepare.Prepared, plan tuning.Plan, report progress.Reporter) error {
	if err := plan.Check(prepared); err != nil {
		return err
	}
	id, err := identify(prepared, plan)
	if err != nil {
		return err
	}
	if holdsOtherResults(ctx, folder, id) {
		return locale.E("“%s” holds the results of another sweep. Choose a new folder, or delete its “%s” folder first.", folder, resultsFolder)
	}
	if err := makeResultsFolder(folder); err != nil {
		return err
	}
	s := project.Sweep{ID: id, Plan: plan, Prepared: prepared, Project: p}
	if err := project.SaveSweep(ctx, filepath.Join(folder, corpusFile), s, report); err != nil {
		return err
	}
	if err := safefile.Write(ctx, filepath.Join(folder, gridFile), func(w io.Writer) error { return writeGrid(w, plan) }); err != nil {
		return err
	}
	return safefile.Write(ctx, filepath.Join(folder, Script), func(w io.Writer) error { return writeScript(w, folder, prepared, plan) })
}

func makeResultsFolder(folder string) error {
	if err := os.MkdirAll(filepath.Join(folder, resultsFolder), 0o777); err != nil {
		return safefile.Explain(folder, err)
	}
	return nil
}

// identify sums up all that the tasks' results depend on.
func identify(p *prepare.Prepared, plan tuning.Plan) (string, error) {
	sum := sha256.New()
	err := json.NewEncoder(sum).Encode([]any{plan, p.Vocabulary, p.Corpus.Starts, p.PassageCorpus.Starts})
	for tokens := range slices.Chunk(p.Corpus.Tokens, 1<<16) {
		err = errors.Join(err, binary.Write(sum, binary.LittleEndian, tokens))
	}
	return hex.EncodeToString(sum.Sum(nil)), err
}

func holdsOtherResults(ctx context.Context, folder, id string) bool {
	names, _ := fs.Glob(os.DirFS(folder), resultsFolder+"/*"+fitExtension)
	for _, name := range names {
		if fit, err := project.OpenFit(ctx, filepath.Join(folder, name)); err == nil {
			return fit.Sweep != id
		}
	}
	return false
}

// Describe says in a line what a task fits.
func Describe(plan tuning.Plan, task tuning.Task) locale.Message {
	s := plan.Candidates[task.Candidate]
	candidate := strings.TrimSpace(fmt.Sprintf("%s %s", methodOf(s), s.Prior))
	if s.Topics > 0 {
		candidate += " K=" + strconv.Itoa(s.Topics)
	}
	switch task.Kind {
	case tuning.WholeTask:
		return locale.M("%s, whole text", candidate)
	case tuning.ShuffledTask:
		return locale.M("%s, shuffled text", candidate)
	default:
		return locale.M("%s, seed %d, fold %d", candidate, task.Seed+1, task.Fold+1)
	}
}

func methodOf(s topics.Settings) string { return cmp.Or(s.Method, modeling.Methods()[0].Name) }

// writeGrid lists the tasks for people to read. The program reads the plan from corpusFile.
func writeGrid(w io.Writer, plan tuning.Plan) error {
	_, err := fmt.Fprintln(w, "task\tmethod\tprior\ttopics\ttext\tseed\tfold")
	for i, task := range plan.Tasks() {
		s, part := plan.Candidates[task.Candidate], "\t"
		if task.Kind == tuning.FoldTask {
			part = fmt.Sprintf("%d\t%d", task.Seed+1, task.Fold+1)
		}
		if err == nil {
			_, err = fmt.Fprintf(w, "%d\t%s\t%s\t%d\t%s\t%s\n", i+1, methodOf(s), s.Prior, s.Topics, task.Kind, part)
		}
	}
	return err
}

// opened is a sweep in its folder.
type opened struct {
	project.Sweep
	folder string
	tasks  []tuning.Task
}

func open(ctx context.Context, folder string, withProject bool, report progress.Reporter) (*opened, error) {
	s, err := project.OpenSweep(ctx, filepath.Join(folder, corpusFile), withProject, report)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil, locale.E("“%s” is not a sweep's folder, as it has no “%s”. Make one with “wenmai-cli sweep plan”.", folder, corpusFile).Because(err)
	} else if err != nil {
		return nil, err
	}
	if err := s.Plan.Check(s.Prepared); err != nil {
		return nil, err
	}
	return &opened{s, folder, s.Plan.Tasks()}, nil
}

func (s *opened) path(number int, extension string) string {
	return filepath.Join(s.folder, resultsFolder, strconv.Itoa(number)+extension)
}

var errOtherFit = errors.New("the result is that of another task or sweep")

// result reads a task's result. The task is finished only if there is no error.
func (s *opened) result(ctx context.Context, number int) (tuning.TaskResult, error) {
	fit, err := project.OpenFit(ctx, s.path(number, fitExtension))
	if err != nil {
		return fit.TaskResult, err
	}
	if fit.Sweep != s.ID || fit.Task != s.tasks[number-1] || fit.Model != nil && fit.Model.TopicWord.RawMatrix().Rows != s.Prepared.Corpus.Words {
		err = errOtherFit
	}
	return fit.TaskResult, err
}
