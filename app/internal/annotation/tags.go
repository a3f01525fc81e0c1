package annotation

import (
	"maps"
	"slices"

	"github.com/wenmai/wenmai/app/internal/text"
)

// Tagged is the user's tags as they fall on a span of a text.
type Tagged struct {
	// ByPiece has the tag of each piece that has one.
	ByPiece map[int]string
	// Unplaced are the tags that no piece shows: their words are gone or left out, they were
	// given to pieces of another level, or their piece now holds more of another tag's range.
	Unplaced []Annotation
}

// TagsIn finds the tags of a span's pieces. A tag goes to the piece that holds most
// of its range, and to any other that lies mostly within it.
func TagsIn(t *text.Text, span text.Span, annotations []Annotation) Tagged {
	type claim struct{ annotation, bytes int }
	strongest := map[int]claim{}
	// claimed has the pieces that each tag asks for, and lacks those of other books.
	claimed := map[int][]int{}
	for i, a := range annotations {
		if a.Tag == "" {
			continue
		}
		at, found := a.Locate(t.Books)
		if found && !meets(t, span, at.Book) {
			continue
		}
		claimed[i] = nil
		if !found || a.Level != span.Level {
			continue
		}
		claimed[i] = covered(t, span.Level, at)
		for _, piece := range claimed[i] {
			if bytes := overlap(t.RangeOf(span.Level, piece), at); bytes >= strongest[piece].bytes {
				strongest[piece] = claim{i, bytes}
			}
		}
	}
	tagged := Tagged{ByPiece: map[int]string{}}
	for piece, winner := range strongest {
		tagged.ByPiece[piece] = annotations[winner.annotation].Tag
	}
	for _, i := range slices.Sorted(maps.Keys(claimed)) {
		if !slices.ContainsFunc(claimed[i], func(piece int) bool { return tagged.ByPiece[piece] == annotations[i].Tag }) {
			tagged.Unplaced = append(tagged.Unplaced, annotations[i])
		}
	}
	return tagged
}

// meets reports whether a span, which is one book's pieces or all, takes in a book.
func meets(t *text.Text, span text.Span, book int) bool {
	pieces := t.Span(span.Level, book)
	return span.First <= pieces.First && pieces.End <= span.End
}

func overlap(a, b text.Range) int { return min(a.End, b.End) - max(a.Start, b.Start) }

// covered returns the pieces that a range stands for.
func covered(t *text.Text, level text.Level, at text.Range) []int {
	touched := t.Overlapping(level, at)
	var pieces []int
	best, most := 0, 0
	for piece := touched.First; piece < touched.End; piece++ {
		own := t.RangeOf(level, piece)
		shared := overlap(own, at)
		if 2*shared > own.End-own.Start {
			pieces = append(pieces, piece)
		}
		if shared > most {
			best, most = piece, shared
		}
	}
	if most > 0 && !slices.Contains(pieces, best) {
		pieces = append(pieces, best)
	}
	return pieces
}

// WithTag returns the annotations with a piece tagged, in place of any tag that
// it had. An empty name only removes that.
func WithTag(t *text.Text, annotations []Annotation, level text.Level, piece int, name string) []Annotation {
	var kept []Annotation
	for _, a := range annotations {
		if a.Tag == "" || a.Level != level {
			kept = append(kept, a)
			continue
		}
		var pieces []int
		if at, found := a.Locate(t.Books); found {
			pieces = covered(t, level, at)
		}
		if !slices.Contains(pieces, piece) {
			kept = append(kept, a)
			continue
		}
		// A tag that has come to cover several pieces stays on the others.
		for _, other := range pieces {
			if other != piece {
				kept = append(kept, TagOn(t, level, other, a.Tag))
			}
		}
	}
	if name != "" {
		kept = append(kept, TagOn(t, level, piece, name))
	}
	return kept
}

// TagOn returns the annotation that tags a piece.
func TagOn(t *text.Text, level text.Level, piece int, name string) Annotation {
	at := t.RangeOf(level, piece)
	return Annotation{Anchor: AnchorAt(t.Books[at.Book], at.Start, at.End), Tag: name, Level: level}
}
