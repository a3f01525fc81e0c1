package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
)

func guidesHelp(l locale.Locale) string {
	return l.T("A few words for each theme, one theme a line. LDA grows a topic round them.")
}

func (w *Window) guidesEntry(guides [][]string) *lineEntry {
	lines := make([]string, len(guides))
	for i, words := range guides {
		lines[i] = strings.Join(words, " ")
	}
	entry := w.entry(w.l.T("dream sleep vision"), nil)
	entry.MultiLine, entry.Wrapping = true, fyne.TextWrapWord
	entry.SetMinRowsVisible(2)
	entry.SetText(strings.Join(lines, "\n"))
	return entry
}

func typedGuides(text string) [][]string {
	var guides [][]string
	for line := range strings.Lines(text) {
		if words := typedWords(strings.TrimSpace(line)); len(words) > 0 {
			guides = append(guides, words)
		}
	}
	return guides
}

// guideBy adds a word to the themes that the user is looking for, which spares typing it.
func (w *Window) guideBy(word string) {
	settings := w.ws.Project().Model
	if !settings.ChosenMethod().Priors {
		w.fail(locale.E("Only LDA can grow a topic round your words. Choose it under Model first."))
		return
	}
	entry := w.guidesEntry(append(slices.Clip(settings.Guides), []string{word}))
	entry.SetMinRowsVisible(5)
	w.ask(w.l.T("Themes to look for"), dialogWidth, column(hint(guidesHelp(w.l)), container.NewPadded(entry)),
		w.cancelAnswer(), answer{label: w.l.T("OK"), do: func() {
			w.ws.ChangeModel("", func(s *pipeline.ModelSettings) { s.Guides = typedGuides(entry.Text) })
		}})
}
