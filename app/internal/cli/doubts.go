package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/app/internal/copies"
	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/importers"
)

// showEncodings tells how a file begins in each encoding that is not garbled, with the flag that chooses it.
func (c *console) showEncodings(path, flag string) {
	const shownCharacters = 30
	data, _ := importers.Load(path) // What it failed by has been told.
	previews := slices.DeleteFunc(importers.Previews(data), func(p importers.Preview) bool { return p.Garbled })
	if len(previews) == 0 {
		return
	}
	lines := []string{c.T("Choose the flag beside the opening that you can read:")}
	for _, preview := range previews {
		lines = append(lines, fmt.Sprintf("  %s %-13s %.*s", flag, preview.Encoding.Name, shownCharacters, preview.Text))
	}
	c.tell(strings.Join(lines, "\n"))
}

// mostPreviewed keeps a folder of doubtful files from filling the screen.
const mostPreviewed = 3

func (c *console) showEncodingsOfSkipped(skipped []error, flag string) {
	for _, failure := range skipped[:min(len(skipped), mostPreviewed)] {
		cause, ok := errors.AsType[*importers.Error](failure)
		if ok && cause.Problem == importers.UndetectedCoding {
			c.showEncodings(cause.Path, flag)
		}
	}
}

func (c *console) showEncodingsIfMisread(path string, warnings []importers.Warning, characters int, flag string) {
	if slices.ContainsFunc(warnings, func(w importers.Warning) bool { return explain.MayBeMisread(w, characters) }) {
		c.showEncodings(path, flag)
	}
}

func (c *console) warnOfCopies(texts []project.Text) error {
	found, err := copies.Find(c.ctx, project.Project{Texts: texts}.Books())
	for _, twice := range found {
		c.warn(c.Say(twice.Warning()))
	}
	return err
}

// readRestoring reads a text with the pieces brought back that were set aside for some reasons.
func readRestoring(ctx context.Context, file project.File, options importers.Options, reasons []importers.AsideReason) (project.Text, error) {
	text, err := project.ReadText(ctx, file, options)
	if err != nil {
		return text, err
	}
	for _, piece := range text.Book.SetAside {
		if slices.Contains(reasons, piece.Reason) {
			options.Restore = append(options.Restore, piece.ID)
		}
	}
	if len(options.Restore) == 0 {
		return text, nil
	}
	return project.ReadText(ctx, file, options)
}

func printAsides(w io.Writer, book *importers.Book) {
	for _, piece := range book.SetAside {
		if !piece.Restored {
			fmt.Fprintf(w, "%s\t%s\n", piece.Reason, strings.ReplaceAll(piece.Text, "\n", " "))
		}
	}
}
