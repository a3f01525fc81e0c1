package text

import (
	"slices"
	"strings"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/importers/lexicon"
	"github.com/wenmai/wenmai/importers/segment"
)

// Entry is a word of the text. A spelling that is a name in some places and an
// ordinary word in others has two.
type Entry struct {
	Word string
	// Merged are the words that the user merged into this one.
	Merged []string
	// Count is its occurrences in all layers, and Passages the passages that hold it.
	Count, Passages int
	// Person indexes Text.Cast, or is -1. A minor name has no person.
	Person int
	Class  segment.Class
	// Kind tells names, new words and the user's dictionary from ordinary words.
	Kind lexicon.Kind
}

// Key is the spelling by which a word that the user gives is matched with an entry.
func (t *Text) Key(typed string) string {
	if t.Segmented {
		return typed
	}
	return segment.Fold(typed)
}

// Keys returns a typed word's key and then, if that differs, its dictionary form.
func (t *Text) Keys(typed string) []string {
	key := t.Key(typed)
	if t.Segmented {
		return []string{key}
	}
	return slices.Compact([]string{key, segment.Lemma(key)})
}

// Lowered is the key of a word that the lexicon has folded already, but for a name's capitals.
func (t *Text) Lowered(word string) string {
	if t.Segmented {
		return word
	}
	return strings.ToLower(word)
}

// Lookup returns the entries of a typed word, in whatever script, case or
// inflection, the commonest first. The caller must not change them.
func (t *Text) Lookup(typed string) []int32 {
	for _, key := range t.Keys(strings.TrimSpace(typed)) {
		if entries := t.WithKey(key); len(entries) > 0 {
			return entries
		}
	}
	return nil
}

// WithKey returns the entries that have just this key, or a word with it merged into them.
func (t *Text) WithKey(key string) []int32 { return t.spellings.get(t.indexSpellings)[key] }

func (t *Text) indexSpellings() map[string][]int32 {
	index := make(map[string][]int32, len(t.Entries))
	add := func(word string, entry int) {
		key := t.Lowered(word)
		index[key] = append(index[key], int32(entry))
	}
	for i, e := range t.Entries {
		add(e.Word, i)
		for _, word := range e.Merged {
			add(word, i)
		}
	}
	return index
}

// ClassLabel names a part of speech.
func ClassLabel(class segment.Class) locale.Message {
	return [...]locale.Message{
		segment.Unknown:   locale.M("unclassified"),
		segment.Noun:      locale.M("noun"),
		segment.Verb:      locale.M("verb"),
		segment.Adjective: locale.M("adjective"),
		segment.Idiom:     locale.M("set phrase"),
		segment.Place:     locale.M("place name"),
		segment.Person:    locale.M("personal name"),
		segment.Time:      locale.M("time word"),
		segment.Adverb:    locale.M("adverb"),
		segment.Number:    locale.M("number or measure"),
		segment.Function:  locale.M("function word"),
	}[class]
}

// LayerLabel names a layer of the text.
func LayerLabel(layer lexicon.Layer) locale.Message {
	return [...]locale.Message{
		lexicon.Narration:  locale.M("Narration"),
		lexicon.Dialogue:   locale.M("Dialogue"),
		lexicon.Verse:      locale.M("Verse"),
		lexicon.Commentary: locale.M("Commentary in brackets"),
	}[layer]
}
