package pipeline

import (
	"context"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/importers/lexicon"
	"github.com/wenmai/wenmai/importers/segment"
	"github.com/wenmai/wenmai/modeling/corpus"
)

// chooseWords decides every word, and builds the cast, vocabulary and corpora.
func (p *Prepared) chooseWords(ctx context.Context) error {
	if err := p.listEntries(ctx); err != nil {
		return err
	}
	if len(p.Entries) == 0 {
		return locale.E("%s has no words, only numbers or punctuation. Check that it is the right file, and that its encoding was read correctly.", p.bookNames())
	}
	p.listCast()
	p.judgeEntries()
	if err := p.numberWords(ctx); err != nil {
		return err
	}
	if len(p.Vocabulary) == 0 {
		return p.nothingLeft()
	}
	return p.buildCorpora(ctx)
}

// judgeEntries gives each entry its spread, and any reason but Rare and LayerLeftOut.
func (p *Prepared) judgeEntries() {
	lengths := make([]int, len(p.Passages))
	for i, passage := range p.Passages {
		lengths[i] = passage.Words
	}
	chance, s := lexicon.NewChance(lengths), p.Settings
	var listOf map[string]int
	p.Lists, listOf = s.stopLists()
	chosen := p.chosenReasons()

	anyContent := false
	for i := range p.Entries {
		e := &p.Entries[i]
		e.Spread = chance.Spread(e.Count, e.Passages)
		e.Reason = s.automaticReason(e, chance)
		list, listed := listOf[e.Word]
		if listed && list >= len(s.StopLists) && e.Kind != lexicon.Name && e.Kind != lexicon.Given {
			e.Reason, e.List = Listed, list
		}
		anyContent = anyContent || e.Reason.in()
	}
	for i := range p.Entries {
		e := &p.Entries[i]
		// A text of a few words may have nothing else to offer.
		if !anyContent && (s.Parts == ContentWords || s.Parts == AllWords) {
			e.Reason, e.List = Content, 0
		}
		// Where a person is one word, what is said of that word holds for every alias.
		for _, key := range []string{s.lowered(p.modelSpelling(e)), s.lowered(e.Word)} {
			if list, listed := listOf[key]; listed && list < len(s.StopLists) {
				e.Reason, e.List = Listed, list
			}
			if reason, ok := chosen[key]; ok {
				e.Reason, e.List = reason, 0
			}
		}
		if e.Reason == Listed {
			p.Lists[e.List].Removed++
			p.Lists[e.List].Occurrences += e.Count
		}
	}
}

// chosenReasons returns the words that the user stopped or kept, by key. A
// word that is not an entry as it stands is taken for an inflection.
func (p *Prepared) chosenReasons() map[string]Reason {
	chosen := map[string]Reason{}
	for _, choice := range p.Settings.Choices {
		reason, ok := map[Action]Reason{StopWord: Stopped, KeepWord: Kept}[choice.Action]
		if !ok {
			continue
		}
		keys := p.Settings.keys(choice.Word)
		if len(keys) > 1 && p.find(keys[0]) < 0 {
			keys = keys[1:]
		}
		chosen[keys[0]] = reason
	}
	return chosen
}

