package pipeline

import (
	"context"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/importers/lexicon"
)

// Lookup returns the index in Entries of a typed word, in whatever script,
// case or inflection, or -1. It reads through the entries, so is not for inner loops.
func (p *Prepared) Lookup(typed string) int {
	for _, key := range p.Settings.keys(strings.TrimSpace(typed)) {
		if entry := p.find(key); entry >= 0 {
			return entry
		}
	}
	return -1
}

// WordID returns the index in Vocabulary of a typed word, or -1 if the models do not see it.
func (p *Prepared) WordID(typed string) int {
	if entry := p.Lookup(typed); entry >= 0 {
		return p.Entries[entry].ID
	}
	return -1
}

// find returns the entry with a key, preferring one that the models see, or -1.
func (p *Prepared) find(key string) int {
	matches := func(word string) bool {
		return word == key || !p.Settings.Segmented && len(word) == len(key) && strings.EqualFold(word, key)
	}
	found := -1
	for i := range p.Entries {
		if e := &p.Entries[i]; matches(e.Word) || slices.ContainsFunc(e.Merged, matches) {
			if e.In() {
				return i
			}
			if found < 0 {
				found = i
			}
		}
	}
	return found
}

// QueryWord is one word of a typed query.
type QueryWord struct {
	// Typed is as the user wrote it.
	Typed string
	// Entry indexes Prepared.Entries, and ID Prepared.Vocabulary; either may be -1.
	Entry, ID int
}

// Query cuts typed text into words as the books were cut. The Chinese
// dictionary is loaded only for a stretch between spaces that is not one of their words.
func (r *Preparer) Query(ctx context.Context, p *Prepared, query string) ([]QueryWord, error) {
	var words []QueryWord
	add := func(typed string, entry int) {
		word := QueryWord{typed, entry, -1}
		if entry >= 0 {
			word.ID = p.Entries[entry].ID
		}
		words = append(words, word)
	}
	fields := strings.Fields(query)
	if p.Settings.Segmented || !slices.ContainsFunc(fields, func(field string) bool { return p.Lookup(field) < 0 }) {
		for _, field := range fields {
			add(field, p.Lookup(field))
		}
		return words, nil
	}
	volume, err := r.cutLike(ctx, p, []string{query}, nil)
	if err != nil {
		return nil, err
	}
	end := 0
	for _, t := range volume.Tokens[0] {
		form, start := volume.Forms[t.Form()], end+t.Gap()
		if end = start + int(form.Size); end > start {
			add(query[start:end], p.find(p.Settings.lowered(form.Word)))
		}
	}
	return words, nil
}

// cutLike cuts new texts with a Prepared's lexicon.
func (r *Preparer) cutLike(ctx context.Context, model *Prepared, texts []string, done func(int)) (*lexicon.Volume, error) {
	if model.Settings.Segmented {
		volume, err := lexicon.Segmented(ctx, texts)
		return volume, explainCutting(err)
	}
	var found lexicon.Findings
	for _, v := range model.Volumes {
		found.Names, found.NewWords = append(found.Names, v.Found.Names...), append(found.NewWords, v.Found.NewWords...)
	}
	volume, err := lexicon.Apply(ctx, &r.segmenter, texts, found, done)
	if err == nil {
		whole := model.Settings.wholeWords([]*lexicon.Volume{volume})
		volume, err = volume.Amend(ctx, &r.segmenter, texts, model.Settings.amendments(volume, whole))
	}
	return volume, explainCutting(err)
}

// PrepareLike prepares new books with a Prepared's settings, lexicon, cast and
// vocabulary, so that its models can read them. unknown is the share of the
// new books' content words, by occurrence, that are not in that vocabulary; words that
// the Prepared removed on purpose do not count. The unknown ones have the Reason Rare.
func (r *Preparer) PrepareLike(ctx context.Context, model *Prepared, books []*importers.Book, report Reporter) (p *Prepared, unknown float64, err error) {
	p = &Prepared{Settings: model.Settings, Books: slices.Clone(books), Vocabulary: model.Vocabulary}
	volumes := p.gather()
	done := progressOf(volumes, report)
	for _, texts := range volumes {
		volume, err := r.cutLike(ctx, model, texts, done)
		if err != nil {
			return nil, 0, err
		}
		p.Volumes = append(p.Volumes, volume)
	}
	if err := p.cutPassages(ctx); err != nil {
		return nil, 0, err
	}
	if err := p.listEntries(ctx); err != nil {
		return nil, 0, err
	}
	unknown = p.judgeLike(model)
	if err := p.buildCorpora(ctx); err != nil {
		return nil, 0, err
	}
	if len(p.Corpus.Tokens) == 0 {
		return nil, 0, locale.E("%s has no word that these topics know. Check that it is in the same language as the books that they were found in.", p.bookNames())
	}
	return p, unknown, nil
}

// judgeLike gives entries the model's decisions, and returns the unknown share.
func (p *Prepared) judgeLike(model *Prepared) float64 {
	p.judgeEntries()
	theirs := make(map[entryKey]*Entry, len(model.Entries))
	for i, e := range model.Entries {
		theirs[p.Settings.entryKey(e)] = &model.Entries[i]
	}
	p.Cast = slices.Clone(model.Cast)
	for i := range p.Cast {
		p.Cast[i].Count, p.Cast[i].Books = 0, nil
	}
	known, unknown := 0, 0
	for i := range p.Entries {
		e := &p.Entries[i]
		if their := theirs[p.Settings.entryKey(*e)]; their != nil {
			e.ID, e.Person, e.Reason, e.List = their.ID, their.Person, their.Reason, their.List
		} else if e.Reason.in() {
			e.Reason = Rare
		}
		if e.Person >= 0 {
			p.Cast[e.Person].Count += e.Count
		}
		if e.In() {
			known += e.Count
		} else if e.Reason == Rare {
			unknown += e.Count
		}
	}
	casting{Prepared: p}.findBooks()
	return float64(unknown) / float64(max(1, known+unknown))
}
