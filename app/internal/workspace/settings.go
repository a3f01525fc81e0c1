package workspace

import (
	"context"
	"reflect"
	"slices"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/topics"
)

// ChangeWords changes the word settings. Successive changes under one key are undone together.
func (w *Workspace) ChangeWords(key string, change func(*prepare.Settings)) {
	p := w.project
	change(&p.Words)
	if p.Words.Equal(w.project.Words) {
		return
	}
	if p.Words.Verbatim() == w.project.Words.Verbatim() || len(p.Texts) == 0 {
		w.edit(key, p, Inputs)
		return
	}
	w.reread(func(ctx context.Context, report progress.Reporter) (func(), error) {
		again := map[string]project.Text{}
		for i, text := range p.Texts {
			report.Step(locale.M("Reading files…"), i, len(p.Texts))
			text.Options.Verbatim = p.Words.Verbatim()
			var err error
			again[text.Key()], err = project.ReadText(ctx, text.File, text.Options)
			if err != nil {
				return nil, err
			}
		}
		return func() {
			now := w.project
			change(&now.Words)
			now.Texts = slices.Clone(now.Texts)
			for i, text := range now.Texts {
				if read, ok := again[text.Key()]; ok {
					now.Texts[i] = read
				}
			}
			w.edit("", now, Inputs)
		}, nil
	})
}

// Choose records a decision about a word or a person.
func (w *Workspace) Choose(action prepare.Action, word, into string) {
	w.ChooseAll(prepare.Choice{Action: action, Word: word, Into: into})
}

// ChooseAll records several decisions, which are undone together.
func (w *Workspace) ChooseAll(choices ...prepare.Choice) {
	w.ChangeWords("", func(s *prepare.Settings) { s.Choices = s.Choices.With(choices...) })
}

// ChangeModel changes the model settings. Successive changes under one key are undone together.
func (w *Workspace) ChangeModel(key string, change func(*topics.Settings)) {
	p := w.project
	change(&p.Model)
	if !reflect.DeepEqual(p.Model, w.project.Model) {
		w.edit(key, p, Inputs)
	}
}

// Stale says that running now would not give the result on show.
func (w *Workspace) Stale() bool {
	p := w.project
	if len(p.Results) == 0 {
		return false
	}
	result := p.Results[p.Current]
	return !sameBooks(p.Books(), result.Prepared.Books) || !p.WordSettings().Equal(result.Asked) ||
		!reflect.DeepEqual(spelledOut(p.Model, result.Prepared), spelledOut(result.Settings, result.Prepared))
}

// spelledOut fills in defaults, so that choosing one by name changes nothing.
func spelledOut(s topics.Settings, p *prepare.Prepared) topics.Settings {
	s = s.For(s.ChosenMethod())
	s.Threads, s.Seed = 0, max(s.Seed, 1)
	if s.Topics == 0 {
		s.Topics = topics.SuitedTopics(p)
	}
	s.Chains, s.AcrossBooks = s.ChainsFor(p, s.Topics), topics.SwitchOf(s.Across(p))
	return s
}

// UseSettings goes back to the settings that a result was made with. The files stay as they are.
func (w *Workspace) UseSettings(result project.Result) {
	w.ChangeModel("", func(s *topics.Settings) { *s = result.Settings })
	w.ChangeWords("", func(s *prepare.Settings) {
		*s = result.Asked
		s.StopLists, s.Dictionary, s.People = nil, nil, nil
	})
}
