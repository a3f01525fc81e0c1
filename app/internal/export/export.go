// Package export writes a run to files: a workbook, a report, figures and
// tables. What they show comes from findings, as on the screen, and every file
// is written whole or not at all.
package export

import (
	"context"
	"io"
	"path/filepath"
	"strings"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/safefile"
)

// Study is what is exported.
type Study struct {
	Run *pipeline.Run
	// Project gives the passages that the user kept. It may be empty.
	Project project.Project
	Locale  locale.Locale
	Large   Large
	// Extra are tables that are no part of the run, such as the results of a search.
	Extra []findings.Table
}

// Large picks the tables that are written only on request.
type Large struct{ Tokens, WordDocument, Quantities bool }

func (s Study) view() findings.View { return findings.Of(s.Run, s.Locale) }

// title names the study by its books.
func (s Study) title() string {
	books := s.Run.Prepared.Books
	if len(books) == 1 {
		return s.Locale.T("The topics of %s", books[0].Title)
	}
	return s.Locale.T("The topics of %d books", len(books))
}

// Write writes a workbook (.xlsx), a report (.html) or a plain report (.txt), as path ends.
func Write(ctx context.Context, path string, s Study, report pipeline.Reporter) error {
	write, ok := map[string]func(context.Context, io.Writer, Study, pipeline.Reporter) error{
		".xlsx": writeWorkbook, ".html": writeReport, ".txt": writePlainReport,
	}[extension(path)]
	if !ok {
		return unknownFormat(path, ".xlsx .html .txt")
	}
	return safefile.Write(ctx, path, func(w io.Writer) error { return write(ctx, w, s, report) })
}

// Table writes one table as .csv or .xlsx, as path ends.
func Table(ctx context.Context, path string, t findings.Table) error {
	// The language is only that of the notes on a table past Excel's limits.
	return writeTable(ctx, path, locale.System(), tableOf(t))
}

func writeTable(ctx context.Context, path string, l locale.Locale, t table) error {
	switch extension(path) {
	case ".csv":
		return safefile.Write(ctx, path, func(w io.Writer) error { return writeCSV(w, t) })
	case ".xlsx":
		return safefile.Write(ctx, path, func(w io.Writer) error {
			b := newBook(l, excelLimits)
			defer b.Close()
			for _, sheet := range b.plan(t) {
				if err := b.writeSheet(ctx, sheet, func(int) {}); err != nil {
					return err
				}
			}
			return b.save(w)
		})
	}
	return unknownFormat(path, ".csv .xlsx")
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

func unknownFormat(path, known string) error {
	return locale.E("The name “%s” does not say what to write. End it in one of: %s.", path, known)
}
