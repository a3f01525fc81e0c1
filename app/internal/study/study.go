// Package study is the contract between the analyses and what shows them: what
// an analysis is given, what it declares, and what it returns.
package study

import (
	"github.com/wenmai/wenmai/app/internal/annotation"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/views"
	"github.com/wenmai/wenmai/importers"
)

// Study is all that an analysis may look at. It is a snapshot, which any goroutine may read.
type Study struct {
	// Prepared is the text as it stands. The Run, which may be nil, keeps the one that it was fitted on.
	Prepared *prepare.Prepared
	Run      *topics.Run
	// Records are the requests that were made of the text and of this run.
	Records     Records
	Annotations []annotation.Annotation
	Locale      locale.Locale
	Large       Large
	// Sources, which may be nil, finds the file of one of the books. Read it through SourceOf.
	Sources func(*importers.Book) Source
}

// Large picks the tables that are written only on request.
type Large struct{ Tokens, WordDocument, Quantities bool }

// TextView returns the text in the study's language.
func (s Study) TextView() views.TextView { return views.OfText(s.Prepared.Text, s.Locale) }

// RunView returns the run in the study's language.
func (s Study) RunView() views.RunView { return views.OfRun(s.Run, s.Locale) }

// Has reports whether an analysis is a part of the study.
func (s Study) Has(a Analysis) bool {
	_, asked := s.Records.Of(a.ID)
	return (a.Needs == NeedsText || s.Run != nil) && (asked || !a.OnRequest)
}
