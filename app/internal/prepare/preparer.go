package prepare

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/memory"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/importers/lexicon"
	"github.com/wenmai/wenmai/importers/segment"
	"github.com/wenmai/wenmai/internal/parallel"
)

// Preparer makes Prepareds, and keeps each book's words between calls, so that
// only a book that changed is segmented again. The zero value is ready, and
// may be used from several goroutines.
type Preparer struct {
	segmenter segment.Segmenter
	// stages are those of the last call.
	stages atomic.Pointer[keptStages]
}

type keptStages struct {
	all []stage
	// resumed are the settings of the Prepared that the stages came from, if Resume made them.
	resumed *Settings
}

// stage is one volume as discovered, and as the user amended it.
type stage struct {
	texts          []string
	segmented      bool
	found, amended *lexicon.Volume
	amendments     lexicon.Amendments
}

// Warm starts to load the Chinese dictionary, and returns at once. Call it
// before reading files, unless they are segmented already.
func (r *Preparer) Warm() { r.segmenter.Warm() }

// Close frees the dictionary, over 100 MB. The Preparer keeps its stages and
// can still be used: it loads the dictionary again if it must.
func (r *Preparer) Close() { r.segmenter.Close() }

// Resume drops the kept stages for those of a text that was stored, or of none if
// it is nil, so that a new stop word does not segment its books again.
func (r *Preparer) Resume(p *Prepared) {
	kept := &keptStages{}
	defer r.stages.Store(kept)
	if p == nil {
		return
	}
	volumes := begin(p.Books, p.Settings).gather()
	if !slices.EqualFunc(volumes, p.Volumes, func(texts []string, v *lexicon.Volume) bool { return len(texts) == len(v.Tokens) }) {
		return
	}
	kept.resumed = &p.Settings
	for i, texts := range volumes {
		s := stage{texts: texts, segmented: p.Settings.Segmented, amended: p.Volumes[i]}
		// A project holds only the amended volume, which may be the discovered one too.
		if p.Settings.amendsAlike(Settings{}) {
			s.found = s.amended
		}
		kept.all = append(kept.all, s)
	}
}

// Prepare makes books ready for modelling. The result is the same whatever was prepared before.
func (r *Preparer) Prepare(ctx context.Context, books []*importers.Book, settings Settings, report progress.Reporter) (*Prepared, error) {
	p := begin(books, settings.normal())
	if err := p.Settings.check(); err != nil {
		return nil, err
	}
	if err := r.cut(ctx, p, p.gather(), report); err != nil {
		return nil, explainCutting(err)
	}
	report.Step(locale.M("Choosing words"), 0, 0)
	if err := p.cutPassages(ctx); err != nil {
		return nil, err
	}
	if err := p.chooseWords(ctx); err != nil {
		return nil, err
	}
	return p, nil
}

// cut fills in p.Volumes, given each one's texts.
func (r *Preparer) cut(ctx context.Context, p *Prepared, volumes [][]string, report progress.Reporter) error {
	last := r.stages.Load()
	known := cmp.Or(last, &keptStages{})
	stages, done := make([]stage, len(volumes)), progressOf(volumes, report)
	for i, texts := range volumes {
		stages[i] = stage{texts: texts, segmented: p.Settings.Segmented}
		if old := slices.IndexFunc(known.all, stages[i].sameSource); old >= 0 {
			stages[i] = known.all[old]
		}
	}
	if known.resumed != nil && known.resumed.amendsAlike(p.Settings) && slices.EqualFunc(stages, known.all, stage.sameSource) {
		p.Volumes = amendedVolumes(stages)
		return nil
	}
	if err := discoveryCost(stages).Check(); err != nil {
		return err
	}
	// What is finished is kept even if the call is cancelled, unless Resume came meanwhile.
	defer r.stages.CompareAndSwap(last, &keptStages{all: stages})
	err := eachStage(ctx, stages, func(ctx context.Context, s *stage) (err error) {
		switch {
		case s.found != nil:
			done(totalSize(s.texts))
			return nil
		case s.segmented:
			s.found, err = lexicon.Segmented(ctx, s.texts)
		default:
			done(0)
			s.found, err = lexicon.Discover(ctx, &r.segmenter, s.texts, done)
		}
		s.amended = nil
		return err
	})
	if err != nil {
		return err
	}
	found := make([]*lexicon.Volume, len(stages))
	for i, s := range stages {
		found[i] = s.found
	}
	whole := p.wholeWords(found)
	local := p.localAmendments(found)
	err = eachStage(ctx, stages, func(ctx context.Context, s *stage) (err error) {
		wanted := p.amendments(s.found, whole)
		wanted.Local = local[s.found]
		if s.amended == nil || !wanted.Equal(s.amendments) {
			s.amendments = wanted
			s.amended, err = s.found.Amend(ctx, &r.segmenter, s.texts, wanted)
		}
		return err
	})
	p.Volumes = amendedVolumes(stages)
	return err
}

func amendedVolumes(stages []stage) (volumes []*lexicon.Volume) {
	for _, s := range stages {
		volumes = append(volumes, s.amended)
	}
	return volumes
}

func (s stage) sameSource(other stage) bool {
	return s.segmented == other.segmented && slices.Equal(s.texts, other.texts)
}

// eachStage works on a few volumes at once: more would cost memory and gain little.
func eachStage(ctx context.Context, stages []stage, work func(context.Context, *stage) error) error {
	const mostAtOnce = 3
	return parallel.Each(ctx, len(stages), min(mostAtOnce, runtime.GOMAXPROCS(0)), func(ctx context.Context, i int) error {
		return work(ctx, &stages[i])
	})
}

// progressOf returns a function that reports so many more bytes as segmented.
func progressOf(volumes [][]string, report progress.Reporter) func(bytes int) {
	total := 0
	for _, texts := range volumes {
		total += totalSize(texts)
	}
	var done atomic.Int64
	return func(bytes int) {
		report.Step(locale.M("Finding words and characters"), int(done.Add(int64(bytes))), total)
	}
}

func totalSize(texts []string) (bytes int) {
	for _, text := range texts {
		bytes += len(text)
	}
	return bytes
}

func explainCutting(err error) error {
	if unpack, ok := errors.AsType[*segment.UnpackError](err); ok {
		return locale.E("The Chinese dictionary could not be unpacked to %s. Free some disk space, or allow writing to one of these folders, and try again.",
			strings.Join(unpack.Folders, ", ")).Because(err)
	}
	if errors.Is(err, lexicon.ErrTooManyWords) {
		return locale.E("The text has over 16 million different words, which is more than Wenmai can hold. Check that it is prose, or use a part of it.").Because(err)
	}
	return err
}

// discoveryCost returns the memory that the stages not yet segmented will keep.
func discoveryCost(stages []stage) (c memory.Cost) {
	const bytesPerTextByte = 2
	for _, s := range stages {
		if s.found == nil {
			c.Bytes += bytesPerTextByte * int64(totalSize(s.texts))
		}
	}
	return c
}
