package kit

import (
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/workspace"
)

// ListLimit is the most choices that a drop-down list is given.
const ListLimit = 1000

// Numbered offers first to end, end excluded, under their labels.
func Numbered(first, end int, label func(int) string) []Option[int] {
	var options []Option[int]
	for i := first; i < min(end, first+ListLimit); i++ {
		options = append(options, Option[int]{i, label(i)})
	}
	return options
}

// TopicChooser shows and changes the selected topic.
func TopicChooser(h Host) View {
	c := NewChooser(h, func(topic int) { SelectTopic(h, topic) })
	return View{Content: c.Select, Update: func(workspace.Change) {
		run, v, selection := Shown(h)
		c.SetOptions(Numbered(0, run.Topics(), v.Topic))
		c.Set(selection.Topic)
	}}
}

// BookChooser shows and changes the book that the views have drilled into. It hides where there is one book.
func BookChooser(h Host) View {
	c := NewChooser(h, func(book int) { h.Workspace().Select(func(s *workspace.Selection) { s.Book = book }) })
	return View{Content: c.Select, Update: func(workspace.Change) {
		run, _, selection := Shown(h)
		books := run.Prepared.Books
		all := []Option[int]{{pipeline.AllBooks, h.Locale().T("All books")}}
		c.SetOptions(append(all, Numbered(0, len(books), func(i int) string { return books[i].Title })...))
		c.Set(selection.Book)
		SetVisible(c.Select, len(books) > 1)
	}}
}

// ChapterChooser shows and changes the chapter of the selected passage, within its book.
func ChapterChooser(h Host, chosen func(passage int)) View {
	c := NewChooser(h, func(chapter int) {
		chosen(h.Workspace().Project().Run().PassagesOf(pipeline.ChapterLevel, chapter).First)
	})
	return View{Content: c.Select, Update: func(workspace.Change) {
		run, _, selection := Shown(h)
		chapter := run.PieceOf(pipeline.ChapterLevel, selection.Passage)
		span := run.Span(pipeline.ChapterLevel, run.PieceOf(pipeline.BookLevel, selection.Passage))
		first := max(span.First, chapter-ListLimit/2)
		c.SetOptions(Numbered(first, span.End, func(i int) string { return run.Prepared.Section(i).Title }))
		c.Set(chapter)
	}}
}

// ReadingBookChooser shows and changes the book of the selected passage. It hides where there is one book.
func ReadingBookChooser(h Host, chosen func(passage int)) View {
	c := NewChooser(h, func(book int) {
		span := h.Workspace().Project().Run().PassagesOf(pipeline.BookLevel, book)
		if span.Len() > 0 {
			chosen(span.First)
		}
	})
	return View{Content: c.Select, Update: func(workspace.Change) {
		run, _, selection := Shown(h)
		books, book := run.Prepared.Books, run.PieceOf(pipeline.BookLevel, selection.Passage)
		c.SetOptions(Numbered(max(0, book-ListLimit/2), len(books), func(i int) string { return books[i].Title }))
		c.Set(book)
		SetVisible(c.Select, len(books) > 1)
	}}
}
