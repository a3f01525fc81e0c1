package workspace

import (
	"slices"
	"strconv"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/project"
)

// KeepQuote adds a passage to those that the user has kept.
func (w *Workspace) KeepQuote(quote project.Quote) {
	p := w.project
	p.Quotes = append(slices.Clip(p.Quotes), quote)
	w.edit("", p, Quotes)
	w.tell(locale.M("The passage is kept. It is saved with the project, and goes into the exports."))
}

// NoteQuote changes the note on a kept passage.
func (w *Workspace) NoteQuote(i int, note string) {
	p, quote := w.project, w.project.Quotes[i]
	if quote.Note != note {
		quote.Note = note
		p.Quotes = replaced(p.Quotes, i, quote)
		w.edit("quote "+strconv.Itoa(i), p, Quotes)
	}
}

// RemoveQuote forgets a kept passage.
func (w *Workspace) RemoveQuote(i int) {
	p := w.project
	p.Quotes = without(p.Quotes, i)
	w.edit("", p, Quotes)
}

// Tag gives a piece of a text a tag to spread. An empty name removes it.
func (w *Workspace) Tag(text *pipeline.Prepared, level pipeline.Level, piece int, name string) {
	w.edit("", w.project.WithTag(text, level, piece, name), Results)
}
