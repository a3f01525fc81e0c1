package prepare

import (
	"context"
	"slices"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/importers/lexicon"
)

// cutLike cuts new texts with a Prepared's lexicon.
func (r *Preparer) cutLike(ctx context.Context, model *Prepared, texts []string, done func(int)) (*lexicon.Volume, error) {
	if model.Settings.Segmented {
		volume, err := lexicon.Segmented(ctx, texts)
		return volume, explainCutting(err)
	}
	var found lexicon.Findings
	for _, v := range model.Volumes {
		found.Names, found.NewWords = append(found.Names, v.Found.Names...), append(found.NewWords, v.Found.NewWords...)
		found.Places = append(found.Places, v.Found.Places...)
	}
	volume, err := lexicon.Apply(ctx, &r.segmenter, texts, found, done)
	if err == nil {
		whole := model.wholeWords([]*lexicon.Volume{volume})
		volume, err = volume.Amend(ctx, &r.segmenter, texts, model.amendments(volume, whole))
	}
	return volume, explainCutting(err)
}

// PrepareLike prepares new books with a Prepared's settings, lexicon, cast and
// vocabulary, so that its models can read them. unknown is the share of the
// new books' content words, by occurrence, that are not in that vocabulary; words that
// the Prepared removed on purpose do not count. The unknown ones have the Reason Rare.
func (r *Preparer) PrepareLike(ctx context.Context, model *Prepared, books []*importers.Book, report progress.Reporter) (p *Prepared, unknown float64, err error) {
	p = begin(books, model.Settings)
	p.Vocabulary = model.Vocabulary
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

// judgeLike gives entries the model's people and decisions, and returns the unknown share.
func (p *Prepared) judgeLike(model *Prepared) float64 {
	p.judgeEntries()
	theirs := make(map[entryKey]int, len(model.Entries))
	for i, e := range model.Entries {
		theirs[p.entryKey(e)] = i
	}
	p.Cast = slices.Clone(model.Cast)
	for i := range p.Cast {
		p.Cast[i].Count, p.Cast[i].Books = 0, nil
	}
	known, unknown := 0, 0
	for i := range p.Entries {
		e, decision := &p.Entries[i], &p.Decisions[i]
		if their, ok := theirs[p.entryKey(*e)]; ok {
			decided := model.Decisions[their]
			decision.ID, decision.Reason, decision.List = decided.ID, decided.Reason, decided.List
			e.Person = model.Entries[their].Person
		} else if decision.Reason.in() {
			decision.Reason = Rare
		}
		if e.Person >= 0 {
			p.Cast[e.Person].Count += e.Count
		}
		if decision.In() {
			known += e.Count
		} else if decision.Reason == Rare {
			unknown += e.Count
		}
	}
	casting{Prepared: p}.findBooks()
	return float64(unknown) / float64(max(1, known+unknown))
}
