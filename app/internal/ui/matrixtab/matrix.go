// Package matrixtab is the Matrix tab: words × topics, and words × chapters.
package matrixtab

import (
	"fyne.io/fyne/v2/container"

	"github.com/wenmai/wenmai/app/internal/analyses/matrices"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/views"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/widgets"
)

// Tab declares the tab.
var Tab = kit.Page{Title: locale.M("Matrix"), Needs: kit.NeedsRun, New: newMatrixView}

// wordsByTopics is the Matrix tab's first matrix. The others are named by their matrices.Values.
const wordsByTopics matrices.Values = -1

// matrixView shows words × topics, or words × chapters as counted or as the model sees them.
type matrixView struct {
	kit.RunView
	table  *kit.TableView
	kind   *kit.Chooser[matrices.Values]
	search *kit.Entry
	count  *widgets.Paragraph
}

func newMatrixView(h kit.Host) kit.View {
	l := h.Locale()
	m := &matrixView{table: kit.NewTableView(h), count: kit.Hint("")}
	m.RunView = kit.RunView{Host: h, Draw: m.draw}
	type kind = kit.Option[matrices.Values]
	m.kind = kit.NewChooser(h, kit.Redraws[matrices.Values](&m.RunView),
		kind{Value: wordsByTopics, Label: l.T("Words × topics")},
		kind{Value: matrices.Counts, Label: l.T("Words × chapters: counts")},
		kind{Value: matrices.TFIDF, Label: l.T("Words × chapters: TF-IDF")},
		kind{Value: matrices.Reconstructed, Label: l.T("Words × chapters: as modelled")})
	m.search = kit.NewEntry(h, l.T("Search for words"), func(string) { m.applyFilter() })
	m.count.MaxLines = 1
	m.table.Shown = func() {
		m.applyFilter()
		m.mark()
	}
	controls := container.NewBorder(nil, nil, kit.Toolbar(m.kind.Select, m.With(kit.BookChooser(h)), kit.Sized(200, 0, m.search)), nil, container.NewPadded(m.count))
	return kit.View{Content: kit.Under(controls, m.table.Content), Update: m.Update}
}

func (m *matrixView) draw(run *topics.Run, v views.RunView, selection workspace.Selection) {
	kind := m.kind.Value()
	if kind == wordsByTopics {
		m.table.Draw(kit.OfRun(run), kit.Keys(kind), kit.Infallible(matrices.Of(v).WordTopics))
	} else {
		span := run.Prepared.Overview(selection.Book)
		m.table.Draw(kit.OfRun(run), kit.Keys(kind, span), kit.Infallible(func() present.Table { return matrices.Of(v).WordPieces(span, kind) }))
	}
	m.mark()
}

func (m *matrixView) applyFilter() {
	if m.table.Run == nil {
		return
	}
	words, matches := m.table.Run.Prepared.Vocabulary, kit.Matcher(m.search.Text)
	m.table.Grid.SetFilter(func(row int) bool { return matches(words[row]) })
	shown := m.table.Grid.ShownRows()
	if shown > 0 {
		m.count.SetText(m.Host.Locale().T("%d of %d words. Click a heading to sort.", shown, len(words)))
	} else {
		m.count.SetText(m.Host.Locale().T("The model has no such word. The Words tab says why."))
	}
}

// mark moves to the word that was selected in another tab.
func (m *matrixView) mark() {
	run, selected := m.table.Run, m.Host.Workspace().Selection().Word
	if run == nil || selected == "" {
		return
	}
	row, column, ok := m.table.Grid.Selected()
	if !ok || run.Prepared.Vocabulary[row] != selected {
		m.table.Grid.Select(run.Prepared.WordID(selected), max(column, 0))
	}
}
