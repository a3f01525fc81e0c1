package pipeline

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"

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
	// stages are those of the last call, or of as much of it as was finished.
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
	var known, stages []stage
	if last := r.stages.Load(); last != nil {
		known = *last
	}
	done := progressOf(volumes, report)
	for _, texts := range volumes {
		s := stage{texts: texts, segmented: p.Settings.Segmented}
		var err error
		switch i := slices.IndexFunc(known, s.sameSource); {
		case i >= 0:
			s = known[i]
			done(totalSize(texts))
		case s.segmented:
			s.found, err = lexicon.Segmented(ctx, texts)
		default:
			done(0)
			s.found, err = lexicon.Discover(ctx, &r.segmenter, texts, done)
		}
		if err == nil {
			err = s.amend(ctx, &r.segmenter, p.Settings)
		}
		if err != nil {
			stages = append(stages, slices.DeleteFunc(slices.Clone(known), func(old stage) bool {
				return slices.ContainsFunc(stages, old.sameSource)
			})...)
			r.stages.Store(&stages)
			return err
		}
		stages, p.Volumes = append(stages, s), append(p.Volumes, s.amended)
	}
	r.stages.Store(&stages)
	return nil
}

func (s *stage) sameSource(other stage) bool {
	return s.segmented == other.segmented && slices.Equal(s.texts, other.texts)
}

func (s *stage) amend(ctx context.Context, segmenter *segment.Segmenter, settings WordSettings) (err error) {
	wanted := settings.amendments(s.found)
	if s.amended == nil || !wanted.Equal(s.amendments) {
		s.amendments = wanted
		s.amended, err = s.found.Amend(ctx, segmenter, s.texts, wanted)
	}
	return err
}

// amendments returns the settings that change how a volume is cut. Marking one
// of its words as a name is not among them.
func (s WordSettings) amendments(v *lexicon.Volume) lexicon.Amendments {
	if s.Segmented {
		return lexicon.Amendments{}
	}
	a := lexicon.Amendments{Apart: s.Choices.Words(RejectWord), AllApart: s.NoNewWords}
	for _, entry := range s.Dictionary {
		a.Whole = append(a.Whole, lexicon.WholeWord{Word: entry.Word, Class: segment.ClassOfTag(strings.ToLower(entry.Tag))})
	}
	for _, name := range s.Choices.names() {
		folded := segment.Fold(name)
		if !slices.ContainsFunc(v.Forms, func(f lexicon.Form) bool {
			return strings.EqualFold(f.Word, folded) && (f.Kind != lexicon.NewWord || !s.NoNewWords)
		}) {
			a.Whole = append(a.Whole, lexicon.WholeWord{Word: name, Class: segment.Person})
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

// A book of ownVolume bytes is enough to find a cast in; shorter ones, such as
// a folder of chapters, are read together. maxVolume bounds the memory of discovery.
const (
	ownVolume = 120 << 10
	maxVolume = 8 << 20
)

// gather fills in p.Chapters, and returns the texts of each volume.
func (p *Prepared) gather() [][]string {
	var volumes [][]string
	var sizes []int
	pool := -1
	for b, book := range p.Books {
		own := -1
		volume := &own
		if len(book.Text) < ownVolume || p.Settings.Segmented {
			volume = &pool
		}
		for i, section := range book.Sections {
			if section.LeftOut {
				continue
			}
			if *volume < 0 || sizes[*volume] > maxVolume {
				*volume, volumes, sizes = len(volumes), append(volumes, nil), append(sizes, 0)
			}
			text := book.Text[p.Settings.startOf(section):section.End]
			p.Chapters = append(p.Chapters, Chapter{Book: b, Section: i, Volume: *volume, Text: len(volumes[*volume])})
			volumes[*volume] = append(volumes[*volume], text)
			sizes[*volume] += len(text)
		}
	}
	return volumes
}

// startOf returns where a section's analysed text begins. A heading counts only where every line does.
func (s WordSettings) startOf(section importers.Section) int {
	if s.Split == ByLine || s.Segmented {
		return section.Start
	}
	return section.Body
}
