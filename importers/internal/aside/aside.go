// Package aside finds what a download has that the book has not: adverts,
// stamps, scraps of markup and Project Gutenberg's front and back matter.
package aside

import (
	"regexp"
	"strings"
	"unicode/utf8"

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
	reasons := make([]Reason, len(lines))
	markGutenberg(lines, reasons)
	for i, line := range lines {
		if reasons[i] == "" {
			if reason := judgeLine(line.Text); reason != "" && !isHeading(line.Text) {
				reasons[i] = reason
			}
		}
	}
	growAdverts(lines, reasons, isHeading)

	r := NewRemover(restore)
	kept := lines[:0]
	for i := 0; i < len(lines); {
		line, end := lines[i], i+1
		if reasons[i] == "" {
			if line.Text = r.Inside(line.Text, len(kept)); line.Text != "" {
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
	return kept, r.Pieces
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

// longestInside is the most bytes that a piece inside a paragraph may have.
const longestInside = 400

var insideLine = regexp.MustCompile(`^(?i:((?:</?(?:br|p|div|span|font|a|b|i|u|em|strong|img|hr|center)(?: [^<>]*=[^<>]*)? ?/?>|&(?:nbsp|amp|quot|lt|gt);)+)` +
	`|[(（【\[][^()（）【】\[\]]{0,40}(?:www\.|https?://|\w\.(?:com|net|org|cc)\b|未完待续|未完待續|本章完|求月票|最快更新)[^()（）【】\[\]]{0,60}[)）】\]])`)

// Inside takes HTML tags and bracketed adverts out of a paragraph.
func (r *Remover) Inside(text string, place int) string {
	var out strings.Builder
	kept := 0
	for at := 0; at < len(text); at++ {
		if b := text[at]; b != '<' && b != '&' && b != '(' && b != '[' && b != 0xEF && b != 0xE3 || !startsInside(text[at:]) {
			continue
		}
		match := insideLine.FindStringSubmatch(text[at:min(len(text), at+longestInside)])
		if match == nil {
			continue
		}
		reason := Advert
		if match[1] != "" {
			reason = Markup
		}
		if r.add(reason, match[0], place) {
			out.WriteString(text[kept:at])
			kept = at + len(match[0])
			if at > 0 && kept < len(text) && text[at-1] < 0x80 && text[at-1] != ' ' && text[kept] != ' ' {
				out.WriteByte(' ')
			}
		}
		at += len(match[0]) - 1
	}
	if kept == 0 {
		return text
	}
	return strings.TrimSpace(out.String() + text[kept:])
}

// startsInside is a cheap test that spares most brackets the pattern.
func startsInside(text string) bool {
	first, size := utf8.DecodeRuneInString(text)
	rest := text[size:]
	switch first {
	case '<', '&':
		return rest != "" && (rest[0] == '/' || 'a' <= rest[0]|0x20 && rest[0]|0x20 <= 'z')
	case '(', '[', '（', '【':
		end := strings.IndexAny(rest[:min(len(rest), longestInside)], "()（）【】[]")
		return end > 0 && strings.ContainsAny(rest[:end], ".:完票更")
	}
	return false
}
