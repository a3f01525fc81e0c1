package lexicon

import (
	"context"
	"maps"
	"strings"

	"github.com/wenmai/wenmai/importers/segment"
)

// Discover finds the cast and new words of texts that belong together, and
// cuts them into words. done, which may be nil, is called from any goroutine
// with the size of each text that has been through the segmenter.
func Discover(ctx context.Context, segmenter *segment.Segmenter, texts []string, done func(bytes int)) (*Volume, error) {
	d, err := newDraft(ctx, segmenter, texts, done)
	if err != nil {
		return nil, err
	}
	names := d.findChineseNames()
	maps.Copy(names, d.findDottedNames(names))
	maps.Copy(names, d.findGivenNames(names))
	maps.Copy(names, d.findCourtesyNames(names))
	epithets := d.findEpithets(names)
	maps.Copy(names, d.findTitledNames(names))
	maps.Copy(names, d.findShortNames(names))
	maps.Copy(names, d.findEnglishNames())
	for epithet := range epithets {
		names[epithet] = true
	}
	found := Findings{Names: cloned(sortedKeys(names))}
	if d, err = d.markNames(ctx, found.Names); err != nil {
		return nil, err
	}
	found.NewWords = d.findNewWords()
	v, err := d.finish(ctx, found)
	if err != nil {
		return nil, err
	}
	d.findPeople(ctx, v, epithets)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return v, nil
}

// Apply cuts texts by what was found in others, and discovers nothing.
func Apply(ctx context.Context, segmenter *segment.Segmenter, texts []string, found Findings, done func(bytes int)) (*Volume, error) {
	d, err := newDraft(ctx, segmenter, texts, done)
	if err == nil {
		d, err = d.markNames(ctx, found.Names)
	}
	if err != nil {
		return nil, err
	}
	return d.finish(ctx, found)
}

// finish joins the new words of a draft whose names are marked, and packs it.
func (d *draft) finish(ctx context.Context, found Findings) (*Volume, error) {
	d, err := d.markNewWords(ctx, found.NewWords)
	if err == nil {
		d, err = d.freePositions(ctx)
	}
	if err != nil {
		return nil, err
	}
	v, err := d.pack(ctx, d.findEnglishPlaces())
	if err != nil {
		return nil, err
	}
	v.Found = found
	return v, nil
}

// cloned copies words out of the text that they were found in, so that it can be freed.
func cloned(words []string) []string {
	for i, word := range words {
		words[i] = strings.Clone(word)
	}
	return words
}

// markNames makes each occurrence of a name one word.
func (d *draft) markNames(ctx context.Context, names []string) (*draft, error) {
	var m matcher
	short := characters{}
	for _, name := range names {
		if length(name) == 1 {
			short[firstRune(name)] = true
		} else {
			m.add(name)
		}
	}
	d, err := d.rewrite(ctx, func(p piece) (chosen []word) {
		m.scan(p.text, func(start, end int32) bool {
			if isAlphabetic(lastRune(p.text[:end])) && strings.ContainsRune("'’", firstRune(p.text[end:])) {
				end = p.words[min(p.wordAt(end-1), len(p.words)-1)].end // A possessive.
			}
			fits := end > start && p.fit(start, end) != misfit
			if fits {
				chosen = append(chosen, word{start, end, Name})
			}
			return fits
		})
		return chosen
	})
	if err != nil || len(short) == 0 {
		return d, err
	}
	return d.rewrite(ctx, func(p piece) []word { return p.shortNames(short) })
}
