package prepare

import (
	"context"
	"slices"
	"strings"
)

// Find returns the index in Entries of a typed word, or -1. Of several, it prefers one that the models see.
func (p *Prepared) Find(typed string) int { return p.preferred(p.Lookup(typed)) }

func (p *Prepared) preferred(entries []int32) int {
	for _, entry := range entries {
		if p.Decisions[entry].In() {
			return int(entry)
		}
	}
	if len(entries) > 0 {
		return int(entries[0])
	}
	return -1
}

// WordID returns the index in Vocabulary of a typed word, or -1 if the models do not see it.
func (p *Prepared) WordID(typed string) int {
	if entry := p.Find(typed); entry >= 0 {
		return p.Decisions[entry].ID
	}
	return -1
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
			word.ID = p.Decisions[entry].ID
		}
		words = append(words, word)
	}
	fields := strings.Fields(query)
	if p.Settings.Segmented || !slices.ContainsFunc(fields, func(field string) bool { return p.Find(field) < 0 }) {
		for _, field := range fields {
			add(field, p.Find(field))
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
		end = start + int(form.Size)
		if end > start {
			add(query[start:end], p.preferred(p.WithKey(p.Lowered(form.Word))))
		}
	}
	return words, nil
}
