package wordstab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/widgets"
)

// castView lists the characters, with their aliases to accept, split or merge.
type castView struct {
	host   kit.Host
	cast   []text.Person
	drawn  kit.Memo
	grid   *widgets.Grid
	search *kit.Entry
	detail *fyne.Container
	name   string
}

func newCastView(h kit.Host) kit.View {
	v := &castView{host: h, grid: widgets.NewGrid(), detail: kit.Column()}
	v.search = kit.NewEntry(h, h.Locale().T("Search"), func(string) { v.applyFilter() })
	v.grid.OnSelected = func(row, _ int) {
		v.name = v.cast[row].Name
		v.showPerson()
	}
	help := kit.Hint(h.Locale().T("The people found in the text. To add one that is missing, mark it as a name under All words."))
	top := container.NewBorder(nil, nil, container.NewCenter(kit.Sized(170, 0, v.search)), container.NewCenter(kit.NewCopyButton(h, v.grid)), help)
	content := kit.Beside(kit.Under(container.NewPadded(top), v.grid), 340, kit.Scrolled(v.detail))
	return kit.View{Content: content, Update: kit.WithText(h, v.show)}
}

func (v *castView) show(p *prepare.Prepared) {
	if !v.drawn.Changed(p) {
		return
	}
	l, cast := v.host.Locale(), p.Cast
	v.cast = cast
	headers := []string{l.T("Name"), l.T("Count"), l.T("Also called"), l.T("Perhaps also")}
	v.grid.SetTable(kit.TextTable(v.host, headers, len(cast), func(row, column int) any {
		person := cast[row]
		return []any{person.Name, person.Count, l.List(person.Aliases), l.List(person.Proposed)}[column]
	}))
	v.applyFilter()
	v.showPerson()
}

func (v *castView) applyFilter() {
	cast, matches := v.cast, kit.Matcher(v.search.Text)
	v.grid.SetFilter(func(row int) bool { return matches(cast[row].Name) || slices.ContainsFunc(cast[row].Aliases, matches) })
}

func (v *castView) showPerson() {
	h, l := v.host, v.host.Locale()
	i := slices.IndexFunc(v.cast, func(p text.Person) bool { return p.Name == v.name || slices.Contains(p.Aliases, v.name) })
	if i < 0 {
		kit.Fill(v.detail, kit.Hint(l.T("Click a person to accept, split or merge their names.")))
		return
	}
	v.grid.Select(i, 0)
	person := v.cast[i]
	button := func(label string, action prepare.Action, word, into string) *widget.Button {
		return widget.NewButton(label, func() { kit.DecideWord(h, action, word, into) })
	}
	line := func(name string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
		return container.NewPadded(container.NewBorder(nil, nil, nil, kit.Row(buttons...), widgets.NewParagraph(name)))
	}
	parts := []fyne.CanvasObject{kit.LargeHeading(person.Name), container.NewPadded(container.NewGridWithColumns(2,
		widget.NewButton(l.T("Same person as…"), func() { v.merge(person.Name) }),
		button(l.T("Not a name"), prepare.IsNotName, person.Name, "")))}
	if len(person.Proposed) > 0 {
		parts = append(parts, kit.Heading(l.T("Is this the same person?")))
	}
	for _, name := range person.Proposed {
		parts = append(parts, line(name, button(l.T("Yes"), prepare.SamePerson, name, person.Name), button(l.T("No"), prepare.OtherPerson, name, "")))
	}
	if len(person.Aliases) > 0 {
		parts = append(parts, kit.Heading(l.T("Also called")))
	}
	for _, name := range person.Aliases {
		parts = append(parts, line(name, button(l.T("Someone else"), prepare.OtherPerson, name, "")))
	}
	kit.Fill(v.detail, parts...)
}

func (v *castView) merge(name string) {
	var others []string
	for _, person := range v.cast {
		if person.Name != name {
			others = append(others, person.Name)
		}
	}
	kit.AskWord(v.host, v.host.Locale().T("Merge “%s”", name), v.host.Locale().T("Choose the person that this name stands for."), others, func(into string) {
		kit.DecideWord(v.host, prepare.SamePerson, name, into)
	})
}
