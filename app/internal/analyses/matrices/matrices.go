// Package matrices shows the model's own numbers: pieces of text and words, each against the topics.
package matrices

import (
	"context"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/study"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/views"
)

// Analysis is the folder's entry in the list of analyses.
var Analysis = study.Analysis{
	ID: "matrices", Title: locale.M("Words × topics"), Needs: study.NeedsRun,
	Find: func(_ context.Context, s study.Study, _ study.Parameters, _ progress.Reporter) (study.Result, error) {
		return result{Of(s.RunView()), s.Large}, nil
	},
}

// View shows the analysis of one run.
type View struct{ views.RunView }

// Of returns the analysis's view of a run.
func Of(v views.RunView) View { return View{v} }

type result struct {
	View
	large study.Large
}

func (r result) Tables() []present.Table {
	var tables []present.Table
	if len(r.Books) > 1 {
		tables = append(tables, r.PieceTopics(r.Span(text.BookLevel, text.AllBooks)))
	}
	tables = append(tables, r.PieceTopics(r.Span(text.ChapterLevel, text.AllBooks)), r.PieceTopics(r.Span(text.PassageLevel, text.AllBooks)), r.WordTopics(), r.Vocabulary())
	for _, table := range r.largeTables() {
		table.Large = true
		tables = append(tables, table)
	}
	return tables
}

func (r result) largeTables() []present.Table {
	var tables []present.Table
	if r.large.Tokens {
		tables = append(tables, r.TokenTopics())
	}
	if r.large.WordDocument {
		tables = append(tables, r.WordDocuments())
	}
	if r.large.Quantities {
		tables = append(tables, r.Quantities()...)
	}
	return tables
}

func (r result) Sections() []present.Section {
	return []present.Section{r.CourseSection([]present.Figure{r.Heatmap(r.Overview(text.AllBooks))})}
}
