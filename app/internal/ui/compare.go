package ui

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/widgets"
)

// newTextPage is the page of the Compare tab that takes dropped files.
const newTextPage = 2

func newCompareView(w *Window) view {
	w.tabs.compare = newPager(w,
		newPage(w.l.T("Parts of the text"), func() view { return newGroupsView(w) }),
		newPage(w.l.T("Two results"), func() view { return newTwoRunsView(w) }),
		newPage(w.l.T("New text"), func() view { return newPlacedView(w) }),
	)
	return w.tabs.compare.asView()
}

// firstGroups proposes what to compare: the first two books, or one book's halves.
func firstGroups(run *pipeline.Run) (a, b string) {
	if books := run.Prepared.Books; len(books) > 1 {
		return books[0].Title, books[1].Title
	}
	first, last := 0, 0
	for chapter := range run.Prepared.Chapters {
		if number := run.ChapterNumber(chapter); number > 0 {
			first, last = cmp.Or(first, number), max(last, number)
		}
	}
	middle := (first + last) / 2
	return fmt.Sprintf("%d-%d", first, middle), fmt.Sprintf("%d-%d", middle+1, last)
}

// newGroupsView tests whether two books, groups or chapter ranges differ in their topics.
func newGroupsView(w *Window) view {
	l, r := w.l, &resultView{w: w}
	figure, words, problem := newFigureView(w), newTableView(w), caution("")
	a, b := widget.NewSelectEntry(nil), widget.NewSelectEntry(nil)
	compare := func() {
		setText(problem, "")
		w.ws.Compare(a.Text, b.Text, func(err error) { setText(problem, explain.Error(l, err)) })
	}
	a.OnSubmitted, b.OnSubmitted = func(string) { compare() }, func(string) { compare() }
	conclusion := widgets.NewParagraph("")
	byWords := newChooser(w, redraws[bool](r), option[bool]{false, l.T("Show the topics")}, option[bool]{true, l.T("Show the words")})
	waiting := emptyView(l.T("Give two groups of chapters and press Compare. A group is a range such as 1-80, a book's title, or a tag from the Texts tab."))
	var text memo
	r.draw = func(run *pipeline.Run, v findings.View, _ workspace.Selection) {
		c := run.Comparison
		if text.changed(run.Prepared.Books[0], len(run.Prepared.Chapters), c) {
			first, second := firstGroups(run)
			if c != nil {
				first, second = c.A.Text, c.B.Text
			}
			names := run.GroupNames()
			for entry, group := range map[*widget.SelectEntry]string{a: first, b: second} {
				entry.SetOptions(names[:min(len(names), listLimit)])
				entry.SetText(group)
			}
		}
		setVisible(waiting, c == nil)
		setVisible(byWords.Select, c != nil)
		setVisible(figure.content, c != nil && !byWords.value())
		if setVisible(words.content, c != nil && byWords.value()); c == nil {
			setText(conclusion, "")
			return
		}
		setText(conclusion, l.Sentences(v.Conclusion(c)...))
		figure.table = func() findings.Table { return v.Comparison(c) }
		figure.draw(run, nil, sure(func() findings.Figure { return v.Differences(c) }))
		words.draw(run, nil, sure(func() findings.Table { return v.Keywords(c) }))
	}
	controls := toolbar(sized(220, 0, a), widget.NewLabel(l.T("against")), sized(220, 0, b), primaryButton(l.T("Compare"), nil, compare), byWords.Select)
	return view{under(column(controls, problem, conclusion), layered(figure.content, words.content, waiting)), r.update}
}

func (w *Window) resultLabel(result project.Result) string {
	return fmt.Sprintf("#%d  %s", result.Number, findings.Of(result.Run, w.l).RunLabel())
}

// resultOptions offers the kept results by their numbers, the latest first.
func (w *Window) resultOptions(except *pipeline.Run) []option[int] {
	var options []option[int]
	for _, result := range slices.Backward(w.ws.Project().Results) {
		if !result.SameFit(except) {
			options = append(options, option[int]{result.Number, w.resultLabel(result)})
		}
	}
	return options
}

// newTwoRunsView sets two results side by side, with their topics matched.
func newTwoRunsView(w *Window) view {
	l, r, table := w.l, &resultView{w: w}, newTableView(w)
	this, other := newChooser(w, w.ws.Show), newChooser(w, redraws[int](r))
	alone := emptyView(l.T("Run again with another method, seed or number of topics. This page then shows which topics both results find."))
	body := under(container.NewPadded(container.NewGridWithColumns(2, this.Select, other.Select)), table.content)
	table.shown = func() { w.extras["two runs"] = extraTable{table.run, table.table} }
	r.draw = func(run *pipeline.Run, v findings.View, _ workspace.Selection) {
		p := w.ws.Project()
		setVisible(alone, len(p.Results) < 2)
		setVisible(body, len(p.Results) >= 2)
		this.setOptions(w.resultOptions(nil))
		this.set(p.Results[p.Current].Number)
		other.setOptions(w.resultOptions(run))
		for _, result := range p.Results {
			if result.Number == other.value() {
				table.draw(run, keys(result.Run), sure(func() findings.Table { return v.SideBySide(result.Run) }))
			}
		}
	}
	return view{layered(body, alone), r.update}
}
