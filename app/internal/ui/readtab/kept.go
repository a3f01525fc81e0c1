package readtab

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/workspace"
)

// quoteAt makes a quote of some words of a run's text.
func quoteAt(run *pipeline.Run, hit pipeline.Hit, text, topic string) project.Quote {
	p := run.Prepared
	book, section := p.BookOf(hit.Passage), p.Section(p.Passages[hit.Passage].Chapter)
	return project.Quote{
		Text: strings.Clone(text), Book: book.Title, Chapter: section.Title, Topic: topic, Path: book.Path, Start: hit.Start,
		Paragraph: 1 + strings.Count(book.Text[min(section.Body, hit.Start):hit.Start], "\n"),
	}
}

// cited is a quotation as it goes into a thesis.
func cited(l locale.Locale, text, citation string) string {
	return l.T("“%s” (%s)", text, citation)
}

func quoteCitation(l locale.Locale, q project.Quote) string {
	return l.T("%s, %s, paragraph %d", q.Book, q.Chapter, q.Paragraph)
}

// newKeptView lists the passages that the user has kept, with their notes.
func newKeptView(h kit.Host, text *kit.TextView) kit.View {
	l, list := h.Locale(), kit.Column()
	return kit.View{Content: kit.Scrolled(list), Update: func(change workspace.Change) {
		if change&workspace.Quotes == 0 {
			return
		}
		var items []fyne.CanvasObject
		for i, quote := range h.Workspace().Project().Quotes {
			note := kit.Link(cmp.Or(quote.Note, l.T("Add a note…")), 3, func() {
				kit.AskText(h, l.T("Your note"), kit.Opening(quote.Text, 120), quote.Note, func(note string) { h.Workspace().NoteQuote(i, note) })
			})
			note.ColorName, note.Muted = "", true
			buttons := container.NewVBox(kit.Row(
				kit.FlatButton("", theme.ContentCopyIcon(), func() { kit.CopyText(h, cited(l, quote.Text, quoteCitation(l, quote))) }),
				kit.FlatButton("", theme.DeleteIcon(), func() { h.Workspace().RemoveQuote(i) })))
			items = append(items, kit.Quotation(quoteCitation(l, quote), quote.Text, func() { text.RevealQuote(quote) }),
				container.NewBorder(nil, nil, nil, buttons, note), widget.NewSeparator())
		}
		if len(items) == 0 {
			items = append(items, kit.Hint(l.T("Drag over some words, or click a passage, and press Keep. Kept passages are saved with the project, and go into the exports.")))
		}
		kit.Fill(list, items...)
	}}
}
