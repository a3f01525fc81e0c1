package project

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"time"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/safefile"
	"github.com/wenmai/wenmai/assets"
)

// format is the newest format that is read, and the one that is written.
const format = 2

const manifestName = "wenmai.json"

// The kinds of file that share the format.
const (
	projectKind = "project"
	sweepKind   = "sweep"
	fitKind     = "fit"
)

// Parts are saved uncompressed, but someone may zip them up again. A file may
// unpack to so many times its size and a little more; beyond that it is a bomb.
const (
	mostUnpacking = 20
	spareBytes    = 1 << 20
)

// header says what a file is. It stands in the manifest of every format.
type header struct {
	kind, version string
	format        int
}

func headerFields(o object, h *header) {
	o.value("kind", &h.kind)
	o.value("format", &h.format)
	o.value("saved_by", &h.version)
}

// archive is a zip that is being saved or loaded. After its first failure, it does nothing.
type archive struct {
	ctx    context.Context
	report progress.Reporter
	err    error
	// format is that of the file.
	format int
	// root is the manifest, and pools are its lists of things that several others may share.
	root  object
	pools map[string]*pool
	// texts has the part of each text when saving, and the text of each part when loading.
	texts map[string]string
	// sourceParts and sources do the same for the bytes of a file, which its works share.
	sourceParts map[*byte]string
	sources     map[string][]byte

	writer *zip.Writer
	saved  int

	parts map[string]*zip.File
	// loaded counts the bytes unpacked from a file of that size.
	loaded, size int64
}

func newArchive(ctx context.Context, report progress.Reporter) *archive {
	return &archive{
		ctx: ctx, report: report, format: format, pools: map[string]*pool{},
		texts: map[string]string{}, sourceParts: map[*byte]string{}, sources: map[string][]byte{},
	}
}

func (a *archive) saving() bool { return a.writer != nil }

func (a *archive) fail(err error) {
	if a.err == nil {
		a.err = err
	}
}

func save(ctx context.Context, path, kind string, report progress.Reporter, fields func(object)) error {
	report.Step(locale.M("Saving the project…"), 0, 0)
	return safefile.Write(ctx, path, func(w io.Writer) error {
		a := newArchive(ctx, report)
		a.writer = zip.NewWriter(w)
		a.root = a.newObject()
		headerFields(a.root, &header{kind, assets.Version, format})
		fields(a.root)
		for name, pool := range a.pools {
			a.root.out[name] = pool.out
		}
		a.savePart(manifestName, func(w io.Writer) error {
			encoder := json.NewEncoder(w)
			encoder.SetEscapeHTML(false)
			return encoder.Encode(a.root.out)
		})
		a.fail(a.writer.Close())
		return a.err
	})
}

// savePart adds a part. Compressing it would take many times as long as writing it.
func (a *archive) savePart(name string, write func(io.Writer) error) {
	if a.err != nil {
		return
	}
	// With a fixed date, the same work gives the same bytes.
	date := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	w, err := a.writer.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store, Modified: date})
	if err == nil {
		err = write(w)
	}
	a.fail(err)
}

// newPart saves a part under the next number, and returns its name.
func (a *archive) newPart(folder, extension string, write func(io.Writer) error) string {
	a.saved++
	name := fmt.Sprintf("%s/%d.%s", folder, a.saved, extension)
	a.savePart(name, write)
	return name
}

// loadPart has read take all of a part's bytes, and then tests their checksum.
func (a *archive) loadPart(name string, read func(r io.Reader, size int) error) {
	a.fail(a.ctx.Err())
	if a.err != nil {
		return
	}
	part := a.parts[name]
	if part == nil {
		a.fail(fmt.Errorf("the part %q is missing", name))
		return
	}
	if part.UncompressedSize64 > uint64(mostUnpacking*a.size+spareBytes-a.loaded) {
		a.fail(fmt.Errorf("the part %q unpacks to too much", name))
		return
	}
	a.report.Step(locale.M("Opening the project…"), int(min(a.loaded, a.size)), int(a.size))
	a.loaded += int64(part.UncompressedSize64)
	r, err := part.Open()
	if err != nil {
		a.fail(err)
		return
	}
	defer r.Close()
	a.fail(read(patientReader{a.ctx, r}, int(part.UncompressedSize64)))
	if _, err := io.Copy(io.Discard, r); err != nil {
		a.fail(err)
	}
}

// patientReader reads a little at a time, so as to stop at a cancellation.
type patientReader struct {
	ctx  context.Context
	from io.Reader
}

func (r patientReader) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.from.Read(p[:min(len(p), 1<<20)])
}

// load reads a file's fields, and has check see that they agree with each other.
func load(ctx context.Context, path, kind string, report progress.Reporter, fields func(object), check func(*checker) error) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = damaged(path, fmt.Errorf("%v", value))
		}
		if err != nil && ctx.Err() != nil {
			err = ctx.Err()
		}
	}()
	// Opening a pipe or a device could wait for ever.
	info, err := os.Stat(path)
	if err != nil {
		return unreadable(path, err)
	} else if !info.Mode().IsRegular() {
		return notAProject(path)
	}
	file, err := os.Open(path)
	if err != nil {
		return unreadable(path, err)
	}
	defer file.Close()
	info, err = file.Stat()
	if err != nil {
		return unreadable(path, err)
	}

	a := newArchive(ctx, report)
	a.size = info.Size()
	if err := a.loadManifest(file, path, kind); err != nil {
		return err
	}
	fields(a.root)
	if a.err == nil {
		a.fail(check(newChecker(ctx, a.format)))
	}
	if a.err != nil {
		return damaged(path, a.err)
	}
	return nil
}

func (a *archive) loadManifest(file *os.File, path, kind string) error {
	zipped, err := zip.NewReader(file, a.size)
	if err != nil {
		const zipMark = "PK\x03\x04"
		start := make([]byte, len(zipMark))
		if n, _ := file.ReadAt(start, 0); !strings.HasPrefix(zipMark, string(start[:n])) {
			return notAProject(path)
		}
		return damaged(path, err)
	}
	a.parts = map[string]*zip.File{}
	for _, part := range zipped.File {
		a.parts[part.Name] = part
	}
	if a.parts[manifestName] == nil {
		return notAProject(path)
	}
	a.root = a.loadObject(a.loadBytes(manifestName))
	var h header
	headerFields(a.root, &h)
	a.format = h.format
	switch {
	case h.format > format:
		return locale.E("“%s” was saved by a newer Wenmai (%s), and this one (%s) cannot read it. Install the newer version. The file has not been changed.",
			path, h.version, assets.Version)
	case a.err != nil:
		return damaged(path, a.err)
	case h.kind == sweepKind && kind == projectKind, h.kind == fitKind && kind == projectKind:
		return locale.E("“%s” is a piece of a sweep, not a project. Make the project with “wenmai-cli sweep collect”.", path)
	case h.kind != kind || h.format < 1:
		return notAProject(path)
	}
	return nil
}

func unreadable(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return locale.E("The project “%s” was not found. It may have been moved, renamed or deleted.", path).Because(err)
	}
	return locale.E("The project “%s” cannot be opened. Check that you may read it, and that no other program holds it.", path).Because(err)
}

func notAProject(path string) error {
	return locale.E("“%s” is not a Wenmai project, or is too damaged to be recognised. Choose a .wenmai file that Wenmai saved. The file has not been changed.", path)
}

func damaged(path string, err error) error {
	return locale.E("“%s” is damaged and cannot be opened. If it was copied or downloaded, fetch it again; otherwise use an earlier copy. The file has not been changed.", path).Because(err)
}
