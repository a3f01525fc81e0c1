package project

import (
	"errors"
	"slices"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/importers/lexicon"
	"github.com/wenmai/wenmai/importers/segment"
)

// prepared checks in steps, as each one indexes by what those before it have checked.
func (c *checker) prepared(p *prepare.Prepared) error {
	if p == nil {
		return require(false, "corpus")
	} else if !c.first(p) {
		return nil
	}
	errs := []error{wordSettings(p.Settings)}
	for _, book := range p.Books {
		errs = append(errs, c.book(book))
	}
	err := errors.Join(errs...)
	for _, step := range []func(*prepare.Prepared) error{entries, c.forms, chapters, passages, c.tokens} {
		if err == nil {
			err = step(p)
		}
	}
	return err
}

func knownWord(class segment.Class, kind lexicon.Kind) bool {
	return class <= segment.Function && kind <= lexicon.Given
}

func entries(p *prepare.Prepared) error {
	if len(p.Decisions) != len(p.Entries) {
		return require(false, "entries")
	}
	spelt := make([]bool, len(p.Vocabulary))
	for i, e := range p.Entries {
		decision := p.Decisions[i]
		if !within(e.Person, -1, len(p.Cast)) || e.Count < 0 || e.Passages < 0 || !knownWord(e.Class, e.Kind) || !soundDecision(p, decision) {
			return require(false, "entry")
		}
		if decision.In() {
			spelt[decision.ID] = true
		}
	}
	return errors.Join(
		require(len(spelt) > 0 && !slices.Contains(spelt, false) && !slices.Contains(p.Vocabulary, ""), "vocabulary"),
		require(len(p.Lists) >= len(p.Settings.StopLists), "lists"),
		require(all(p.Cast, func(person text.Person) bool { return allBelow(person.Books, len(p.Books)) }), "cast"),
	)
}

func soundDecision(p *prepare.Prepared, d prepare.Decision) bool {
	in := d.Reason == prepare.Content || d.Reason == prepare.Kept || d.Reason == prepare.MergedName
	listKnown := d.Reason != prepare.Listed || within(d.List, 0, len(p.Lists))
	return within(d.ID, -1, len(p.Vocabulary)) && d.Reason <= prepare.PlaceSetAside && in == d.In() && listKnown
}

func (c *checker) forms(p *prepare.Prepared) error {
	if len(p.EntryOf) != len(p.Volumes) {
		return require(false, "volumes")
	}
	for i, v := range p.Volumes {
		if len(p.EntryOf[i]) != len(v.Forms) {
			return require(false, "forms")
		}
		for f, form := range v.Forms {
			// Only a form of no size, which is no word, may lack an entry.
			if form.Size < 0 || !knownWord(form.Class, form.Kind) || !within(p.EntryOf[i][f], int(min(form.Size, 1))-1, len(p.Entries)) {
				return require(false, "form")
			}
		}
		if !c.first(v) {
			continue
		}
		if !all(v.People, func(person lexicon.Person) bool { return len(person.Names) > 0 }) || !all(v.Tokens, func(tokens []lexicon.Token) bool {
			return c.ctx.Err() == nil && all(tokens, func(t lexicon.Token) bool { return t.Form() < len(v.Forms) })
		}) {
			return require(false, "volume")
		}
	}
	return nil
}

func chapters(p *prepare.Prepared) error {
	last := text.Chapter{Section: -1}
	for _, c := range p.Chapters {
		if !within(c.Book, last.Book, len(p.Books)) || !within(c.Section, 0, len(p.Books[c.Book].Sections)) ||
			c.Book == last.Book && c.Section <= last.Section ||
			!within(c.Volume, 0, len(p.Volumes)) || !within(c.Text, 0, len(p.Volumes[c.Volume].Tokens)) ||
			c.FirstPassage != last.EndPassage || c.EndPassage < c.FirstPassage {
			return require(false, "chapter")
		}
		last = c
	}
	return require(len(p.Passages) > 0 && last.EndPassage == len(p.Passages), "chapters")
}

func passages(p *prepare.Prepared) error {
	starts, documentStarts := p.PassageCorpus.Starts, []int{0}
	if len(p.DocumentOf) != len(p.Passages) || len(starts) != len(p.Passages)+1 || starts[0] != 0 || !slices.IsSorted(starts) || starts[len(p.Passages)] != len(p.Corpus.Tokens) {
		return require(false, "starts of passages")
	}
	for i, at := range p.Passages {
		if !within(at.Chapter, 0, len(p.Chapters)) {
			return require(false, "passage")
		}
		chapter, section := p.Chapters[at.Chapter], p.Section(at.Chapter)
		earliest := section.Start
		if i > chapter.FirstPassage {
			earliest = p.Passages[i-1].End
		}
		if p.DocumentOf[i] == len(documentStarts)-1 {
			documentStarts = append(documentStarts, 0)
		}
		if !within(i, chapter.FirstPassage, chapter.EndPassage) || p.DocumentOf[i] < 0 || p.DocumentOf[i] != len(documentStarts)-2 ||
			!ascending(earliest, at.Start, at.End, section.End) || !ascending(0, at.Words, at.EndToken-at.FirstToken) ||
			!ascending(0, at.FirstToken, at.EndToken, len(p.Volumes[chapter.Volume].Tokens[chapter.Text])) {
			return require(false, "passage")
		}
		documentStarts[p.DocumentOf[i]+1] = starts[i+1]
	}
	return require(len(p.Corpus.Tokens) > 0 && slices.Equal(documentStarts, p.Corpus.Starts), "starts of documents")
}

// tokens checks that every word lies in its passage, and that the models saw just those that are in.
func (c *checker) tokens(p *prepare.Prepared) error {
	for i, at := range p.Passages {
		if err := c.ctx.Err(); err != nil {
			return err
		}
		for t := range p.Tokens(i) {
			if t.Start < at.Start || t.End > at.End {
				return require(false, "token")
			}
		}
		seen, matched := p.PassageCorpus.Document(i), 0
		for word := range p.Words(i) {
			if word.Position >= len(seen) || int(seen[word.Position]) != word.ID {
				return require(false, "token")
			}
			matched++
		}
		if matched != len(seen) {
			return require(false, "tokens")
		}
	}
	return nil
}
