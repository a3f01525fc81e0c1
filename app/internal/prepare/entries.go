package prepare

import (
	"context"
	"slices"

	"github.com/wenmai/wenmai/app/internal/text"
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
	text *text.Text
	// All are by Text.Key.
	isName, isPlace map[string]bool
	into            map[string]string
}

func (p *Prepared) wordRules() wordRules {
	r := wordRules{text: p.Text, isName: map[string]bool{}, isPlace: map[string]bool{}, into: map[string]string{}}
	// To say whose name Rose is says nothing of the flower.
	found := p.namesAmong(p.Volumes, p.Settings.Choices.names())
	for _, name := range p.Settings.Choices.names() {
		if !found[p.Key(name)] {
			r.isName[p.Key(name)] = true
		}
	}
	for _, choice := range p.Settings.Choices {
		switch choice.Action {
		case IsName:
			r.isName[p.Key(choice.Word)] = true
		case IsNotName:
			r.isName[p.Key(choice.Word)] = false
		case IsPlace:
			r.isName[p.Key(choice.Word)], r.isPlace[p.Key(choice.Word)] = false, true
		case IsNotPlace:
			r.isPlace[p.Key(choice.Word)] = false
		case MergeWord:
			r.into[p.Key(choice.Word)] = p.Key(choice.Into)
		}
	}
	for key := range p.listedKeys() {
		delete(r.into, key)
		delete(r.isName, key)
		if p.Segmented {
			r.isName[key] = true
		}
	}
	return r
}

// entry returns the blank entry that a form belongs to, and whether it got there by a merge.
func (r wordRules) entry(form lexicon.Form) (e text.Entry, merged bool) {
	e = text.Entry{Word: form.Word, Class: form.Class, Kind: form.Kind, Person: -1}
	if len(r.isName)+len(r.isPlace)+len(r.into) == 0 {
		return e, false
	}
	key := r.text.Lowered(e.Word)
	for range len(r.into) { // A chain is no longer than this, unless it is a ring.
		into, ok := r.into[key]
		if !ok {
			break
		}
		key, e.Word, e.Kind, merged = into, into, lexicon.Ordinary, true
	}
	isName, chosen := r.isName[key]
	switch {
	case chosen && isName:
		e.Kind, e.Class = lexicon.Name, segment.Person
	case chosen && e.Kind == lexicon.Name:
		e.Word, e.Kind, e.Class = key, lexicon.Ordinary, segment.Noun
	}
	isPlace, chosen := r.isPlace[key]
	switch {
	case chosen && isPlace && e.Kind != lexicon.Name:
		e.Class = segment.Place
	case chosen && e.IsPlace():
		e.Class = segment.Noun
	}
	return e, merged
}

// listEntries fills in p.Entries and p.EntryOf, with their counts.
func (p *Prepared) listEntries(ctx context.Context) error {
	forms := len(p.Volumes[0].Forms)
	lister := entryLister{p, p.wordRules(), make(map[entryKey]int32, forms)}
	p.Entries, p.EntryOf = make([]text.Entry, 0, forms), make([][]int32, len(p.Volumes))
	var merged []volumeForm
	for v, volume := range p.Volumes {
		if err := ctx.Err(); err != nil {
			return err
		}
		p.EntryOf[v] = make([]int32, len(volume.Forms))
		p.EntryOf[v][0] = -1
		for f := 1; f < len(volume.Forms); f++ {
			entry, isMerged := lister.rules.entry(volume.Forms[f])
			if isMerged {
				merged = append(merged, volumeForm{v, f})
			} else {
				p.EntryOf[v][f] = lister.enter(entry)
			}
		}
	}
	// Merged forms come last, so that the word they join gives the entry its class.
	for _, at := range merged {
		p.EntryOf[at.volume][at.form] = lister.enterMerged(p.Volumes[at.volume].Forms[at.form])
	}
	if err := p.countEntries(ctx); err != nil {
		return err
	}
	p.sortEntries()
	return nil
}

type volumeForm struct{ volume, form int }

// entryLister gives the forms of every volume their entries.
type entryLister struct {
	*Prepared
	rules wordRules
	index map[entryKey]int32
}

// enter returns the index of an entry, which it adds if it is new.
func (l entryLister) enter(e text.Entry) int32 {
	key := l.entryKey(e)
	i, known := l.index[key]
	if !known {
		i = int32(len(l.Entries))
		l.index[key] = i
		l.Entries = append(l.Entries, e)
	}
	if word, _, local := splitChapters(e.Word); local && !known && e.Kind == lexicon.Name && !l.Segmented {
		l.Entries[i].Merged = []string{word} // So that a search for the word finds these too.
	}
	if e.IsPlace() {
		l.Entries[i].Class = e.Class // An earlier book may have named it too seldom to tell.
	}
	if e.Kind == lexicon.Given {
		l.Entries[i].Kind = e.Kind // An inflection may have come first.
	}
	return i
}

// enterMerged joins a form to the word that it was merged into, or else to a name of that spelling.
func (l entryLister) enterMerged(form lexicon.Form) int32 {
	e, _ := l.rules.entry(form)
	key := l.entryKey(e)
	i, known := l.index[key]
	if !known {
		i, known = l.index[entryKey{key.word, true}]
	}
	if !known {
		i = l.enter(e)
	}
	if !slices.Contains(l.Entries[i].Merged, form.Word) {
		l.Entries[i].Merged = append(l.Entries[i].Merged, form.Word)
	}
	return i
}

func (p *Prepared) entryKey(e text.Entry) entryKey {
	if e.Kind == lexicon.Name {
		return entryKey{p.Lowered(e.Word), true}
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
		tokens, volume := p.Packed(passage)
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
	sorted := make([]text.Entry, len(order))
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
