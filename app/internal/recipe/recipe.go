// Package recipe writes down all that decides a run, as text that a person can
// read and print in an appendix, and reads such a text back.
package recipe

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/study"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/assets"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/internal/parallel"
)

// Recipe is all that decides a run, but for the files themselves.
type Recipe struct {
	// Version is that of the program that made the run.
	Version string
	Texts   []Text
	Words   prepare.Settings
	Model   topics.Settings
	// Result is the run's Fingerprint.
	Result string
}

// Text is how one book was read.
type Text struct {
	// File is a name with no folder, and Checksum is that of the text as it was read.
	File, Checksum string
	importers.Options
	// EditedSections replace those that they overlap.
	EditedSections []importers.Section
}

// Of returns the recipe of a study's run. It reads the books again, to find what the user has
// edited. repeatable is false where another version made the run, or a book no longer reads as it did.
func Of(ctx context.Context, s study.Study) (r Recipe, repeatable bool, err error) {
	run := s.Run
	r = Recipe{
		Version: cmp.Or(run.Version, assets.Version), Texts: make([]Text, len(run.Prepared.Books)),
		Words: run.Prepared.Settings, Model: run.ExplicitSettings(), Result: Fingerprint(run),
	}
	r.Words.StopLists = run.Prepared.StopListsInText()
	readsAgain := make([]bool, len(r.Texts))
	err = parallel.Each(ctx, len(r.Texts), parallel.AllCores, func(ctx context.Context, b int) error {
		book := run.Prepared.Books[b]
		r.Texts[b], readsAgain[b] = textOf(ctx, book, s.SourceOf(book), r.Words.Verbatim())
		return ctx.Err()
	})
	return r, r.Version == assets.Version && !slices.Contains(readsAgain, false), err
}

func textOf(ctx context.Context, book *importers.Book, source study.Source, verbatim bool) (t Text, readsAgain bool) {
	// The path may be that of another system.
	t = Text{File: book.Path[strings.LastIndexAny(book.Path, `/\`)+1:], Checksum: checksum(book.Text), Options: source.Options}
	t.Verbatim = verbatim
	if source.Data == nil {
		return t, true
	}
	for _, options := range []importers.Options{t.Options, earlierOptions(book, t.Options)} {
		asRead, err := importers.Read(ctx, book.Path, source.Data, options)
		if err != nil || asRead.Text != book.Text {
			continue
		}
		unedited := map[extent]bool{}
		for _, section := range asRead.Sections {
			unedited[extentOf(section)] = true
		}
		t.Options = options
		t.EditedSections = slices.DeleteFunc(slices.Clone(book.Sections), func(s importers.Section) bool { return unedited[extentOf(s)] })
		return t, true
	}
	return t, false
}

// earlierOptions is for a file that has been read otherwise since the run. Its book tells most of how it was read then.
func earlierOptions(book *importers.Book, options importers.Options) importers.Options {
	options.Encoding, options.Restore = book.Encoding, nil
	for _, aside := range book.SetAside {
		if aside.Restored {
			options.Restore = append(options.Restore, aside.ID)
		}
	}
	return options
}

// extent is what of a section a fit depends on.
type extent struct {
	kind             importers.SectionKind
	start, body, end int
	leftOut          bool
	work             string
}

func extentOf(s importers.Section) extent {
	return extent{s.Kind, s.Start, s.Body, s.End, s.LeftOut, s.Groups[importers.WorkGroup]}
}

// checksum is the start of a SHA-256, which is enough to tell editions apart and short enough to print.
func checksum(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

// Fingerprint stands for a run's topics: the ten top words of each, and its share to a hundredth of a percent.
func Fingerprint(run *topics.Run) string {
	var all strings.Builder
	for k := range run.Topics() {
		fmt.Fprintf(&all, "%.4f %q\n", run.Model.Shares[k], run.TopTexts(k, 10))
	}
	return checksum(all.String())
}

// Is reports whether a book, as it was read, is this text.
func (t Text) Is(book *importers.Book) bool { return checksum(book.Text) == t.Checksum }

// Edited returns the book with the user's sections in place of those that they overlap.
func (t Text) Edited(asRead *importers.Book) (*importers.Book, error) {
	if len(t.EditedSections) == 0 {
		return asRead, nil
	}
	sections := slices.DeleteFunc(slices.Clone(asRead.Sections), func(old importers.Section) bool {
		return slices.ContainsFunc(t.EditedSections, func(s importers.Section) bool { return s.Start < old.End && old.Start < s.End })
	})
	sections = append(sections, t.EditedSections...)
	slices.SortStableFunc(sections, func(a, b importers.Section) int { return cmp.Compare(a.Start, b.Start) })
	book, err := asRead.WithSections(sections)
	if err != nil {
		return nil, locale.E("The appendix has chapters that do not fit “%s”. Copy the appendix again.", t.File).Because(err)
	}
	return book, nil
}
