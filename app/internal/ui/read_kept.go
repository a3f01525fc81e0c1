package ui

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/importers"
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
func newKeptView(w *Window, text *textView) view {
	l, list := w.l, column()
	return view{scrolled(list), func(change workspace.Change) {
		if change&workspace.Quotes == 0 {
			return
		}
		var items []fyne.CanvasObject
		for i, quote := range w.ws.Project().Quotes {
			note := link(cmp.Or(quote.Note, l.T("Add a note…")), 3, func() {
				w.askText(l.T("Your note"), opening(quote.Text, 120), quote.Note, func(note string) { w.ws.NoteQuote(i, note) })
			})
			note.ColorName, note.Muted = "", true
			buttons := container.NewVBox(row(
				flatButton("", theme.ContentCopyIcon(), func() { w.copyText(cited(l, quote.Text, quoteCitation(l, quote))) }),
				flatButton("", theme.DeleteIcon(), func() { w.ws.RemoveQuote(i) })))
			items = append(items, quotation(quoteCitation(l, quote), quote.Text, func() { text.revealQuote(quote) }),
				container.NewBorder(nil, nil, nil, buttons, note), widget.NewSeparator())
		}
		if len(items) == 0 {
			items = append(items, hint(l.T("Drag over some words, or click a passage, and press Keep. Kept passages are saved with the project, and go into the exports.")))
		}
		fill(list, items...)
	}}
}

// revealQuote looks a quote up by its words, since the book may have been read again since it was kept.
func (t *textView) revealQuote(quote project.Quote) {
	books := t.run.Prepared.Books
	book := slices.IndexFunc(books, func(b *importers.Book) bool { return b.Path == quote.Path })
	start := quote.Start
	if book >= 0 && (start > len(books[book].Text) || !strings.HasPrefix(books[book].Text[start:], quote.Text)) {
		start = strings.Index(books[book].Text, quote.Text)
	}
	if book < 0 || start < 0 || t.run.PassagesOf(pipeline.BookLevel, book).Len() == 0 {
		t.w.status.say(t.w.l.T("That passage is not in the text of this result."), "")
		return
	}
	t.reveal(t.run.PassagesOf(pipeline.BookLevel, book).First)
	t.revealHit(pipeline.Hit{Passage: t.passageAt(start), Start: start, End: start + len(quote.Text)})
	t.w.selectPassage(t.passage)
}
