// Package setup says what was analysed and how: the sources, the settings, and
// the opening of the methods paragraph.
package setup

import (
	"context"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/study"
	"github.com/wenmai/wenmai/app/internal/views"
)

// Analysis is the folder's entry in the list of analyses.
var Analysis = study.Analysis{
	ID: "setup", Title: locale.M("How it was done"), Needs: study.NeedsText,
	Find: func(_ context.Context, s study.Study, _ study.Parameters, _ progress.Reporter) (study.Result, error) {
		if s.Run != nil {
			s.Prepared = s.Run.Prepared
		}
		return result{s}, nil
	},
}

// result describes the run's own text, where there is a run.
type result struct{ study.Study }

// runView describes what only a run has.
type runView struct{ views.RunView }

// Tables is empty, as a workbook shows the sections on method in its overview.
func (r result) Tables() []present.Table { return nil }

func (r result) Sections() []present.Section {
	tables := []present.Table{r.sources()}
	if r.Run != nil {
		tables = append(tables, runView{r.RunView()}.Settings())
	}
	return []present.Section{{Part: present.Method, Title: r.Locale.T("How it was done"), Tables: tables}}
}

func (r result) Describe(m *present.Methods) {
	r.describeCorpus(m)
	if r.Run == nil {
		r.describeSegmentation(m)
		return
	}
	v := runView{r.RunView()}
	v.describeDocuments(m)
	r.describeSegmentation(m)
	v.describeWords(m)
	v.describeModel(m)
}
