package pipeline

import (
	"slices"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/importers/lexicon"
	"github.com/wenmai/wenmai/importers/segment"
)

// ListEffect is what one stop list did.
type ListEffect struct {
	// Name is the user's list's, and empty for a built-in one, whose Language is Chinese or English.
	Name     string
	Language locale.Locale
	// Words is how many it gave. Of the text's words it holds Removed, which
	// occur Occurrences times; a word in several lists counts for the first.
	Words, Removed, Occurrences int
}

// Label names the list.
func (l ListEffect) Label() locale.Message {
	switch l.Language {
	case locale.Chinese:
		return locale.M("the built-in Chinese stop list")
	case locale.English:
		return locale.M("the built-in English stop list")
	default:
		return locale.M("“%s”", l.Name)
	}
}

// stopLists returns the lists in use, and the first of them that holds each key.
func (s WordSettings) stopLists() (effects []ListEffect, listOf map[string]int) {
	listOf = map[string]int{}
	add := func(effect ListEffect, words []string, keys func(string) []string) {
		for _, word := range words {
			for _, key := range keys(word) {
				if _, listed := listOf[key]; !listed {
					listOf[key] = len(effects)
				}
			}
		}
		effect.Words = len(words)
		effects = append(effects, effect)
	}
	for _, list := range s.StopLists {
		add(ListEffect{Name: list.Name}, list.Words, s.keys)
	}
	asItIs := func(word string) []string { return []string{word} }
	if !s.NoChineseList && !s.Segmented {
		add(ListEffect{Language: locale.Chinese}, lexicon.ChineseStopWords(), asItIs)
	}
	if !s.NoEnglishList && !s.Segmented {
		add(ListEffect{Language: locale.English}, lexicon.EnglishStopWords(), asItIs)
	}
	return effects, listOf
}

// key is the spelling by which a word that the user gives is matched with an entry.
func (s WordSettings) key(word string) string {
	if s.Segmented {
		return word
	}
	return segment.Fold(word)
}

// keys returns a typed word's key and then, if that differs, its dictionary form.
func (s WordSettings) keys(word string) []string {
	key := s.key(word)
	if s.Segmented {
		return []string{key}
	}
	return slices.Compact([]string{key, segment.Lemma(key)})
}

func (s WordSettings) keySet(words []string) map[string]bool {
	keys := make(map[string]bool, len(words))
	for _, word := range words {
		keys[s.key(word)] = true
	}
	return keys
}