func (s WordSettings) automaticReason(e *Entry, chance *lexicon.Chance) Reason {
	usage := lexicon.Usage{Word: e.Word, Class: e.Class, Count: e.Count, Passages: e.Passages}
	switch isName := e.Kind == lexicon.Name; {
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

// modelSpelling returns the word that the models know an entry by.
func (p *Prepared) modelSpelling(e *Entry) string {
	if p.Settings.Names == MergeNames && e.Person >= 0 {
		return p.Cast[e.Person].Name
	}
	return e.Word
}

// numberWords fills in p.Vocabulary and the entries' ids, leaving out rare words.
func (p *Prepared) numberWords(ctx context.Context) error {
	// Entries that are spelt alike for the models share a candidate.
	var spellings []string
	bySpelling, candidateOf := make(map[string]int32, len(p.Entries)), make([]int32, len(p.Entries))
	for i := range p.Entries {
		candidateOf[i] = -1
		if e := &p.Entries[i]; e.Reason.in() {
			spelling := p.modelSpelling(e)
			candidate, known := bySpelling[spelling]
			if !known {
				candidate = int32(len(spellings))
				bySpelling[spelling], spellings = candidate, append(spellings, spelling)
			}
			candidateOf[i] = candidate
		}
	}
	tallies := make([]tally, len(spellings))
	if err := p.eachSeen(ctx, candidateOf, func(passage int, candidates []int32) {
		for _, c := range candidates {
			tallies[c].add(p.Passages[passage].Document)
		}
	}); err != nil {
		return err
	}
	if p.Settings.MinDocs == 0 {
		p.Settings.MinDocs = p.suitedMinDocs(tallies)
	}
	used := make([]bool, len(spellings))
	for i, c := range candidateOf {
		switch e := &p.Entries[i]; {
		case c < 0:
		case tallies[c].count == 0:
			e.Reason = LayerLeftOut
		case int(tallies[c].holders) < p.Settings.MinDocs && e.Reason != Kept:
			e.Reason = Rare
		default:
			used[c] = true
		}
	}
	order, rank := orderByCount(len(spellings), func(c int) int {
		if !used[c] {
			return 0
		}
		return int(tallies[c].count)
	})
	for _, c := range order {
		if used[c] {
			p.Vocabulary = append(p.Vocabulary, spellings[c])
		}
	}
	for i, c := range candidateOf {
		if p.Entries[i].Reason.in() {
			p.Entries[i].ID = int(rank[c])
		}
	}
	return nil
}

// suitedMinDocs asks more of a word the more documents there are, but never so
// much that a short text is left with little.
func (p *Prepared) suitedMinDocs(tallies []tally) int {
	const enoughWords = 300
	least := 1
	for _, step := range []struct{ documents, least int }{{20, 2}, {500, 3}, {10_000, 5}, {40_000, 10}} {
		left := 0
		for _, t := range tallies {
			if int(t.holders) >= step.least {
				left++
			}
		}
		if !p.Settings.Segmented && p.documents() >= step.documents && left >= enoughWords {
			least = step.least
		}
	}
	return least
}

func (p *Prepared) documents() int {
	if len(p.Passages) == 0 {
		return 0
	}
	return p.Passages[len(p.Passages)-1].Document + 1
}

// eachSeen gives, for each passage, the numbers of its entries in reading
// order, without those numbered -1 or in layers left out. The slice is reused.
func (p *Prepared) eachSeen(ctx context.Context, numberOf []int32, visit func(passage int, numbers []int32)) error {
	seen := p.Settings.seenLayers()
	var numbers []int32
	for passage := range p.Passages {
		if err := ctx.Err(); err != nil {
			return err
		}
		tokens, volume := p.packed(passage)
		entryOf := p.EntryOf[volume]
		numbers = numbers[:0]
		for _, t := range tokens {
			if e := entryOf[t.Form()]; e >= 0 && numberOf[e] >= 0 && seen[t.Layer()] {
				numbers = append(numbers, numberOf[e])
			}
		}
		visit(passage, numbers)
	}
	return nil
}

func (p *Prepared) buildCorpora(ctx context.Context) error {
	ids, most := make([]int32, len(p.Entries)), 0
	for i, e := range p.Entries {
		if ids[i] = int32(e.ID); e.In() {
			most += e.Count
		}
	}
	tokens := make([]int32, 0, most)
	passageStarts, documentStarts := make([]int, len(p.Passages)+1), make([]int, p.documents()+1)
	err := p.eachSeen(ctx, ids, func(passage int, words []int32) {
		tokens = append(tokens, words...)
		passageStarts[passage+1], documentStarts[p.Passages[passage].Document+1] = len(tokens), len(tokens)
	})
	p.Corpus = &corpus.Corpus{Words: len(p.Vocabulary), Tokens: tokens, Starts: documentStarts}
	p.PassageCorpus = &corpus.Corpus{Words: len(p.Vocabulary), Tokens: tokens, Starts: passageStarts}
	return err
}

// nothingLeft names the last of the user's settings to have removed words.
func (p *Prepared) nothingLeft() error {
	removedBy := func(reason Reason) bool {
		return slices.ContainsFunc(p.Entries, func(e Entry) bool { return e.Reason == reason })
	}
	var lists []string
	for _, list := range p.Lists[:len(p.Settings.StopLists)] {
		if list.Removed > 0 {
			lists = append(lists, list.Name)
		}
	}
	switch {
	case removedBy(Rare):
		return locale.E("No word of %s is found in %d documents or more. Ask for fewer documents, or cut the text into passages.", p.bookNames(), p.Settings.MinDocs)
	case removedBy(LayerLeftOut):
		return locale.E("%s has no words in the layers that are switched on. Switch narration or dialogue back on.", p.bookNames())
	case len(lists) > 0:
		return locale.E("The stop list “%s” removes every word of %s. Switch the list off, or check that it is the right file.", strings.Join(lists, "”, “"), p.bookNames())
	default:
		return locale.E("No word of %s is left. Bring back some of the words that you stopped, or choose more parts of speech.", p.bookNames())
	}
}

func (p *Prepared) bookNames() locale.Message {
	if len(p.Books) == 1 {
		return locale.M("“%s”", p.Books[0].Title)
	}
	return locale.M("the text")
}
