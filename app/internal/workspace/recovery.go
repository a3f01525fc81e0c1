package workspace

import (
	"context"
	"crypto/rand"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/project"
)

// recoveryDelay is the least time from a change to its recovery copy. A large
// project waits longer, so that copying takes a tenth of the time at most.
const recoveryDelay = 2 * time.Second

// recovery keeps a copy of unsaved work. Each window has a folder of its own,
// and holds a lock in it that the system frees when the program dies.
type recovery struct {
	folder recoveryFolder
	lock   *flock.Flock
	timer  *time.Timer
	delay  time.Duration
}

type recoveryFolder string

func (f recoveryFolder) copy() string { return filepath.Join(string(f), "unsaved"+project.Extension) }

// origin names a file that holds the path of the project that was being changed.
func (f recoveryFolder) origin() string { return filepath.Join(string(f), "origin") }

func (f recoveryFolder) lock() *flock.Flock { return flock.New(filepath.Join(string(f), "lock")) }

func newRecovery(home string) recovery {
	folder := recoveryFolder(filepath.Join(home, "recovery", rand.Text()))
	r := recovery{folder: folder, lock: folder.lock(), delay: recoveryDelay}
	err := os.MkdirAll(string(folder), 0o700)
	if err == nil {
		err = r.lock.Lock()
	}
	if err != nil {
		log.Printf("unsaved work will not be recoverable: %v", err)
	}
	return r
}

func (f recoveryFolder) write(ctx context.Context, p project.Project, origin string) error {
	if err := project.Save(ctx, f.copy(), p, nil); err != nil {
		return err
	}
	return os.WriteFile(f.origin(), []byte(origin), 0o600)
}

func (w *Workspace) planRecoveryCopy() {
	if r := &w.recovery; r.timer == nil {
		r.timer = time.AfterFunc(r.delay, func() { w.post(w.copyForRecovery) })
	}
}

func (w *Workspace) copyForRecovery() {
	w.recovery.timer = nil
	if !w.Unsaved() {
		w.dropRecoveryCopy()
		return
	}
	p, origin, folder := w.project, w.path, w.recovery.folder
	w.start(locale.Message{}, &job{lane: recovering, quiet: true, work: func(ctx context.Context, _ progress.Reporter) (func(), error) {
		began := time.Now()
		err := folder.write(ctx, p, origin)
		delay := max(recoveryDelay, 10*time.Since(began))
		return func() { w.recovery.delay = delay }, err
	}})
}

// dropRecoveryCopy removes the copy, after any that is being written.
func (w *Workspace) dropRecoveryCopy() {
	w.cancelJobs(func(j *job) bool { return j.lane == recovering })
	path := w.recovery.folder.copy()
	w.start(locale.Message{}, &job{lane: recovering, quiet: true, work: func(context.Context, progress.Reporter) (func(), error) {
		return nil, os.RemoveAll(path)
	}})
}

func (w *Workspace) closeRecovery() {
	r := &w.recovery
	if r.timer != nil {
		r.timer.Stop()
	}
	if w.Unsaved() {
		if err := r.folder.write(context.Background(), w.project, w.path); err != nil {
			log.Print(err)
		}
	}
	_ = r.lock.Close()
	if !w.Unsaved() {
		_ = os.RemoveAll(string(r.folder))
	}
}

// Lost is unsaved work that a crash or a kill left behind.
type Lost struct {
	// Origin is the project's file, or "" if it never had one.
	Origin string
	Time   time.Time
	folder recoveryFolder
}

// LostWork lists what can be recovered, the latest first.
func (w *Workspace) LostWork() []Lost {
	parent := filepath.Dir(string(w.recovery.folder))
	entries, _ := os.ReadDir(parent)
	var all []Lost
	for _, entry := range slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return !e.IsDir() }) {
		folder := recoveryFolder(filepath.Join(parent, entry.Name()))
		lock := folder.lock()
		if free, _ := lock.TryLock(); !free {
			continue
		}
		_ = lock.Close()
		info, err := os.Stat(folder.copy())
		if err != nil {
			Lost{folder: folder}.Discard()
			continue
		}
		origin, _ := os.ReadFile(folder.origin())
		all = append(all, Lost{Origin: strings.TrimSpace(string(origin)), Time: info.ModTime(), folder: folder})
	}
	slices.SortFunc(all, func(a, b Lost) int { return b.Time.Compare(a.Time) })
	return all
}

// Discard deletes the lost work for good.
func (l Lost) Discard() { _ = os.RemoveAll(string(l.folder)) }

// Recover opens lost work in place of the open project, as not yet saved.
func (w *Workspace) Recover(lost Lost) {
	w.open(lost.folder.copy(), func(p project.Project) {
		w.replace(p, lost.Origin)
		w.revision++
		w.notify(File)
		// The old copy goes only once this window has its own.
		folder := w.recovery.folder
		w.start(locale.Message{}, &job{lane: recovering, quiet: true, work: func(ctx context.Context, _ progress.Reporter) (func(), error) {
			err := folder.write(ctx, p, lost.Origin)
			if err == nil || ctx.Err() != nil {
				lost.Discard()
			}
			return nil, err
		}})
	})
}
