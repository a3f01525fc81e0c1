package workspace

import (
	"context"
	"slices"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/importers"
)

// preparedWords is the text as the present inputs cut it. It is made as soon as
// they change, so that the user can look at the words and Run has less to do.
type preparedWords struct {
	// latest stays on show while the next is made. fresh says that it, or err, is up to date.
	latest *prepare.Prepared
	err    error
	fresh  bool
}

// Prepared returns the latest prepared text, which is nil before the first, and
// the reason if the present settings can give none.
func (w *Workspace) Prepared() (*prepare.Prepared, error) { return w.words.latest, w.words.err }

// Preparer returns what segments queries and new text as the books were segmented.
func (w *Workspace) Preparer() *prepare.Preparer { return &w.preparer }

// EnsurePrepared starts to prepare the text if that was cancelled or never done.
func (w *Workspace) EnsurePrepared() {
	if !w.words.fresh && !w.busy(preparing) {
		w.prepare()
	}
}

// resume starts the preparer from the words that the project holds, so that a
// new stop word does not segment its books again.
func (w *Workspace) resume() {
	stored := w.project.StoredText()
	if results := w.project.Results; stored == nil && len(results) > 0 {
		stored = results[len(results)-1].Prepared
	}
	w.preparer.Resume(stored)
}

func (w *Workspace) prepare() {
	books, settings := w.project.Books(), w.project.WordSettings()
	w.cancelJobs(func(j *job) bool { return j.lane == preparing })
	w.words.fresh, w.words.err = false, nil
	if len(books) == 0 {
		w.words = preparedWords{fresh: true}
		return
	}
	// A result on the same text spares the work, and the memory for a second copy.
	if stored := w.project.StoredText(); stored != nil {
		w.words = preparedWords{latest: stored, fresh: true}
		return
	}
	settle := func(p *prepare.Prepared, err error) {
		w.words = preparedWords{latest: p, err: err, fresh: true}
		w.notify(Words)
	}
	w.start(locale.M("Preparing the words…"), &job{
		lane: preparing,
		work: func(ctx context.Context, report progress.Reporter) (func(), error) {
			p, err := w.preparer.Prepare(ctx, books, settings, report)
			return func() { settle(p, nil) }, err
		},
		failed: func(err error) { settle(nil, err) },
	})
}

func sameBooks(a, b []*importers.Book) bool { return slices.Equal(a, b) }
