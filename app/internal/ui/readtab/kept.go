package readtab

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/annotation"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/workspace"
)

// cited is a quotation as it goes into a thesis.
func cited(l locale.Locale, words, citation string) string {
	return l.T("“%s” (%s)", words, citation)
}

// keptView lists the passages that the user has kept, the tags that she has given and the speakers that she has corrected.
type keptView struct {
	kit.Loader
	text *kit.TextView
	list *fyne.Container
}

func newKeptView(h kit.Host, reading *kit.TextView) kit.View {
	v := &keptView{Loader: kit.Loader{Host: h, Reading: kit.Caution("")}, text: reading, list: kit.Column()}
	return kit.View{Content: kit.Under(v.Reading, kit.Scrolled(v.list)), Update: func(change workspace.Change) {
		if change&(workspace.Annotations|workspace.Words) != 0 {
			kit.LoadLost(&v.Loader, v.show)
		}
	}}
}

// show lists first those that have lost their places.
func (v *keptView) show(all, lost []annotation.Annotation) {
	l := v.Host.Locale()
	kit.SetText(v.Reading, "")
	var items []fyne.CanvasObject
	for _, a := range lost {
		items = append(items, kit.Caution("⚠ "+l.T("Not found in the text now: its words were changed or left out.")), v.item(a))
	}
	for _, a := range all {
		if !slices.Contains(lost, a) {
			items = append(items, v.item(a))
		}
	}
	if len(items) == 0 {
		items = append(items, kit.Hint(l.T("Drag over some words, or click a passage, and press Keep. Kept passages are saved with the project, and go into the exports.")))
	}
	kit.Fill(v.list, items...)
}

func (v *keptView) item(a annotation.Annotation) fyne.CanvasObject {
	h, l := v.Host, v.Host.Locale()
	open := func() { v.open(a) }
	remove := kit.FlatButton("", theme.DeleteIcon(), func() { v.edit(a, h.Workspace().RemoveAnnotation) })
	if !a.Kept() {
		label := l.T("Tag: %s", a.Tag)
		if a.OfSpeech {
			label = l.T("Speaker: %s", cmp.Or(a.Speaker, l.T("Nobody in the cast")))
		}
		tagged := kit.Quotation(label, present.OneLine(a.Opening())+"…", open)
		return kit.Column(container.NewBorder(nil, nil, nil, container.NewCenter(remove), tagged), widget.NewSeparator())
	}
	citation := l.T("%s, %s, paragraph %d", a.Book, a.Chapter, a.Paragraph)
	note := kit.Link(cmp.Or(a.Note, l.T("Add a note…")), 3, func() {
		kit.AskText(h, l.T("Your note"), kit.Opening(a.Quotation, 120), a.Note, func(note string) {
			v.edit(a, func(i int) { h.Workspace().Note(i, note) })
		})
	})
	note.ColorName, note.Muted = "", true
	copyIt := kit.FlatButton("", theme.ContentCopyIcon(), func() { kit.CopyText(h, cited(l, a.Quotation, citation)) })
	buttons := container.NewVBox(kit.Row(copyIt, remove))
	return kit.Column(kit.Quotation(citation, a.Quotation, open), container.NewBorder(nil, nil, nil, buttons, note), widget.NewSeparator())
}

// edit looks an annotation up again, as the project may have changed since the list was drawn.
func (v *keptView) edit(a annotation.Annotation, change func(index int)) {
	i := slices.Index(v.Host.Workspace().Project().Annotations, a)
	if i >= 0 {
		change(i)
	}
}

func (v *keptView) open(a annotation.Annotation) {
	hit, found := a.Find(v.text.Text.Text)
	if !found {
		v.Host.Say(v.Host.Locale().T("That passage is not in the text on show."))
		return
	}
	v.text.Open(hit)
}
