package lexicon

import (
	"context"
	"maps"
	"slices"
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
	judged, names := newVerdicts(), set{}
	chinese := d.newSurvey(builtInKnowledge())
	chinese.judge(judged, d.cancelled)
	for name := range judged.people {
		names[name] = true
	}
	maps.Copy(names, d.findDottedNames(names))
	maps.Copy(names, d.findGivenNames(names, chinese.introduced))
	maps.Copy(names, d.findCourtesyNames(names))
	epithets := d.findEpithets(names)
	maps.Copy(names, d.findTitledNames(names))
	maps.Copy(names, chinese.wholeNames(names))
	maps.Copy(names, d.findShortNames(names))
	d.judgeEnglish(judged)
	for epithet := range epithets {
		names[epithet] = true
	}
	found := judged.findings(names)
	if d, err = d.markNames(ctx, found); err != nil {
		return nil, err
	}
	found.NewWords = d.findNewWords(found.Places)
	v, err := d.finish(ctx, found)
	if err != nil {
		return nil, err
	}
	for _, form := range v.Forms {
		if form.Kind == Name && found.Signs[form.Word] == 0 && isHousehold(form.Word) {
			found.Signs[form.Word] = Family
		}
	}
	d.findPeople(ctx, v, epithets)
	v.People = slices.DeleteFunc(v.People, func(p Person) bool { return found.Signs[p.Names[0]] == Family })
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return v, nil
}

// Apply cuts texts by what was found in others, and discovers nothing.
func Apply(ctx context.Context, segmenter *segment.Segmenter, texts []string, found Findings, done func(bytes int)) (*Volume, error) {
	d, err := newDraft(ctx, segmenter, texts, done)
	if err == nil {
		d, err = d.markNames(ctx, found)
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
	v, err := d.pack(ctx, placeClasses(found.Places))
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
