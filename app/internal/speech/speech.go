// Package speech finds the quotations of a text, and who says each to whom.
package speech

import (
	"sort"

	"github.com/wenmai/wenmai/app/internal/speech/internal/scene"
	"github.com/wenmai/wenmai/app/internal/text"
)

// Nobody stands for a speaker or listener who is unknown, or not in the cast.
const Nobody = scene.Nobody

// Basis says how a turn's speaker was found.
type Basis uint8

// The bases.
const (
	// Unknown turns have Nobody as their speaker.
	Unknown Basis = iota
	// Named is by a name at the verb of speech: 宝玉笑道, "said Emma".
	Named
	// Referred is by a pronoun or a description at the verb of speech, or by a subject that is left out.
	Referred
	// Inferred is from who acts nearby, who is addressed and whose turn it is.
	Inferred
	// Corrected is the user's own answer, which may be Nobody.
	Corrected
)

// Turn is what one person says before another speaks.
type Turn struct {
	// Chapter indexes Text.Chapters.
	Chapter int
	// Parts are its quoted stretches, without their marks. A part may run on beyond its Passage.
	Parts []text.Hit
	// Speaker and Listener index Text.Cast, or are Nobody.
	Speaker, Listener int
	Basis             Basis
	// Verb is its verb of speech with the manner, such as 冷笑道 or "said coldly". It is empty where there is none.
	Verb text.Hit
}

// Words returns a turn's parts as they are written.
func (turn Turn) Words(t *text.Text) []string {
	words := make([]string, len(turn.Parts))
	for i, part := range turn.Parts {
		words[i] = t.BookOf(part.Passage).Text[part.Start:part.End]
	}
	return words
}

// Turns are in reading order.
type Turns []Turn

// In returns the turns of one chapter.
func (turns Turns) In(chapter int) Turns {
	first := sort.Search(len(turns), func(i int) bool { return turns[i].Chapter >= chapter })
	end := sort.Search(len(turns), func(i int) bool { return turns[i].Chapter > chapter })
	return turns[first:end]
}

// Attributed counts the turns that have a speaker.
func (turns Turns) Attributed() int {
	n := 0
	for i := range turns {
		if turns[i].Speaker != Nobody {
			n++
		}
	}
	return n
}

// At returns which of one book's turns holds a byte, within or between its parts, or -1.
func (turns Turns) At(offset int) int {
	k := sort.Search(len(turns), func(i int) bool { return turns[i].Parts[len(turns[i].Parts)-1].End > offset })
	if k == len(turns) || turns[k].Parts[0].Start > offset {
		return -1
	}
	return k
}
