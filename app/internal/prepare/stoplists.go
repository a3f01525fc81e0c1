package prepare

import (
	"slices"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/importers/lexicon"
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
func (p *Prepared) stopLists() (effects []ListEffect, listOf map[string]int) {
	s := p.Settings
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
		add(ListEffect{Name: list.Name}, list.Words, p.Keys)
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

func (p *Prepared) keySet(words []string) map[string]bool {
	keys := make(map[string]bool, len(words))
	for _, word := range words {
		keys[p.Key(word)] = true
	}
	return keys
}

// StopListsInText returns the user's stop lists with only the words that the text has, which decide all that they did.
func (p *Prepared) StopListsInText() []StopList {
	inText := make(map[string]bool, len(p.Entries))
	for i := range p.Entries {
		e := &p.Entries[i]
		inText[e.Word], inText[p.Lowered(e.Word)], inText[p.Lowered(p.modelSpelling(e))] = true, true, true
	}
	var lists []StopList
	for _, list := range p.Settings.StopLists {
		list.Words = slices.DeleteFunc(slices.Clone(list.Words), func(word string) bool {
			return !slices.ContainsFunc(p.Keys(word), func(key string) bool { return inText[key] })
		})
		if len(list.Words) > 0 {
			lists = append(lists, list)
		}
	}
	return lists
}
