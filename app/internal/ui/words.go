package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/workspace"
)

// The pages of the Words tab that other views lead to.
const (
	allWordsPage = 0
	listsPage    = 3
)

// wordsView shows what became of every word of the text, as the present settings cut it.
type wordsView struct {
	pager *pager
	all   *allWordsView
	lists *listsView
}

func newWordsView(w *Window) view {
	v := &wordsView{}
	w.tabs.words = v
	v.pager = newPager(w,
		newPage(w.l.T("All words"), func() view { v.all = newAllWordsView(w); return w.oncePrepared(v.all.content, v.all.show) }),
		newPage(w.l.T("Cast"), func() view { cast := newCastView(w); return w.oncePrepared(cast.content, cast.show) }),
		newPage(w.l.T("Cut into words"), func() view { cut := newCutView(w); return w.oncePrepared(cut.content, cut.show) }),
		newPage(w.l.T("Word lists"), func() view { v.lists = newListsView(w); return view{v.lists.content, v.lists.update} }),
		newPage(w.l.T("My choices"), func() view { return newChoicesView(w) }),
	)
	return v.pager.asView()
}

func (v *wordsView) showWord(word string) {
	v.pager.show(allWordsPage)
	v.all.goTo(word)
}

func (v *wordsView) showList(i int) {
	v.pager.show(listsPage)
	v.lists.goTo(i)
}

// oncePrepared shows content when there is prepared text for it, and until then says why not.
func (w *Window) oncePrepared(content fyne.CanvasObject, show func(*pipeline.Prepared)) view {
	waiting := container.NewStack()
	var reason memo
	return view{container.NewStack(content, waiting), func(change workspace.Change) {
		prepared, err := w.ws.Prepared()
		if prepared != nil && change&(workspace.Words|workspace.Results|workspace.Selected) != 0 {
			show(prepared)
		}
		setVisible(content, prepared != nil)
		_, busy := w.ws.Status()
		noTexts := len(w.ws.Project().Texts) == 0
		switch {
		case !reason.changed(prepared != nil, err, busy, noTexts):
		case prepared != nil:
			fill(waiting)
		case err != nil:
			fill(waiting, emptyView(explain.Error(w.l, err)))
		case noTexts:
			fill(waiting, emptyView(w.l.T("Drop a novel on this window, or press Add.")))
		case busy:
			fill(waiting, emptyView(w.l.T("Preparing the words…")))
		default:
			fill(waiting, emptyView(w.l.T("The text has not been cut into words yet."),
				widget.NewButtonWithIcon(w.l.T("Do it now"), theme.ViewRefreshIcon(), w.ws.EnsurePrepared)))
		}
	}}
}
