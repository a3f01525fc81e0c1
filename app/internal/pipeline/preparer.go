package pipeline

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/importers/lexicon"
	"github.com/wenmai/wenmai/importers/segment"
)

// Preparer makes Prepareds, and keeps each book's words between calls, so that
// only a book that changed is segmented again. The zero value is ready, and
// may be used from several goroutines.
type Preparer struct {
	segmenter segment.Segmenter
	// stages are those of the last call.
	stages atomic.Pointer[[]stage]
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

// Prepare makes books ready for modelling. The result is the same whatever was prepared before.
func (r *Preparer) Prepare(ctx context.Context, books []*importers.Book, settings WordSettings, report Reporter) (*Prepared, error) {
	p := &Prepared{Settings: settings.normal(), Books: slices.Clone(books)}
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
func (r *Preparer) cut(ctx context.Context, p *Prepared, volumes [][]string, report Reporter) error {
	var known []stage
	if last := r.stages.Load(); last != nil {
		known = *last
	}
	stages, done := make([]stage, len(volumes)), progressOf(volumes, report)
	for i, texts := range volumes {
		stages[i] = stage{texts: texts, segmented: p.Settings.Segmented}
		if old := slices.IndexFunc(known, stages[i].sameSource); old >= 0 {
			stages[i] = known[old]
		}
	}
	// What is finished is kept even if the call is cancelled.
	defer r.stages.Store(&stages)
	err := eachStage(ctx, stages, func(ctx context.Context, s *stage) (err error) {
		switch {
		case s.found != nil:
			done(totalSize(s.texts))
		case s.segmented:
			s.found, err = lexicon.Segmented(ctx, s.texts)
		default:
			done(0)
			s.found, err = lexicon.Discover(ctx, &r.segmenter, s.texts, done)
		}
		return err
	})
	if err != nil {
		return err
	}
	found := make([]*lexicon.Volume, len(stages))
	for i, s := range stages {
		found[i] = s.found
	}
	whole := p.Settings.wholeWords(found)
	err = eachStage(ctx, stages, func(ctx context.Context, s *stage) (err error) {
		if wanted := p.Settings.amendments(s.found, whole); s.amended == nil || !wanted.Equal(s.amendments) {
			s.amendments = wanted
			s.amended, err = s.found.Amend(ctx, &r.segmenter, s.texts, wanted)
		}
		return err
	})
	for _, s := range stages {
		p.Volumes = append(p.Volumes, s.amended)
	}
	return err
}

func (s *stage) sameSource(other stage) bool {
	return s.segmented == other.segmented && slices.Equal(s.texts, other.texts)
}

// eachStage works on a few volumes at once: more would cost memory and gain little.
func eachStage(ctx context.Context, stages []stage, work func(context.Context, *stage) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(min(3, runtime.GOMAXPROCS(0)))
	for i := range stages {
		group.Go(func() (err error) {
			defer func() {
				if failure := recover(); failure != nil {
					err = fmt.Errorf("cutting the text into words: %v\n%s", failure, debug.Stack())
				}
			}()
			if err := ctx.Err(); err != nil {
				return err
			}
			return work(ctx, &stages[i])
		})
	}
	return group.Wait()
}

// wholeWords returns the user's dictionary, and the names that they gave which
// are not words of the volumes already. Marking a word as a name cuts nothing again.
func (s WordSettings) wholeWords(volumes []*lexicon.Volume) []lexicon.WholeWord {
	var whole []lexicon.WholeWord
	for _, entry := range s.Dictionary {
		whole = append(whole, lexicon.WholeWord{Word: entry.Word, Class: segment.ClassOfTag(strings.ToLower(entry.Tag))})
	}
	missing := s.keySet(s.Choices.names())
	for _, v := range volumes {
		for i := 0; i < len(v.Forms) && len(missing) > 0; i++ {
			if v.Forms[i].Kind != lexicon.NewWord || !s.NoNewWords {
				delete(missing, s.lowered(v.Forms[i].Word))
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(missing)) {
		whole = append(whole, lexicon.WholeWord{Word: name, Class: segment.Person})
	}
	return whole
}

// amendments returns the settings that change how one volume is cut.
func (s WordSettings) amendments(v *lexicon.Volume, whole []lexicon.WholeWord) lexicon.Amendments {
	if s.Segmented {
		return lexicon.Amendments{}
	}
	a := lexicon.Amendments{Whole: whole, AllApart: s.NoNewWords}
	if rejected := s.keySet(s.Choices.Words(RejectWord)); len(rejected) > 0 {
		for _, form := range v.Forms {
			if form.Kind != lexicon.Ordinary && rejected[s.lowered(form.Word)] {
				a.Apart = append(a.Apart, form.Word)
			}
		}
	}
	return a
}

// progressOf returns a function that reports so many more bytes as segmented.
func progressOf(volumes [][]string, report Reporter) func(bytes int) {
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
