// Package compare tests whether two groups of chapters differ in their topics and words.
package compare

import (
	"context"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/param"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/study"
	"github.com/wenmai/wenmai/app/internal/views"
)

// Analysis is the folder's entry in the list of analyses.
var Analysis = study.Analysis{
	ID: "compare", Title: locale.M("Comparison"), Needs: study.NeedsRun, OnRequest: true,
	Command:    "Test whether two groups of a project's chapters differ.",
	Parameters: func() study.Parameters { return &Groups{} },
	Find:       find,
	Restore:    restore,
}

// Groups are what is compared, each as text.ParseGroup reads it.
type Groups struct{ A, B string }

// Fields describes the groups.
func (g *Groups) Fields() []param.Field {
	return []param.Field{
		{
			Name: "a", Value: &g.A, Required: true, Placeholder: "GROUP",
			Usage: "Chapters such as 1-80, a book's title, a tag such as author=曹雪芹, or several between commas.",
		},
		{Name: "b", Value: &g.B, Required: true, Placeholder: "GROUP", Usage: "The other group."},
	}
}

// View shows one comparison.
type View struct {
	views.RunView
	Comparison *Comparison
}

func find(ctx context.Context, s study.Study, p study.Parameters, _ progress.Reporter) (study.Result, error) {
	groups := p.(*Groups)
	found, err := test(ctx, s.Run, groups.A, groups.B)
	if err != nil {
		return nil, err
	}
	return View{s.RunView(), found}, nil
}

// Tables lists the differences in topics and in words.
func (v View) Tables() []present.Table { return []present.Table{v.Table(), v.Keywords()} }

// Sections gives the conclusion, and what it rests on.
func (v View) Sections() []present.Section {
	differences := v.Table()
	differences.Reading = "" // It repeats the conclusion.
	return []present.Section{{
		Part: present.Comparisons, Title: v.L.T("Two groups compared"), Paragraphs: v.Conclusion(),
		Figures: []present.Figure{v.Differences()}, Tables: []present.Table{differences, v.Keywords()},
	}}
}

var westfallYoung = present.Reference{
	Short: "Westfall & Young 1993",
	Full:  "Westfall, P. H., & Young, S. S. (1993). Resampling-based multiple testing: Examples and methods for p-value adjustment. Wiley.",
}

// Describe adds the test to the methods paragraph.
func (v View) Describe(m *present.Methods) {
	m.Use(v.L.T("Two groups of chapters, “%s” and “%s”, were compared by a permutation test on blocks of chapters, corrected for the number of topics (%s).",
		v.Comparison.A.Text, v.Comparison.B.Text, m.Cite(westfallYoung)))
}
