// Package safefile writes files whole or not at all, and says in plain words
// why a file could not be written.
package safefile

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/wenmai/wenmai/app/internal/locale"
)

const (
	partPrefix, partSuffix = ".wenmai-", ".part"
	// abandonedAfter is far longer than any writer pauses.
	abandonedAfter = 24 * time.Hour
)

// Write has write fill a new file beside path, and then renames it into place.
// On any failure, or if ctx is cancelled, an earlier file at path stays as it was.
func Write(ctx context.Context, path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	part, err := begin(path)
	if err != nil {
		return err
	}
	defer os.Remove(part.Name())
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
	if err := os.Rename(part.Name(), path); err != nil {
		if heldOpen(err) {
			return openElsewhere(path).Because(err)
		}
		return Explain(path, err)
	}
	removeAbandoned(filepath.Dir(path))
	return nil
}

// Check reports what would stop a Write to path, so that a long job can be refused before it starts.
func Check(path string) error {
	part, err := begin(path)
	if err != nil {
		return err
	}
	return errors.Join(part.Close(), os.Remove(part.Name()))
}

// begin creates the file that will take path's place.
func begin(path string) (*os.File, error) {
	mode := fs.FileMode(0o666)
	if old, err := os.Stat(path); err == nil {
		switch {
		case !old.Mode().IsRegular():
			return nil, locale.E("“%s” is a folder or a device, not a file. Choose another name.", path)
		case old.Mode().Perm()&0o200 == 0:
			return nil, locale.E("“%s” is read-only. Choose another name, or allow changes to the file.", path)
		case hasOwnerFile(path):
			return nil, openElsewhere(path)
		}
		mode = old.Mode().Perm()
	}
	name := filepath.Join(filepath.Dir(path), partPrefix+rand.Text()[:12]+partSuffix)
	part, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, Explain(path, err)
	}
	return part, nil
}

// hasOwnerFile looks for the mark that Excel and LibreOffice leave beside an
// open file. Outside Windows nothing else would stop the rename, and the next
// save in that program would undo it.
func hasOwnerFile(path string) bool {
	folder, name := filepath.Split(path)
	for _, mark := range []string{"~$" + name, ".~lock." + name + "#"} {
		if _, err := os.Lstat(filepath.Join(folder, mark)); err == nil {
			return true
		}
	}
	return false
}

// removeAbandoned clears away what killed writers have left.
func removeAbandoned(folder string) {
	parts, _ := fs.Glob(os.DirFS(folder), partPrefix+"*"+partSuffix)
	for _, name := range parts {
		path := filepath.Join(folder, name)
		if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > abandonedAfter {
			_ = os.Remove(path)
		}
	}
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
