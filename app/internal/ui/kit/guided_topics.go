package kit

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/topics"
)

// newGuidesEntry is a field for the words of guided topics, a topic a line.
func newGuidesEntry(h Host, guides [][]string) *Entry {
	lines := make([]string, len(guides))
	for i, words := range guides {
		lines[i] = strings.Join(words, " ")
	}
	entry := NewEntry(h, h.Locale().T("dream sleep vision"), nil)
	entry.MultiLine, entry.Wrapping = true, fyne.TextWrapWord
	entry.SetMinRowsVisible(2)
	entry.SetText(strings.Join(lines, "\n"))
	return entry
}

// typedGuides reads what was typed into the field of newGuidesEntry.
func typedGuides(text string) [][]string {
	var guides [][]string
	for line := range strings.Lines(text) {
		words := TypedWords(strings.TrimSpace(line))
		if len(words) > 0 {
			guides = append(guides, words)
		}
	}
	return guides
}

// guideBy adds a word to the themes that the user is looking for, which spares typing it.
func guideBy(h Host, word string) {
	settings := h.Workspace().Project().Model
	if !settings.ChosenMethod().Priors {
		Fail(h, locale.E("Only LDA can grow a topic round your words. Choose it under Model first."))
		return
	}
	entry := newGuidesEntry(h, append(slices.Clip(settings.Guides), []string{word}))
	entry.SetMinRowsVisible(5)
	Ask(h, h.Locale().T("Themes to look for"), DialogWidth, Column(Hint(h.Locale().T("A few words for each theme, one theme a line. LDA grows a topic round them.")), container.NewPadded(entry)),
		CancelAnswer(h), Answer{Label: h.Locale().T("OK"), Do: func() {
			h.Workspace().ChangeModel("", func(s *topics.Settings) { s.Guides = typedGuides(entry.Text) })
		}})
}
