package workspace

import (
	"context"
	"errors"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/importers"
)

// UndecodedError is the failure to add a file whose encoding was not detected.
// It keeps what AddDecoded needs to try again.
type UndecodedError struct {
	project.File
	role  Role
	cause error
}

func (e *UndecodedError) Error() string { return e.cause.Error() }

func (e *UndecodedError) Unwrap() error { return e.cause }

// readOrKeep is readInput, with an UndecodedError where choosing an encoding would help.
func readOrKeep(ctx context.Context, file project.File, role Role, options importers.Options) (input, error) {
	in, err := readInput(ctx, file, role, options)
	cause, ok := errors.AsType[*importers.Error](err)
	if ok && cause.Problem == importers.UndetectedCoding {
		return in, &UndecodedError{file, role, err}
	}
	return in, err
}

// AddDecoded adds files that failed before, in the encoding that the user chose.
func (w *Workspace) AddDecoded(files []*UndecodedError, encoding string) {
	options := importers.Options{Encoding: encoding, Verbatim: w.project.Words.Verbatim()}
	w.start(locale.M("Reading files…"), &job{lane: reading, work: func(ctx context.Context, _ progress.Reporter) (func(), error) {
		var inputs []input
		var failures []error
		for _, file := range files {
			in, err := readInput(ctx, file.File, file.role, options)
			if err != nil {
				failures = append(failures, err)
			} else {
				inputs = append(inputs, in)
			}
		}
		return func() {
			w.take(inputs)
			if len(failures) > 0 {
				w.fail(failures...)
			}
		}, ctx.Err()
	}})
}
