// Package annotation holds what the user marks in a text: the passages that she
// keeps, the tags that she gives and the speakers that she corrects. Each outlives any run and any edit.
package annotation

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/wenmai/wenmai/app/internal/text"
)

// Annotation is the user's mark on a range of text.
type Annotation struct {
	Anchor
	// Tag is her word for a piece of text, to be spread to pieces of its Level that are like it.
	Tag   string
	Level text.Level

	// Quotation is the words of a kept passage, which stay even if the book loses them.
	Quotation, Note string
	// Book and Chapter are titles, and Paragraph counts from 1 within the chapter.
	Book, Chapter string
	Paragraph     int
	// Topic is the name of the topic that it was filed under, if any.
	Topic string

	// OfSpeech says that the range is a quotation whose speaker she has corrected.
	// Speaker is one of that person's names, or empty for nobody of the cast.
	OfSpeech bool
	Speaker  string
}

// Keep returns the annotation that keeps some words of a text, without the space around them.
func Keep(t *text.Text, hit text.Hit) Annotation {
	book, section := t.BookOf(hit.Passage), t.Section(t.Passages[hit.Passage].Chapter)
	start := hit.End - len(strings.TrimLeftFunc(book.Text[hit.Start:hit.End], unicode.IsSpace))
	words := strings.TrimSpace(book.Text[start:hit.End])
	return Annotation{
		Anchor: AnchorAt(book, start, start+len(words)), Quotation: strings.Clone(words),
		Book: book.Title, Chapter: section.Title,
		Paragraph: 1 + strings.Count(book.Text[min(section.Body, start):start], "\n"),
	}
}

// Kept reports whether it is a kept passage.
func (a Annotation) Kept() bool { return a.Quotation != "" }

// Opening returns the first words of its range, by which the user can tell it from others.
func (a Annotation) Opening() string { return cmp.Or(a.Quotation, a.Head) }

// Find returns its place among a text's analysed passages, and reports false if it has none.
func (a Anchor) Find(t *text.Text) (text.Hit, bool) {
	at, found := a.Locate(t.Books)
	if !found {
		return text.Hit{}, false
	}
	passages := t.Overlapping(text.PassageLevel, at)
	return text.Hit{Passage: passages.First, Start: at.Start, End: at.End}, passages.Len() > 0
}
