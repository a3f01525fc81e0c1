package ui

import (
	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/widgets"
)

// wordsByTopics is the Matrix tab's first matrix. The others are named by their findings.Values.
const wordsByTopics findings.Values = -1

// matrixView shows words × topics, or words × chapters as counted or as the model sees them.
type matrixView struct {
	resultView
	table  *tableView
	kind   *chooser[findings.Values]
	search *lineEntry
	count  *widgets.Paragraph
}

func newMatrixView(w *Window) view {
	l := w.l
	m := &matrixView{table: newTableView(w), count: hint("")}
	m.resultView = resultView{w: w, draw: m.draw}
	type kind = option[findings.Values]
	m.kind = newChooser(w, redraws[findings.Values](&m.resultView),
		kind{wordsByTopics, l.T("Words × topics")},
		kind{findings.Counts, l.T("Words × chapters: counts")},
		kind{findings.TFIDF, l.T("Words × chapters: TF-IDF")},
		kind{findings.Reconstructed, l.T("Words × chapters: as modelled")})
	m.search = w.entry(l.T("Search for words"), func(string) { m.applyFilter() })
	m.count.MaxLines = 1
	m.table.shown = func() {
		m.applyFilter()
		m.mark()
	}
	controls := toolbar(m.kind.Select, m.with(w.bookChooser()), sized(200, 0, m.search), sized(380, 0, m.count))
	return view{under(controls, m.table.content), m.update}
}

func (m *matrixView) draw(run *pipeline.Run, v findings.View, selection workspace.Selection) {
	if kind := m.kind.value(); kind == wordsByTopics {
		m.table.draw(run, keys(kind), sure(v.WordTopics))
	} else {
		span := run.Overview(selection.Book)
		m.table.draw(run, keys(kind, span), sure(func() findings.Table { return v.WordPieces(span, kind) }))
	}
	m.mark()
}

func (m *matrixView) applyFilter() {
	if m.table.run == nil {
		return
	}
	words, matches := m.table.run.Prepared.Vocabulary, matcher(m.search.Text)
	m.table.grid.SetFilter(func(row int) bool { return matches(words[row]) })
	if shown := m.table.grid.ShownRows(); shown > 0 {
		m.count.SetText(m.w.l.T("%d of %d words. Click a heading to sort.", shown, len(words)))
	} else {
		m.count.SetText(m.w.l.T("The model has no such word. The Words tab says why."))
	}
}

// mark moves to the word that was selected in another tab.
func (m *matrixView) mark() {
	run, selected := m.table.run, m.w.ws.Selection().Word
	if run == nil || selected == "" {
		return
	}
	if row, column, ok := m.table.grid.Selected(); !ok || run.Prepared.Vocabulary[row] != selected {
		m.table.grid.Select(run.Prepared.WordID(selected), max(column, 0))
	}
}
