package comparetab

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/analyses/compare"
	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/views"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/widgets"
)

// firstGroups proposes what to compare: the first two books, or one book's halves.
func firstGroups(run *topics.Run) (a, b string) {
	books := run.Prepared.Books
	if len(books) > 1 {
		return books[0].Title, books[1].Title
	}
	first, last := 0, 0
	for chapter := range run.Prepared.Chapters {
		number := run.Prepared.ChapterNumber(chapter)
		if number > 0 {
			first, last = cmp.Or(first, number), max(last, number)
		}
	}
	middle := (first + last) / 2
	return fmt.Sprintf("%d-%d", first, middle), fmt.Sprintf("%d-%d", middle+1, last)
}

// groupsView tests whether two books, groups or chapter ranges differ in their topics.
type groupsView struct {
	kit.RunView
	a, b       *widget.SelectEntry
	byWords    *kit.Chooser[bool]
	result     kit.Loader
	conclusion *widgets.Paragraph
	figure     *kit.FigureView
	words      *kit.TableView
	waiting    fyne.CanvasObject
	// proposed is what the two fields were last filled for.
	proposed kit.Memo
}

func newGroupsView(h kit.Host) kit.View {
	l := h.Locale()
	g := &groupsView{
		a: widget.NewSelectEntry(nil), b: widget.NewSelectEntry(nil), result: kit.Loader{Host: h, Reading: kit.Caution("")},
		conclusion: widgets.NewParagraph(""), figure: kit.NewFigureView(h), words: kit.NewTableView(h),
		waiting: kit.EmptyView(l.T("Give two groups of chapters and press Compare. A group is a range such as 1-80, a book's title, or a tag from the Texts tab.")),
	}
	g.RunView = kit.RunView{Host: h, Draw: g.draw}
	g.a.OnSubmitted = func(string) { g.ask() }
	g.b.OnSubmitted = g.a.OnSubmitted
	g.byWords = kit.NewChooser(h, kit.Redraws[bool](&g.RunView),
		kit.Option[bool]{Value: false, Label: l.T("Show the topics")},
		kit.Option[bool]{Value: true, Label: l.T("Show the words")})
	controls := kit.Toolbar(kit.Sized(220, 0, g.a), widget.NewLabel(l.T("against")), kit.Sized(220, 0, g.b),
		kit.PrimaryButton(l.T("Compare"), nil, g.ask), g.byWords.Select)
	top := kit.Column(controls, g.result.Reading, g.conclusion)
	return kit.View{Content: kit.Under(top, kit.Layered(g.figure.Content, g.words.Content, g.waiting)), Update: g.Update}
}

func (g *groupsView) ask() {
	kit.SetText(g.result.Reading, "")
	g.Host.Workspace().Ask(compare.Analysis, &compare.Groups{A: g.a.Text, B: g.b.Text}, func(err error) {
		kit.SetText(g.result.Reading, explain.Error(g.Host.Locale(), err))
	})
}

func (g *groupsView) draw(run *topics.Run, _ views.RunView, _ workspace.Selection) {
	asked := g.Host.Workspace().Study(g.Host.Locale()).Has(compare.Analysis)
	kit.SetVisible(g.waiting, !asked)
	kit.SetVisible(g.byWords.Select, asked)
	kit.SetVisible(g.figure.Content, asked && !g.byWords.Value())
	kit.SetVisible(g.words.Content, asked && g.byWords.Value())
	kit.SetVisible(g.conclusion, asked)
	if asked {
		kit.LoadResult(&g.result, compare.Analysis, g.show)
		return
	}
	first, second := firstGroups(run)
	g.propose(run, first, second)
}

func (g *groupsView) show(from kit.Source, v compare.View) {
	g.propose(from.Run, v.Comparison.A.Text, v.Comparison.B.Text)
	g.conclusion.SetText(v.L.Sentences(v.Conclusion()...))
	g.figure.Table = v.Table
	g.figure.Draw(from, kit.Keys(v.Comparison), kit.Infallible(v.Differences))
	g.words.Draw(from, kit.Keys(v.Comparison), kit.Infallible(v.Keywords))
}

// propose fills the two fields, but leaves what the user has typed while the text and the groups are as before.
func (g *groupsView) propose(run *topics.Run, first, second string) {
	if !g.proposed.Changed(run.Prepared.Books[0], len(run.Prepared.Chapters), first, second) {
		return
	}
	names := run.Prepared.GroupNames()
	names = names[:min(len(names), kit.ListLimit)]
	g.a.SetOptions(names)
	g.b.SetOptions(names)
	g.a.SetText(first)
	g.b.SetText(second)
}
