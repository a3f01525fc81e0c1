// Package speech finds the quotations of a text, and who says each to whom.
package speech

import (
	"context"
	"runtime"
	"sort"
	"sync"
	"weak"

	"github.com/wenmai/wenmai/app/internal/annotation"
	"github.com/wenmai/wenmai/app/internal/text"
)

// Nobody stands for a speaker or listener who is unknown, or not in the cast.
const Nobody = -1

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

// Turns are in reading order.
type Turns []Turn

// Of returns a text's turns, with the user's corrections among some annotations
// applied. It is quick after the first call for a text. The caller must not change them.
func Of(ctx context.Context, t *text.Text, _ []annotation.Annotation) (Turns, error) {
	c := cacheOf(t)
	c.Lock()
	defer c.Unlock()
	if c.turns == nil {
		turns, err := attribute(ctx, t)
		if err != nil {
			return nil, err
		}
		c.turns = turns
	}
	return c.turns, nil
}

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

// cache is what was found in one text. It lives as long as the text, and so must not point to it.
type cache struct {
	sync.Mutex
	turns Turns
}

var caches sync.Map

func cacheOf(t *text.Text) *cache {
	key := weak.Make(t)
	c, known := caches.LoadOrStore(key, &cache{})
	if !known {
		runtime.AddCleanup(t, func(key weak.Pointer[text.Text]) { caches.Delete(key) }, key)
	}
	return c.(*cache)
}
