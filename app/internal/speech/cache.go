package speech

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"weak"

	"github.com/wenmai/wenmai/app/internal/annotation"
	"github.com/wenmai/wenmai/app/internal/text"
)

// Of returns a text's turns, with the user's corrections among some annotations
// applied. It is quick after the first call for a text. The caller must not change them.
func Of(ctx context.Context, t *text.Text, annotations []annotation.Annotation) (Turns, error) {
	corrections := slices.DeleteFunc(slices.Clone(annotations), func(a annotation.Annotation) bool { return !a.OfSpeech })
	c := cacheOf(t)
	c.Lock()
	defer c.Unlock()
	if c.found == nil {
		found, err := attribute(ctx, t)
		if err != nil {
			return nil, err
		}
		c.found, c.corrected = found, found.turns
	}
	if !slices.Equal(corrections, c.corrections) {
		c.corrections, c.corrected = corrections, c.found.correct(t, corrections)
	}
	return c.corrected, nil
}

// cache is what was found in one text. It lives as long as the text, and so must not point to it.
type cache struct {
	sync.Mutex
	found       *attribution
	corrections []annotation.Annotation
	corrected   Turns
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
