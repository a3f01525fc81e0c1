package importers

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Extensions returns the extensions of the files that can be read, for a file dialog.
func Extensions() []string {
	return []string{".txt", ".text", ".md", ".epub", ".docx", ".html", ".htm", ".csv", ".tsv", ".xlsx", ".xlsm"}
}

// advisedExtensions are documents that cannot be read. In a folder they are
// kept, so that the user learns why they are missing; pictures and the like are not.
var advisedExtensions = []string{".pdf", ".doc", ".xls", ".rtf", ".odt", ".ods", ".mobi", ".azw3", ".wps", ".et", ".caj"}

// Expand turns files and folders into files. Those given keep their order; a
// folder's documents, at any depth, come in the order that people count, without
// hidden files or Office's lock files. No file comes twice.
//
// A path that cannot be opened is reported in skipped, and the rest are still
// returned. The error is the context's, or an *Error for more than MaxFiles.
func Expand(ctx context.Context, paths []string) (files []string, skipped []*Error, err error) {
	w := walk{seen: map[string]bool{}}
	for _, path := range paths {
		w.root = path
		found, reported := w.found, len(w.skipped)
		if err := w.visit(ctx, path, true); err != nil {
			return nil, nil, err
		}
		if w.found == found && len(w.skipped) == reported {
			w.skipped = append(w.skipped, &Error{Path: path, Problem: EmptyFolder})
		}
	}
	return w.files, w.skipped, nil
}

type walk struct {
	root    string
	files   []string
	skipped []*Error
	// seen holds absolute paths, and found counts files even if seen before.
	seen  map[string]bool
	found int
}

func (w *walk) visit(ctx context.Context, path string, given bool) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	wanted := given || isDocument(path)
	info, err := os.Stat(path)
	switch {
	case err != nil && wanted:
		w.skipped = append(w.skipped, openError(path, err))
	case err != nil:
	case info.IsDir():
		return w.visitFolder(ctx, path)
	case given || wanted && info.Mode().IsRegular():
		w.found++
		if w.isNew(path) {
			w.files = append(w.files, path)
		}
		if len(w.files) > MaxFiles {
			return &Error{Path: w.root, Problem: TooManyFiles, Limit: MaxFiles}
		}
	}
	return nil
}

func (w *walk) visitFolder(ctx context.Context, folder string) error {
	// A link may lead back to a folder above it.
	if target, err := filepath.EvalSymlinks(folder); err == nil && !w.isNew(target) {
		if folder == w.root {
			w.found++
		}
		return nil
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		w.skipped = append(w.skipped, openError(folder, err))
	}
	var names []string
	for _, entry := range entries {
		if name := entry.Name(); !strings.HasPrefix(name, ".") && !strings.HasPrefix(name, "~$") && name != "__MACOSX" {
			names = append(names, name)
		}
	}
	sortAsPeopleCount(names)
	for _, name := range names {
		if err := w.visit(ctx, filepath.Join(folder, name), false); err != nil {
			return err
		}
	}
	return nil
}

func (w *walk) isNew(path string) bool {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	isNew := !w.seen[path]
	w.seen[path] = true
	return isNew
}

func isDocument(path string) bool {
	return slices.Contains(Extensions(), extension(path)) || slices.Contains(advisedExtensions, extension(path))
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// Load returns a file's bytes. A file past MaxFileSize is refused unread.
func Load(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, openError(path, err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, openError(path, err)
	}
	tooLarge := &Error{Path: path, Problem: TooLarge, Limit: MaxFileSize}
	if info.Size() > MaxFileSize {
		return nil, tooLarge
	}
	// A pipe has no size, so the limit is kept while reading too.
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(file, MaxFileSize+1)); err != nil {
		return nil, openError(path, err)
	}
	if data.Len() > MaxFileSize {
		return nil, tooLarge
	}
	return data.Bytes(), nil
}

func openError(path string, cause error) *Error {
	if errors.Is(cause, fs.ErrNotExist) {
		return &Error{Path: path, Problem: NotFound, Cause: cause}
	}
	return &Error{Path: path, Problem: Unreadable, Cause: cause}
}
