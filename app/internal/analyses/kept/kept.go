// Package kept lists the passages that the user kept while reading.
package kept

import (
	"context"
	"strings"

	"github.com/wenmai/wenmai/app/internal/annotation"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/study"
)

// Analysis is the folder's entry in the list of analyses.
var Analysis = study.Analysis{
	ID: "kept", Title: locale.M("Kept passages"), Needs: study.NeedsText,
	Find: func(_ context.Context, s study.Study, _ study.Parameters, _ progress.Reporter) (study.Result, error) {
		r := result{l: s.Locale}
		for _, a := range s.Annotations {
			if a.Kept() {
				r.kept = append(r.kept, a)
			}
		}
		return r, nil
	},
}

type result struct {
	l    locale.Locale
	kept []annotation.Annotation
}

func (r result) Tables() []present.Table {
	l, kept := r.l, r.kept
	return []present.Table{{
		Title: l.T("Kept passages"), Reading: l.T("These are the passages that you kept while reading, with your notes."), Rows: len(kept), Frozen: 1,
		Columns: []present.Column{
			present.Texts(l.T("Book"), func(i int) string { return kept[i].Book }),
			present.Texts(l.T("Chapter"), func(i int) string { return kept[i].Chapter }),
			present.Integers(l.T("Paragraph"), func(i int) int { return kept[i].Paragraph }),
			present.Texts(l.T("Topic"), func(i int) string { return kept[i].Topic }),
			present.Texts(l.T("Quotation"), func(i int) string { return kept[i].Quotation }),
			present.Texts(l.T("Note"), func(i int) string { return kept[i].Note }),
		},
	}}
}

func (r result) Sections() []present.Section {
	section := present.Section{Part: present.Notes, Title: r.l.T("Kept passages")}
	for _, a := range r.kept {
		section.Quotations = append(section.Quotations, present.Quotation{
			Text:     a.Quotation,
			Citation: r.l.List(present.NonEmpty(a.Book, a.Chapter, r.l.T("paragraph %d", a.Paragraph))),
			Note:     strings.Join(present.NonEmpty(a.Topic, a.Note), " · "),
		})
	}
	return []present.Section{section}
}
