package comparetab

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/widgets"
)

// firstGroups proposes what to compare: the first two books, or one book's halves.
func firstGroups(run *pipeline.Run) (a, b string) {
	books := run.Prepared.Books
	if len(books) > 1 {
		return books[0].Title, books[1].Title
	}
	first, last := 0, 0
	for chapter := range run.Prepared.Chapters {
		number := run.ChapterNumber(chapter)
		if number > 0 {
			first, last = cmp.Or(first, number), max(last, number)
		}
	}
	middle := (first + last) / 2
	return fmt.Sprintf("%d-%d", first, middle), fmt.Sprintf("%d-%d", middle+1, last)
}

// newGroupsView tests whether two books, groups or chapter ranges differ in their topics.
func newGroupsView(h kit.Host) kit.View {
	l, r := h.Locale(), &kit.RunView{Host: h}
	figure, words, problem := kit.NewFigureView(h), kit.NewTableView(h), kit.Caution("")
	a, b := widget.NewSelectEntry(nil), widget.NewSelectEntry(nil)
	compare := func() {
		kit.SetText(problem, "")
		h.Workspace().Compare(a.Text, b.Text, func(err error) { kit.SetText(problem, explain.Error(l, err)) })
	}
	a.OnSubmitted, b.OnSubmitted = func(string) { compare() }, func(string) { compare() }
	conclusion := widgets.NewParagraph("")
	byWords := kit.NewChooser(h, kit.Redraws[bool](r),
		kit.Option[bool]{Value: false, Label: l.T("Show the topics")},
		kit.Option[bool]{Value: true, Label: l.T("Show the words")})
	waiting := kit.EmptyView(l.T("Give two groups of chapters and press Compare. A group is a range such as 1-80, a book's title, or a tag from the Texts tab."))
	var text kit.Memo
	r.Draw = func(run *pipeline.Run, v findings.View, _ workspace.Selection) {
		c := run.Comparison
		if text.Changed(run.Prepared.Books[0], len(run.Prepared.Chapters), c) {
			first, second := firstGroups(run)
			if c != nil {
				first, second = c.A.Text, c.B.Text
			}
			names := run.GroupNames()
			for entry, group := range map[*widget.SelectEntry]string{a: first, b: second} {
				entry.SetOptions(names[:min(len(names), kit.ListLimit)])
				entry.SetText(group)
			}
		}
		kit.SetVisible(waiting, c == nil)
		kit.SetVisible(byWords.Select, c != nil)
		kit.SetVisible(figure.Content, c != nil && !byWords.Value())
		kit.SetVisible(words.Content, c != nil && byWords.Value())
		if c == nil {
			kit.SetText(conclusion, "")
			return
		}
		kit.SetText(conclusion, l.Sentences(v.Conclusion(c)...))
		figure.Table = func() findings.Table { return v.Comparison(c) }
		figure.Draw(run, nil, kit.Infallible(func() findings.Figure { return v.Differences(c) }))
		words.Draw(run, nil, kit.Infallible(func() findings.Table { return v.Keywords(c) }))
	}
	controls := kit.Toolbar(kit.Sized(220, 0, a), widget.NewLabel(l.T("against")), kit.Sized(220, 0, b),
		kit.PrimaryButton(l.T("Compare"), nil, compare), byWords.Select)
	return kit.View{Content: kit.Under(kit.Column(controls, problem, conclusion), kit.Layered(figure.Content, words.Content, waiting)), Update: r.Update}
}
