package workspace

import (
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/topics"
)

// Selection is what every view has selected.
type Selection struct {
	Topic int
	// Word is spelled as in the vocabulary, or empty.
	Word string
	// Passage is the one that the reader is at.
	Passage int
	// Book is the one that the views have drilled into, or text.AllBooks.
	Book int
}

var firstSelection = Selection{Book: text.AllBooks}

// Selection returns what is selected. Its numbers are valid in the run on show.
func (w *Workspace) Selection() Selection { return w.selection }

// Select changes the selection. Numbers that the run on show lacks, as from a
// view that was drawn for an earlier one, are ignored.
func (w *Workspace) Select(change func(*Selection)) {
	run, s := w.project.Run(), w.selection
	change(&s)
	if s == w.selection || !s.validIn(run) {
		return
	}
	w.selection = s
	w.notify(Selected)
}

// validIn allows only a word to be selected where there is no run.
func (s Selection) validIn(run *topics.Run) bool {
	if run == nil {
		return s == Selection{Word: s.Word, Book: text.AllBooks}
	}
	return s.Topic >= 0 && s.Topic < run.Topics() &&
		s.Passage >= 0 && s.Passage < len(run.Prepared.Passages) &&
		s.Book >= text.AllBooks && s.Book < len(run.Prepared.Books)
}

// carriedOver keeps the user's place when one run follows another on the same text.
func (s Selection) carriedOver(from, to *topics.Run) Selection {
	next := firstSelection
	if from == nil || to == nil {
		return next
	}
	if to.Prepared.WordID(s.Word) >= 0 {
		next.Word = s.Word
	}
	if sameBooks(from.Prepared.Books, to.Prepared.Books) && len(from.Prepared.Passages) == len(to.Prepared.Passages) {
		next.Passage, next.Book = s.Passage, s.Book
	}
	return next
}
