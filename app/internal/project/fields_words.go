package project

import (
	"fmt"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/importers/lexicon"
	"github.com/wenmai/wenmai/importers/segment"
	"github.com/wenmai/wenmai/modeling/corpus"
)

var (
	corpora = pooled[prepare.Prepared]{"corpora", preparedFields}
	volumes = pooled[lexicon.Volume]{"volumes", volumeFields}
)

func wordSettingsFields(o object, s *prepare.Settings) {
	o.value("split", &s.Split)
	o.value("passage_length", &s.PassageLength)
	o.value("segmented", &s.Segmented)
	o.value("min_docs", &s.MinDocs)
	o.value("names", &s.Names)
	each(o, "stop_lists", &s.StopLists, func(o object, l *prepare.StopList) {
		o.value("name", &l.Name)
		o.words("words", &l.Words)
	})
	o.value("no_chinese_list", &s.NoChineseList)
	o.value("no_english_list", &s.NoEnglishList)
	o.value("parts_of_speech", &s.Parts)
	numbers[uint8](o, "left_out_layers", &s.LeftOutLayers)
	o.value("keep_filler", &s.KeepFiller)
	o.value("no_new_words", &s.NoNewWords)
	nested(o, "dictionary", &s.Dictionary, dictionaryColumns)
	peopleField(o, &s.People)
	each(o, "choices", (*[]prepare.Choice)(&s.Choices), func(o object, c *prepare.Choice) {
		o.value("action", &c.Action)
		o.value("word", &c.Word)
		o.value("into", &c.Into)
	})
}

func preparedFields(o object, p *prepare.Prepared) {
	nested(o, "settings", &p.Settings, wordSettingsFields)
	if !o.saving() {
		p.Text = &text.Text{Segmented: p.Settings.Segmented}
	}
	books.many(o, "books", &p.Books)
	volumes.many(o, "volumes", &p.Volumes)
	nested(o, "chapters", &p.Chapters, chapterColumns)
	nested(o, "passages", p, func(o object, p *prepare.Prepared) {
		passageColumns(o, &p.Passages)
		ints(o, "document", &p.DocumentOf)
	})
	nested(o, "entries", p, func(o object, p *prepare.Prepared) {
		entryColumns(o, &p.Entries)
		decisionColumns(o, &p.Decisions)
	})
	nested(o, "entry_of", &p.EntryOf, ragged[int32, int32])
	each(o, "cast", &p.Cast, personFields)
	each(o, "lists", &p.Lists, listEffectFields)
	o.words("vocabulary", &p.Vocabulary)

	if !o.saving() {
		p.Corpus, p.PassageCorpus = &corpus.Corpus{Words: len(p.Vocabulary)}, &corpus.Corpus{Words: len(p.Vocabulary)}
	}
	numbers[int32](o, "tokens", &p.Corpus.Tokens)
	ints(o, "document_starts", &p.Corpus.Starts)
	ints(o, "passage_starts", &p.PassageCorpus.Starts)
	if !o.saving() {
		p.PassageCorpus.Tokens = p.Corpus.Tokens
	}
}

func chapterColumns(o object, rows *[]text.Chapter) {
	type row = text.Chapter
	column(o, "book", rows, ints, func(c *row) *int { return &c.Book })
	column(o, "section", rows, ints, func(c *row) *int { return &c.Section })
	column(o, "first_passage", rows, ints, func(c *row) *int { return &c.FirstPassage })
	column(o, "end_passage", rows, ints, func(c *row) *int { return &c.EndPassage })
	column(o, "volume", rows, ints, func(c *row) *int { return &c.Volume })
	column(o, "text", rows, ints, func(c *row) *int { return &c.Text })
}

func passageColumns(o object, rows *[]text.Passage) {
	type row = text.Passage
	column(o, "chapter", rows, ints, func(p *row) *int { return &p.Chapter })
	column(o, "start", rows, ints, func(p *row) *int { return &p.Start })
	column(o, "end", rows, ints, func(p *row) *int { return &p.End })
	column(o, "words", rows, ints, func(p *row) *int { return &p.Words })
	column(o, "first_token", rows, ints, func(p *row) *int { return &p.FirstToken })
	column(o, "end_token", rows, ints, func(p *row) *int { return &p.EndToken })
	column(o, "origin", rows, ints, func(p *row) *int { return &p.Origin })
}

func entryColumns(o object, rows *[]text.Entry) {
	type row = text.Entry
	column(o, "word", rows, strs, func(e *row) *string { return &e.Word })
	column(o, "count", rows, ints, func(e *row) *int { return &e.Count })
	column(o, "passages", rows, ints, func(e *row) *int { return &e.Passages })
	column(o, "person", rows, ints, func(e *row) *int { return &e.Person })
	column(o, "class", rows, numbers[uint8, segment.Class], func(e *row) *segment.Class { return &e.Class })
	column(o, "kind", rows, numbers[uint8, lexicon.Kind], func(e *row) *lexicon.Kind { return &e.Kind })

	// Few entries have words merged into them.
	merged := map[int][]string{}
	for i := range *rows {
		if words := (*rows)[i].Merged; len(words) > 0 {
			merged[i] = words
		}
	}
	o.value("merged", &merged)
	if o.saving() {
		return
	}
	for i, words := range merged {
		if i < 0 || i >= len(*rows) {
			o.fail(fmt.Errorf("words are merged into entry %d, which does not exist", i))
			return
		}
		(*rows)[i].Merged = words
	}
}

func decisionColumns(o object, rows *[]prepare.Decision) {
	type row = prepare.Decision
	column(o, "id", rows, ints, func(d *row) *int { return &d.ID })
	column(o, "reason", rows, numbers[uint8, prepare.Reason], func(d *row) *prepare.Reason { return &d.Reason })
	column(o, "list", rows, ints, func(d *row) *int { return &d.List })
	column(o, "spread", rows, floats, func(d *row) *float64 { return &d.Spread })
}

func personFields(o object, p *text.Person) {
	o.value("name", &p.Name)
	o.value("aliases", &p.Aliases)
	o.value("proposed", &p.Proposed)
	o.value("count", &p.Count)
	o.value("books", &p.Books)
}

func listEffectFields(o object, l *prepare.ListEffect) {
	o.value("name", &l.Name)
	o.value("language", &l.Language)
	o.value("words", &l.Words)
	o.value("removed", &l.Removed)
	o.value("occurrences", &l.Occurrences)
}

func volumeFields(o object, v *lexicon.Volume) {
	nested(o, "forms", &v.Forms, formColumns)
	nested(o, "tokens", &v.Tokens, ragged[uint32, lexicon.Token])
	each(o, "people", &v.People, func(o object, p *lexicon.Person) {
		o.value("names", &p.Names)
		o.value("proposed", &p.Proposed)
	})
	each(o, "aliases", &v.Aliases, aliasFields)
	o.words("found_names", &v.Found.Names)
	o.words("found_words", &v.Found.NewWords)
	o.words("found_places", &v.Found.Places)
	o.value("signs", &v.Found.Signs)
}

func formColumns(o object, rows *[]lexicon.Form) {
	type row = lexicon.Form
	column(o, "word", rows, strs, func(f *row) *string { return &f.Word })
	column(o, "size", rows, numbers[int32, int32], func(f *row) *int32 { return &f.Size })
	column(o, "class", rows, numbers[uint8, segment.Class], func(f *row) *segment.Class { return &f.Class })
	column(o, "kind", rows, numbers[uint8, lexicon.Kind], func(f *row) *lexicon.Kind { return &f.Kind })
}
