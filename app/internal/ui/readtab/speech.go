package readtab

import (
	"context"
	"slices"
	"sort"

	"fyne.io/fyne/v2"

	"github.com/wenmai/wenmai/app/internal/analyses/speakers"
	"github.com/wenmai/wenmai/app/internal/speech"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
)

// voices knows who says what in the text on show, and takes the user's corrections.
type voices struct {
	kit.Loader
	reading *kit.TextView
	spoken
	// loadedFor is the text that was on show when the turns were asked for.
	loadedFor *text.Text
	// loaded hears that the turns have changed.
	loaded func()
}

// spoken is a text's turns.
type spoken struct {
	text  *text.Text
	turns speech.Turns
}

// load prefers the latest text to a run's, as it has the user's latest cast, unless their words or chapters differ.
func (v *voices) load() {
	s, shown := v.Host.Workspace().Study(v.Host.Locale()), v.reading.Text.Text
	var first any
	if len(s.Annotations) > 0 {
		first = &s.Annotations[0] // A project replaces its list at every change.
	}
	kit.Load(&v.Loader, kit.Keys(shown, s.Prepared, first, len(s.Annotations)), func(ctx context.Context) (spoken, error) {
		t := shown
		if s.Prepared != nil && sameChapters(s.Prepared.Text, shown) {
			t = s.Prepared.Text
		}
		turns, err := speech.Of(ctx, t, s.Annotations)
		return spoken{t, turns}, err
	}, func(found spoken) {
		v.spoken, v.loadedFor = found, shown
		v.loaded()
	})
}

func sameChapters(a, b *text.Text) bool {
	if len(a.Chapters) != len(b.Chapters) || len(a.Books) != len(b.Books) {
		return false
	}
	for book := range a.Books {
		if a.Books[book].Text != b.Books[book].Text {
			return false
		}
	}
	for chapter := range a.Chapters {
		if a.RangeOf(text.ChapterLevel, chapter) != b.RangeOf(text.ChapterLevel, chapter) {
			return false
		}
	}
	return true
}

// inChapterOf returns the turns of the chapter that holds one of the passages on show.
func (v *voices) inChapterOf(passage int) speech.Turns {
	if v.reading.Text == nil || v.loadedFor != v.reading.Text.Text {
		return nil
	}
	return v.turns.In(v.reading.Text.Passages[passage].Chapter)
}

// at returns the turn at a byte of the book on show.
func (v *voices) at(offset int) (turn speech.Turn, found bool) {
	turns := v.inChapterOf(v.reading.PassageAt(offset))
	k := turns.At(offset)
	if k < 0 {
		return turn, false
	}
	return turns[k], true
}

// firstFrom returns the first of some turns that ends after a byte.
func firstFrom(turns speech.Turns, offset int) int {
	return sort.Search(len(turns), func(k int) bool { return extent(turns[k]).End > offset })
}

// extent runs from a turn's first part to its last.
func extent(turn speech.Turn) text.Hit {
	hit := turn.Parts[0]
	hit.End = turn.Parts[len(turn.Parts)-1].End
	return hit
}

// who names a turn's speaker.
func (v *voices) who(turn speech.Turn) string {
	if turn.Speaker == speech.Nobody {
		return v.Host.Locale().T("Speaker unknown")
	}
	return v.text.Cast[turn.Speaker].Name
}

// remark says how a turn's speaker was found, and to whom it is spoken.
func (v *voices) remark(turn speech.Turn) string {
	l := v.Host.Locale()
	basis := l.Say(speakers.BasisLabel(turn.Basis))
	switch {
	case turn.Listener != speech.Nobody && turn.Basis == speech.Unknown:
		return l.T("to %s", v.text.Cast[turn.Listener].Name)
	case turn.Listener != speech.Nobody:
		return basis + " · " + l.T("to %s", v.text.Cast[turn.Listener].Name)
	case turn.Basis == speech.Unknown:
		return ""
	}
	return basis
}

// nearby lists those who speak or listen around a turn, the nearest first.
func (v *voices) nearby(turn speech.Turn) []int {
	const most = 6
	turns := v.turns.In(turn.Chapter)
	k := turns.At(turn.Parts[0].Start)
	var people []int
	for away := 0; away < len(turns) && len(people) < most; away++ {
		for _, i := range []int{k - away, k + away} {
			if i < 0 || i >= len(turns) {
				continue
			}
			for _, person := range []int{turns[i].Speaker, turns[i].Listener} {
				if person != speech.Nobody && !slices.Contains(people, person) {
					people = append(people, person)
				}
			}
		}
	}
	return people[:min(len(people), most)]
}

// choices offers the speakers that a turn may be given to. Choosing its own confirms it.
func (v *voices) choices(turn speech.Turn) []*fyne.MenuItem {
	h, l, t := v.Host, v.Host.Locale(), v.text
	give := func(name string) { h.Workspace().CorrectSpeaker(t, turn.Parts, name) }
	var items []*fyne.MenuItem
	for _, person := range v.nearby(turn) {
		item := fyne.NewMenuItem(t.Cast[person].Name, func() { give(t.Cast[person].Name) })
		item.Checked = person == turn.Speaker
		items = append(items, item)
	}
	items = append(items, fyne.NewMenuItem(l.T("Someone else…"), func() {
		names := make([]string, len(t.Cast))
		for i, person := range t.Cast {
			names[i] = person.Name
		}
		kit.AskWord(h, l.T("Who says this?"), kit.Opening(turn.Words(t)[0], kit.QuoteWidth), names, give)
	}), fyne.NewMenuItem(l.T("Nobody in the cast"), func() { give("") }))
	if turn.Basis == speech.Corrected {
		items = append(items, fyne.NewMenuItemSeparator(), fyne.NewMenuItem(l.T("Take back my correction"), func() { h.Workspace().RestoreSpeaker(t, turn.Parts) }))
	}
	return items
}
