package export

import (
	"context"

	"github.com/wenmai/wenmai/app/internal/copies"
	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/importers"
)

// textCautions tell what in the books would spoil every result, for whoever sees only the export.
func (s Study) textCautions() []string {
	const mostTold = 10
	var cautions []string
	for _, book := range s.Prepared.Books {
		for _, w := range book.Warnings {
			if w.Kind == importers.DamagedText && explain.MayBeMisread(w, book.Characters) {
				cautions = append(cautions, explain.Warning(s.Locale, book.Path, w))
			}
		}
		// A book that release 0.1.0 read has no warning of its own for this.
		if book.Language() == importers.Other {
			cautions = append(cautions, explain.Warning(s.Locale, book.Path, importers.Warning{Kind: importers.OtherLanguage}))
		}
	}
	found, _ := copies.Find(context.Background(), s.Prepared.Books) // It fails only by being cancelled.
	for _, twice := range found {
		cautions = append(cautions, s.Locale.Say(twice.Warning()))
	}
	if len(cautions) > mostTold {
		return append(cautions[:mostTold], s.Locale.T("…and %d more", len(cautions)-mostTold))
	}
	return cautions
}
