package prepare

import (
	"strings"

	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/importers/lexicon"
	"github.com/wenmai/wenmai/importers/segment"
)

// judgeEntries gives each entry its spread, and any reason but Rare and LayerLeftOut.
func (p *Prepared) judgeEntries() {
	var listOf map[string]int
	p.Lists, listOf = p.stopLists()
	p.judgeAutomatically(listOf)
	p.judgeAsTheUserSaid(listOf)
	for i, decision := range p.Decisions {
		if decision.Reason == Listed {
			p.Lists[decision.List].Removed++
			p.Lists[decision.List].Occurrences += p.Entries[i].Count
		}
	}
}

// judgeAutomatically applies the filters and the built-in lists.
func (p *Prepared) judgeAutomatically(listOf map[string]int) {
	lengths := make([]int, len(p.Passages))
	for i, passage := range p.Passages {
		lengths[i] = passage.Words
	}
	chance, s := lexicon.NewChance(lengths), p.Settings
	p.Decisions = make([]Decision, len(p.Entries))
	anyContent, untagged := false, p.untaggedWords()
	for i := range p.Entries {
		e := &p.Entries[i]
		decision := Decision{ID: -1, Reason: s.automaticReason(e, chance), Spread: chance.Spread(e.Count, e.Passages)}
		if decision.Reason == NameSetAside && untagged[p.Lowered(e.Word)] {
			decision.Reason = Content
		}
		list, listed := listOf[e.Word]
		if listed && list >= len(s.StopLists) && e.Kind != lexicon.Name && e.Kind != lexicon.Given {
			decision.Reason, decision.List = Listed, list
		}
		anyContent = anyContent || decision.Reason.in()
		p.Decisions[i] = decision
	}
	// A text of a few words may have nothing else to offer.
	if !anyContent && (s.Parts == ContentWords || s.Parts == AllWords) {
		for i := range p.Decisions {
			p.Decisions[i].Reason, p.Decisions[i].List = Content, 0
		}
	}
}

// untaggedWords returns the keys of the dictionary's words that the user has called no name.
// They are never removed automatically, even if they are found to be names.
func (p *Prepared) untaggedWords() map[string]bool {
	words := map[string]bool{}
	for _, entry := range p.Settings.Dictionary {
		words[p.Key(entry.Word)] = segment.ClassOfTag(strings.ToLower(entry.Tag)) != segment.Person
	}
	for name := range p.keySet(p.Settings.Choices.names()) {
		delete(words, name)
	}
	return words
}

// judgeAsTheUserSaid applies the user's own lists, and then their choices.
func (p *Prepared) judgeAsTheUserSaid(listOf map[string]int) {
	chosen := p.chosenReasons()
	for i := range p.Entries {
		e, decision := &p.Entries[i], &p.Decisions[i]
		// Where a person is one word, what is said of that word holds for every alias.
		for _, key := range []string{p.Lowered(p.modelSpelling(e)), p.Lowered(e.Word)} {
			if list, listed := listOf[key]; listed && list < len(p.Settings.StopLists) {
				decision.Reason, decision.List = Listed, list
			}
			if reason, ok := chosen[key]; ok {
				decision.Reason, decision.List = reason, 0
			}
		}
	}
}

var reasonOfAction = map[Action]Reason{StopWord: Stopped, KeepWord: Kept}

// chosenReasons returns the words that the user stopped or kept, by key. A
// word that is not an entry as it stands is taken for an inflection.
func (p *Prepared) chosenReasons() map[string]Reason {
	chosen := map[string]Reason{}
	for _, choice := range p.Settings.Choices {
		reason, ok := reasonOfAction[choice.Action]
		if !ok {
			continue
		}
		keys := p.Keys(choice.Word)
		if len(keys) > 1 && len(p.WithKey(keys[0])) == 0 {
			keys = keys[1:]
		}
		chosen[keys[0]] = reason
	}
	return chosen
}

func (s Settings) automaticReason(e *text.Entry, chance *lexicon.Chance) Reason {
	usage := lexicon.Usage{Word: e.Word, Class: e.Class, Count: e.Count, Passages: e.Passages}
	isName := e.Kind == lexicon.Name
	switch {
	case isName && s.Names == RemoveNames:
		return NameSetAside
	case isName && s.Names == MergeNames && e.Person >= 0:
		return MergedName
	case isName || s.Segmented || e.Kind == lexicon.Given && s.Parts == ContentWords:
		return Content
	case lexicon.IsAddress(e.Word) && e.Kind != lexicon.Given:
		if s.Names == KeepNames {
			return Content
		}
		return Address
	case e.Class == segment.Place && e.Kind != lexicon.Given && s.Names == RemoveNames:
		return PlaceSetAside
	case !s.Parts.admits(e.Class):
		return PartOfSpeech
	case s.KeepFiller || e.Kind == lexicon.Given:
		return Content
	case chance.IsFiller(usage):
		return Filler
	case chance.IsFragment(usage):
		return Fragment
	}
	return Content
}
