package annotation

import (
	"slices"

	"github.com/wenmai/wenmai/app/internal/text"
)

// WithSpeaker returns the annotations with a speaker given to the turn of speech
// that has some parts, in place of any that she gave it before.
func WithSpeaker(t *text.Text, annotations []Annotation, parts []text.Hit, name string) []Annotation {
	// The longest part is the easiest to find again.
	part := slices.MaxFunc(parts, func(a, b text.Hit) int { return (a.End - a.Start) - (b.End - b.Start) })
	correction := Annotation{Anchor: AnchorAt(t.BookOf(part.Passage), part.Start, part.End), OfSpeech: true, Speaker: name}
	return append(WithoutSpeaker(t, annotations, parts), correction)
}

// WithoutSpeaker returns the annotations less any that correct the turn with some parts.
func WithoutSpeaker(t *text.Text, annotations []Annotation, parts []text.Hit) []Annotation {
	turn := text.Range{Book: t.PieceOf(text.BookLevel, parts[0].Passage), Start: parts[0].Start, End: parts[len(parts)-1].End}
	return slices.DeleteFunc(slices.Clone(annotations), func(a Annotation) bool {
		if !a.OfSpeech {
			return false
		}
		at, found := a.Locate(t.Books)
		return found && at.Book == turn.Book && at.Start < turn.End && at.Start >= turn.Start
	})
}
