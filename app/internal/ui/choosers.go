package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/workspace"
)

// listLimit is the most choices that a drop-down list is given.
const listLimit = 1000

// numbered offers first to end, end excluded, under their labels.
func numbered(first, end int, label func(int) string) []option[int] {
	var options []option[int]
	for i := first; i < min(end, first+listLimit); i++ {
		options = append(options, option[int]{i, label(i)})
	}
	return options
}

// topicChooser shows and changes the selected topic.
func (w *Window) topicChooser() view {
	c := newChooser(w, w.selectTopic)
	return view{c.Select, func(workspace.Change) {
		run, v, selection := w.shown()
		c.setOptions(numbered(0, run.Topics(), v.Topic))
		c.set(selection.Topic)
	}}
}

// bookChooser shows and changes the book that the views have drilled into. It hides where there is one book.
func (w *Window) bookChooser() view {
	c := newChooser(w, func(book int) { w.ws.Select(func(s *workspace.Selection) { s.Book = book }) })
	return view{c.Select, func(workspace.Change) {
		run, _, selection := w.shown()
		books := run.Prepared.Books
		all := []option[int]{{pipeline.AllBooks, w.l.T("All books")}}
		c.setOptions(append(all, numbered(0, len(books), func(i int) string { return books[i].Title })...))
		c.set(selection.Book)
		setVisible(c.Select, len(books) > 1)
	}}
}

// chapterChooser shows and changes the chapter of the selected passage, within its book.
func (w *Window) chapterChooser(chosen func(passage int)) view {
	c := newChooser(w, func(chapter int) {
		chosen(w.ws.Project().Run().PassagesOf(pipeline.ChapterLevel, chapter).First)
	})
	return view{c.Select, func(workspace.Change) {
		run, _, selection := w.shown()
		chapter := run.PieceOf(pipeline.ChapterLevel, selection.Passage)
		span := run.Span(pipeline.ChapterLevel, run.PieceOf(pipeline.BookLevel, selection.Passage))
		first := max(span.First, chapter-listLimit/2)
		c.setOptions(numbered(first, span.End, func(i int) string { return run.Prepared.Section(i).Title }))
		c.set(chapter)
	}}
}

// resultView is a view that draws only on the run and the selection. Its own
// controls call refresh when they change.
type resultView struct {
	w *Window
	// parts are brought up to date before draw is called.
	parts []view
	draw  func(*pipeline.Run, findings.View, workspace.Selection)
}

// with adds a part, and returns it for placing.
func (r *resultView) with(part view) fyne.CanvasObject {
	r.parts = append(r.parts, part)
	return part.content
}

func (r *resultView) update(change workspace.Change) {
	if change&(workspace.Results|workspace.Selected) == 0 {
		return
	}
	for _, part := range r.parts {
		part.update(change)
	}
	r.draw(r.w.shown())
}

func (r *resultView) refresh() { r.w.quietly(func() { r.update(workspace.Results) }) }

// redraws adapts refresh to a control that reports its value.
func redraws[T any](r *resultView) func(T) { return func(T) { r.refresh() } }

// toolbar is the row of controls above a view.
func toolbar(controls ...fyne.CanvasObject) fyne.CanvasObject {
	return container.NewPadded(row(controls...))
}

// readingBookChooser shows and changes the book of the selected passage. It hides where there is one book.
func (w *Window) readingBookChooser(chosen func(passage int)) view {
	c := newChooser(w, func(book int) {
		if span := w.ws.Project().Run().PassagesOf(pipeline.BookLevel, book); span.Len() > 0 {
			chosen(span.First)
		}
	})
	return view{c.Select, func(workspace.Change) {
		run, _, selection := w.shown()
		books, book := run.Prepared.Books, run.PieceOf(pipeline.BookLevel, selection.Passage)
		c.setOptions(numbered(max(0, book-listLimit/2), len(books), func(i int) string { return books[i].Title }))
		c.set(book)
		setVisible(c.Select, len(books) > 1)
	}}
}
