// Package safefile writes files whole or not at all, and says in plain words
// why a file could not be written.
package safefile

import (
	"bufio"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/wenmai/wenmai/app/internal/locale"
)

// Write has write fill a new file beside path, and then renames it into place.
// On any failure, or if ctx is cancelled, an earlier file at path stays as it was.
func Write(ctx context.Context, path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	part, err := begin(ctx, path)
	if err != nil {
		return err
	}
	defer discard(part.Name())
	defer part.Close()

	disk := &watchedWriter{ctx: ctx, to: part}
	buffer := bufio.NewWriterSize(disk, 1<<16)
	if err = write(buffer); err == nil {
		err = buffer.Flush()
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case disk.failure != nil:
		// Encoders often wrap or drop the error that names the cause.
		return Explain(path, disk.failure)
	case err != nil:
		return err
	}
	if err := errors.Join(part.Sync(), part.Close()); err != nil {
		return Explain(path, err)
	}
	err = whileHeld(ctx, func() error { return os.Rename(part.Name(), path) })
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case heldOpen(err):
		return openElsewhere(path).Because(err)
	}
	return Explain(path, err)
}

// Check reports what would stop a Write to path, so that a long job can be refused before it starts.
func Check(path string) error {
	part, err := begin(context.Background(), path)
	if err != nil {
		return err
	}
	defer discard(part.Name())
	return part.Close()
}

// begin creates the file that will take path's place.
func begin(ctx context.Context, path string) (*os.File, error) {
	if err := CheckName(path); err != nil {
		return nil, err
	}
	mode := fs.FileMode(0o666)
	if old, err := os.Stat(path); err == nil {
		if err := checkReplaceable(ctx, path, old); err != nil {
			return nil, err
		}
		mode = old.Mode().Perm()
	}
	// This comes first, since what a killed writer left may be what fills the disk.
	removeAbandoned(filepath.Dir(path))
	part, err := os.OpenFile(filepath.Join(filepath.Dir(path), partName(os.Getpid())), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, Explain(path, err)
	}
	return part, nil
}

func checkReplaceable(ctx context.Context, path string, old fs.FileInfo) error {
	switch {
	case !old.Mode().IsRegular():
		return locale.E("“%s” is a folder or a device, not a file. Choose another name.", path)
	case old.Mode().Perm()&0o200 == 0:
		return locale.E("“%s” is read-only. Choose another name, or allow changes to the file.", path)
	case runtime.GOOS == "windows":
		return checkUnlocked(ctx, path)
	}
	return checkUnmarked(path)
}

// watchedWriter stops at cancellation, and remembers the disk's own error.
type watchedWriter struct {
	ctx     context.Context
	to      io.Writer
	failure error
}

func (w *watchedWriter) Write(p []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := w.to.Write(p)
	if err != nil {
		w.failure = err
	}
	return n, err
}
