package speech

import (
	"iter"

	"github.com/wenmai/wenmai/app/internal/text"
)

// Word is a token of a text, with the turn that it is said in, or nil for narration.
type Word struct {
	text.Token
	Passage int
	Turn    *Turn
}

// Hit returns the word's place.
func (w Word) Hit() text.Hit { return text.Hit{Passage: w.Passage, Start: w.Start, End: w.End} }

// Words yields every word of a chapter, in order, each with its turn among these.
func (turns Turns) Words(t *text.Text, chapter int) iter.Seq[Word] {
	type part struct {
		text.Hit
		turn *Turn
	}
	var parts []part
	own := turns.In(chapter)
	for i := range own {
		for _, hit := range own[i].Parts {
			parts = append(parts, part{hit, &own[i]})
		}
	}
	return func(yield func(Word) bool) {
		ahead, passages := parts, t.PassagesOf(text.ChapterLevel, chapter)
		for passage := passages.First; passage < passages.End; passage++ {
			for token := range t.Tokens(passage) {
				for len(ahead) > 0 && ahead[0].End <= token.Start {
					ahead = ahead[1:]
				}
				word := Word{Token: token, Passage: passage}
				if len(ahead) > 0 && ahead[0].Start <= token.Start {
					word.Turn = ahead[0].turn
				}
				if !yield(word) {
					return
				}
			}
		}
	}
}
