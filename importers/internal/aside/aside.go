// Package aside finds what a download has that the book has not: adverts,
// stamps, scraps of markup, notes, readers' comments, repeated credits and
// Project Gutenberg's front and back matter.
package aside

import (
	"strings"

	"github.com/wenmai/wenmai/importers/internal/prose"
)

// Reason says why a piece is set aside. The empty reason means that it is not.
type Reason string

// The reasons.
const (
	Advert    Reason = "advert"
	Stamp     Reason = "stamp"
	Gutenberg Reason = "gutenberg"
	Markup    Reason = "markup"
	Note      Reason = "note"
	Hidden    Reason = "hidden"
	Comment   Reason = "comment"
	Repeated  Reason = "repeated"
)

// Piece is a run of lines, or a part of one. Its ID counts from 1.
type Piece struct {
	ID     int
	Reason Reason
	Text   string
	// Place is as given to Inside. From Remove, it indexes the kept line in or
	// before which the piece stood.
	Place    int
	Restored bool
}

// Remove returns the lines without the pieces, but for those whose IDs are in
// restore. It reuses the slice. A line for which isHeading holds is never an advert.
func Remove(lines []prose.Line, restore []int, isHeading func(string) bool) ([]prose.Line, []Piece) {
	reasons := judgeLines(lines, isHeading)
	stamps := findSiteStamps(lines, reasons)
	stamps.markLines(lines, reasons, isHeading)
	markCredits(lines, reasons, isHeading)
	markPageNumbers(lines, reasons)

	r := NewRemover(restore)
	kept := lines[:0]
	for i := 0; i < len(lines); {
		line, end := lines[i], i+1
		if reasons[i] == "" {
			line.Text = r.Inside(line.Text, len(kept))
			line.Text = closeUp(r.cut(line.Text, stamps.inside(line.Text), len(kept)))
			if line.Text != "" {
				kept = append(kept, line)
			}
			i++
			continue
		}
		texts := []string{line.Text}
		for ; end < len(lines) && reasons[end] == reasons[i]; end++ {
			texts = append(texts, lines[end].Text)
		}
		if !r.add(reasons[i], strings.Join(texts, "\n"), len(kept)) {
			kept = append(kept, lines[i:end]...)
		}
		i = end
	}
	dropEmphasis(kept)
	return kept, r.Pieces
}

// judgeLines gives the reasons that do not depend on what recurs through the book.
func judgeLines(lines []prose.Line, isHeading func(string) bool) []Reason {
	reasons := make([]Reason, len(lines))
	markGutenberg(lines, reasons)
	for i, line := range lines {
		switch {
		case reasons[i] != "":
		case line.Hidden:
			reasons[i] = Hidden
		case line.Note:
			reasons[i] = Note
		default:
			if reason := judgeLine(line.Text); reason != "" && !isHeading(line.Text) {
				reasons[i] = reason
			}
		}
	}
	growAdverts(lines, reasons, isHeading)
	markComments(lines, reasons, isHeading)
	markNotes(lines, reasons, isHeading)
	return reasons
}

// Remover numbers and gathers the pieces of one file.
type Remover struct {
	Pieces  []Piece
	restore map[int]bool
}

// NewRemover returns a Remover that leaves in the pieces with the given IDs.
func NewRemover(restore []int) *Remover {
	r := &Remover{restore: map[int]bool{}}
	for _, id := range restore {
		r.restore[id] = true
	}
	return r
}

// add records a piece, and reports whether it stays out.
func (r *Remover) add(reason Reason, text string, place int) bool {
	id := len(r.Pieces) + 1
	r.Pieces = append(r.Pieces, Piece{id, reason, strings.Clone(text), place, r.restore[id]})
	return !r.restore[id]
}
