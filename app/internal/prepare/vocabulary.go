package prepare

import (
	"context"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/text"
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

// modelSpelling returns the word that the models know an entry by.
func (p *Prepared) modelSpelling(e *text.Entry) string {
	if p.Settings.Names == MergeNames && e.Person >= 0 {
		return p.Cast[e.Person].Name
	}
	if e.Person >= 0 && !p.Segmented {
		word, _, _ := splitChapters(e.Word)
		return word
	}
	return e.Word
}

// candidates returns the spellings of the entries that are in so far, and each
// entry's index among them, or -1. Entries that are spelt alike for the models share one.
func (p *Prepared) candidates() (spellings []string, candidateOf []int32) {
	bySpelling := make(map[string]int32, len(p.Entries))
	candidateOf = slices.Repeat([]int32{-1}, len(p.Entries))
	for i := range p.Entries {
		if !p.Decisions[i].Reason.in() {
			continue
		}
		spelling := p.modelSpelling(&p.Entries[i])
		candidate, known := bySpelling[spelling]
		if !known {
			candidate = int32(len(spellings))
			bySpelling[spelling] = candidate
			spellings = append(spellings, spelling)
		}
		candidateOf[i] = candidate
	}
	return spellings, candidateOf
}

// numberWords fills in p.Vocabulary and the decisions' ids, leaving out rare words.
func (p *Prepared) numberWords(ctx context.Context) error {
	spellings, candidateOf := p.candidates()
	tallies := make([]tally, len(spellings))
	err := p.eachSeen(ctx, candidateOf, func(passage int, candidates []int32) {
		for _, c := range candidates {
			tallies[c].add(p.DocumentOf[passage])
		}
	})
	if err != nil {
		return err
	}
	if p.Settings.MinDocs == 0 {
		p.Settings.MinDocs = p.suitedMinDocs(tallies)
	}
	// A candidate that no entry uses keeps a count of 0.
	counts := make([]int, len(spellings))
	for i, c := range candidateOf {
		decision := &p.Decisions[i]
		switch {
		case c < 0:
		case tallies[c].count == 0:
			decision.Reason = LayerLeftOut
		case int(tallies[c].holders) < p.Settings.MinDocs && decision.Reason != Kept:
			decision.Reason = Rare
		default:
			counts[c] = int(tallies[c].count)
		}
	}
	order, rank := orderByCount(len(spellings), func(c int) int { return counts[c] })
	for _, c := range order {
		if counts[c] > 0 {
			p.Vocabulary = append(p.Vocabulary, spellings[c])
		}
	}
	for i, c := range candidateOf {
		if p.Decisions[i].Reason.in() {
			p.Decisions[i].ID = int(rank[c])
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
	return p.DocumentOf[len(p.Passages)-1] + 1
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
		tokens, volume := p.Packed(passage)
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
	for i, decision := range p.Decisions {
		ids[i] = int32(decision.ID)
		if decision.In() {
			most += p.Entries[i].Count
		}
	}
	tokens := make([]int32, 0, most)
	passageStarts, documentStarts := make([]int, len(p.Passages)+1), make([]int, p.documents()+1)
	err := p.eachSeen(ctx, ids, func(passage int, words []int32) {
		tokens = append(tokens, words...)
		passageStarts[passage+1], documentStarts[p.DocumentOf[passage]+1] = len(tokens), len(tokens)
	})
	p.Corpus = &corpus.Corpus{Words: len(p.Vocabulary), Tokens: tokens, Starts: documentStarts}
	p.PassageCorpus = &corpus.Corpus{Words: len(p.Vocabulary), Tokens: tokens, Starts: passageStarts}
	return err
}

// nothingLeft names the last of the user's settings to have removed words.
func (p *Prepared) nothingLeft() error {
	removedBy := func(reason Reason) bool {
		return slices.ContainsFunc(p.Decisions, func(d Decision) bool { return d.Reason == reason })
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
