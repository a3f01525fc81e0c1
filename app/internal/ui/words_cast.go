package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/widgets"
)

// castView lists the characters, with their aliases to accept, split or merge.
type castView struct {
	w       *Window
	content fyne.CanvasObject
	cast    []pipeline.Person
	drawn   memo
	grid    *widgets.Grid
	search  *lineEntry
	detail  *fyne.Container
	name    string
}

func newCastView(w *Window) *castView {
	v := &castView{w: w, grid: widgets.NewGrid(), detail: column()}
	v.search = w.entry(w.l.T("Search"), func(string) { v.applyFilter() })
	v.grid.OnSelected = func(row, _ int) {
		v.name = v.cast[row].Name
		v.showPerson()
	}
	help := hint(w.l.T("The people found in the text. To add one that is missing, mark it as a name under All words."))
	top := container.NewBorder(nil, nil, container.NewCenter(sized(170, 0, v.search)), container.NewCenter(w.copyButton(v.grid)), help)
	v.content = beside(under(container.NewPadded(top), v.grid), 340, scrolled(v.detail))
	return v
}

func (v *castView) show(p *pipeline.Prepared) {
	if !v.drawn.changed(p) {
		return
	}
	l, cast := v.w.l, p.Cast
	v.cast = cast
	headers := []string{l.T("Name"), l.T("Count"), l.T("Also called"), l.T("Perhaps also")}
	v.grid.SetTable(v.w.textTable(headers, len(cast), func(row, column int) any {
		person := cast[row]
		return []any{person.Name, person.Count, l.List(person.Aliases), l.List(person.Proposed)}[column]
	}))
	v.applyFilter()
	v.showPerson()
}

func (v *castView) applyFilter() {
	cast, matches := v.cast, matcher(v.search.Text)
	v.grid.SetFilter(func(row int) bool { return matches(cast[row].Name) || slices.ContainsFunc(cast[row].Aliases, matches) })
}

func (v *castView) showPerson() {
	w, l := v.w, v.w.l
	i := slices.IndexFunc(v.cast, func(p pipeline.Person) bool { return p.Name == v.name || slices.Contains(p.Aliases, v.name) })
	if i < 0 {
		fill(v.detail, hint(l.T("Click a person to accept, split or merge their names.")))
		return
	}
	v.grid.Select(i, 0)
	person := v.cast[i]
	button := func(label string, action pipeline.Action, word, into string) *widget.Button {
		return widget.NewButton(label, func() { w.choose(action, word, into) })
	}
	line := func(name string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
		return container.NewPadded(container.NewBorder(nil, nil, nil, row(buttons...), widgets.NewParagraph(name)))
	}
	parts := []fyne.CanvasObject{largeHeading(person.Name), container.NewPadded(container.NewGridWithColumns(2,
		widget.NewButton(l.T("Same person as…"), func() { v.merge(person.Name) }),
		button(l.T("Not a name"), pipeline.IsNotName, person.Name, "")))}
	if len(person.Proposed) > 0 {
		parts = append(parts, heading(l.T("Is this the same person?")))
	}
	for _, name := range person.Proposed {
		parts = append(parts, line(name, button(l.T("Yes"), pipeline.SamePerson, name, person.Name), button(l.T("No"), pipeline.OtherPerson, name, "")))
	}
	if len(person.Aliases) > 0 {
		parts = append(parts, heading(l.T("Also called")))
	}
	for _, name := range person.Aliases {
		parts = append(parts, line(name, button(l.T("Someone else"), pipeline.OtherPerson, name, "")))
	}
	fill(v.detail, parts...)
}

func (v *castView) merge(name string) {
	var others []string
	for _, person := range v.cast {
		if person.Name != name {
			others = append(others, person.Name)
		}
	}
	v.w.askWord(v.w.l.T("Merge “%s”", name), v.w.l.T("Choose the person that this name stands for."), others, func(into string) {
		v.w.choose(pipeline.SamePerson, name, into)
	})
}
