package project

import "github.com/wenmai/wenmai/app/internal/pipeline"

// The names in fields_*.go are format 1, and never change. A field may be added
// if older files read rightly without it, and older programs may ignore it.

func projectFields(o object, p *Project) {
	each(o, "texts", &p.Texts, textFields)
	each(o, "lists", &p.Lists, listFields)
	nested(o, "word_settings", &p.Words, wordSettingsFields)
	nested(o, "model_settings", &p.Model, modelSettingsFields)
	each(o, "runs", &p.Results, resultFields)
	o.value("current_run", &p.Current)
	each(o, "quotes", &p.Quotes, quoteFields)
	each(o, "tags", &p.Tags, tagFields)
}

func fileFields(o object, f *File) {
	o.value("path", &f.Path)
	o.source("source", &f.Data)
}

func textFields(o object, t *Text) {
	fileFields(o, &t.File)
	nested(o, "options", &t.Options, readingFields)
	books.one(o, "book", &t.Book)
}

func listFields(o object, l *List) {
	fileFields(o, &l.File)
	nested(o, "options", &l.Options, listReadingFields)
	o.value("dictionary", &l.Dictionary)
	o.value("off", &l.Off)
	optional(o, "read", &l.Read, wordListFields)
	nested(o, "entries", &l.Entries, dictionaryColumns)
}

func resultFields(o object, r *Result) {
	o.value("number", &r.Number)
	nested(o, "asked_word_settings", &r.Asked, wordSettingsFields)
	if !o.saving() {
		r.Run = &pipeline.Run{}
	}
	runFields(o, r.Run)
}

func quoteFields(o object, q *Quote) {
	o.value("text", &q.Text)
	o.value("note", &q.Note)
	o.value("book", &q.Book)
	o.value("chapter", &q.Chapter)
	o.value("paragraph", &q.Paragraph)
	o.value("topic", &q.Topic)
	o.value("path", &q.Path)
	o.value("start", &q.Start)
}

func tagFields(o object, t *Tag) {
	o.value("name", &t.Name)
	o.value("path", &t.Path)
	o.value("level", &t.Level)
	o.value("start", &t.Start)
}

func sweepFields(o object, s *Sweep, withProject bool) {
	o.value("id", &s.ID)
	each(o, "candidates", &s.Plan.Candidates, modelSettingsFields)
	o.value("seeds", &s.Plan.Seeds)
	o.value("folds", &s.Plan.Folds)
	corpora.one(o, "corpus", &s.Prepared)
	if withProject {
		nested(o, "project", &s.Project, projectFields)
	}
}

func fitFields(o object, f *Fit) {
	o.value("sweep", &f.Sweep)
	o.value("candidate", &f.Candidate)
	o.value("task", &f.Kind)
	o.value("seed", &f.Seed)
	o.value("fold", &f.Fold)
	o.number("fit_seconds", &f.FitSeconds)
	models.one(o, "model", &f.Model)
	each(o, "profiles", &f.Profiles, profileFields)
	o.number("held_out_log_likelihood", &f.HeldOut.LogLikelihood)
	o.value("held_out_tokens", &f.HeldOut.Tokens)
}
