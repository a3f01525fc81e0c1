package pipeline

import (
	"context"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/importers/lexicon"
	"github.com/wenmai/wenmai/importers/segment"
)

// entryKey tells entries apart.
type entryKey struct {
	word   string
	isName bool
}

// wordRules are the user's choices that decide which entry a form belongs to.
type wordRules struct {
	settings WordSettings
	// Both are by WordSettings.key.
	isName map[string]bool
	into   map[string]string
}

func (s WordSettings) wordRules() wordRules {
	r := wordRules{settings: s, isName: map[string]bool{}, into: map[string]string{}}
	for _, name := range s.Choices.names() {
		r.isName[s.key(name)] = true
	}
	for _, choice := range s.Choices {
		switch choice.Action {
		case IsNotName:
			r.isName[s.key(choice.Word)] = false
		case MergeWord:
			r.into[s.key(choice.Word)] = s.key(choice.Into)
		}
	}
	return r
}

// names returns the words that the choices call names.
func (c Choices) names() []string {
	var names []string
	for _, choice := range c {
		switch choice.Action {
		case IsName, OtherPerson:
			names = append(names, choice.Word)
		case SamePerson:
			names = append(names, choice.Word, choice.Into)
		}
	}
	return names
}

// lowered is the key of a word that the lexicon has folded already, but for a name's capitals.
func (s WordSettings) lowered(word string) string {
	if s.Segmented {
		return word
	}
	return strings.ToLower(word)
}

// entry returns the blank entry that a form belongs to, and whether it got there by a merge.
func (r wordRules) entry(form lexicon.Form) (e Entry, merged bool) {
	e = Entry{Word: form.Word, Class: form.Class, Kind: form.Kind, ID: -1, Person: -1}
	if len(r.isName)+len(r.into) == 0 {
		return e, false
	}
	key := r.settings.lowered(e.Word)
	for range len(r.into) { // A chain is no longer than this, unless it is a ring.
		into, ok := r.into[key]
		if !ok {
			break
		}
		key, e.Word, e.Kind, merged = into, into, lexicon.Ordinary, true
	}
	switch isName, chosen := r.isName[key]; {
	case chosen && isName:
		e.Kind, e.Class = lexicon.Name, segment.Person
	case chosen && e.Kind == lexicon.Name:
		e.Word, e.Kind, e.Class = key, lexicon.Ordinary, segment.Noun
	}
	return e, merged
}

// listEntries fills in p.Entries and p.EntryOf, with counts but no decisions.
func (p *Prepared) listEntries(ctx context.Context) error {
	rules := p.Settings.wordRules()
	index := make(map[entryKey]int32, len(p.Volumes[0].Forms))
	p.Entries, p.EntryOf = make([]Entry, 0, len(p.Volumes[0].Forms)), make([][]int32, len(p.Volumes))
	for v, volume := range p.Volumes {
		p.EntryOf[v] = make([]int32, len(volume.Forms))
		p.EntryOf[v][0] = -1
	}
	// Merged forms come second, so that the word they join gives the entry its class.
	for _, merging := range []bool{false, true}[:min(2, 1+len(rules.into))] {
		for v, volume := range p.Volumes {
			if err := ctx.Err(); err != nil {
				return err
			}
			for f, form := range volume.Forms {
				e, merged := rules.entry(form)
				if f == 0 || merged != merging {
					continue
				}
				key := p.Settings.entryKey(e)
				i, known := index[key]
				if !known && merged {
					i, known = index[entryKey{key.word, true}]
				}
				if !known {
					i = int32(len(p.Entries))
					index[key], p.Entries = i, append(p.Entries, e)
				}
				if e.Kind == lexicon.Given {
					p.Entries[i].Kind = e.Kind // An inflection may have come first.
				}
				if merged && !slices.Contains(p.Entries[i].Merged, form.Word) {
					p.Entries[i].Merged = append(p.Entries[i].Merged, form.Word)
				}
				p.EntryOf[v][f] = i
			}
		}
	}
	if err := p.countEntries(ctx); err != nil {
		return err
	}
	p.sortEntries()
	return nil
}

func (s WordSettings) entryKey(e Entry) entryKey {
	if e.Kind == lexicon.Name {
		return entryKey{s.lowered(e.Word), true}
	}
	return entryKey{e.Word, false}
}

// tally counts a thing's occurrences, and the passages or documents that hold it.
type tally struct{ count, holders, last int32 }

func (t *tally) add(holder int) {
	t.count++
	if t.last != int32(holder+1) {
		t.last = int32(holder + 1)
		t.holders++
	}
}

func (p *Prepared) countEntries(ctx context.Context) error {
	tallies := make([]tally, len(p.Entries))
	for passage := range p.Passages {
		if err := ctx.Err(); err != nil {
			return err
		}
		tokens, volume := p.packed(passage)
		entryOf := p.EntryOf[volume]
		for _, t := range tokens {
			if e := entryOf[t.Form()]; e >= 0 {
				tallies[e].add(passage)
			}
		}
	}
	for i, t := range tallies {
		p.Entries[i].Count, p.Entries[i].Passages = int(t.count), int(t.holders)
	}
	return nil
}

// sortEntries puts the most frequent first and, among equals, the first to occur.
func (p *Prepared) sortEntries() {
	order, rank := orderByCount(len(p.Entries), func(i int) int { return p.Entries[i].Count })
	sorted := make([]Entry, len(order))
	for i, old := range order {
		sorted[i] = p.Entries[old]
	}
	p.Entries = sorted
	for _, entryOf := range p.EntryOf {
		for f := 1; f < len(entryOf); f++ {
			entryOf[f] = rank[entryOf[f]]
		}
	}
}

// orderByCount returns the indexes of n things from the largest count down, and each one's place among them.
func orderByCount(n int, count func(int) int) (order, rank []int32) {
	keys := make([]int64, n)
	for i := range keys {
		keys[i] = -int64(count(i))<<32 | int64(i)
	}
	slices.Sort(keys)
	order, rank = make([]int32, n), make([]int32, n)
	for place, key := range keys {
		order[place], rank[int32(key)] = int32(key), int32(place)
	}
	return order, rank
}
