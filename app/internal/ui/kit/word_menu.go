package kit

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/wenmai/wenmai/app/internal/prepare"
)

// WordMenu offers what can be done with a word of the text.
func WordMenu(h Host, word string) []*fyne.MenuItem {
	l := h.Locale()
	items := []*fyne.MenuItem{
		fyne.NewMenuItem(l.T("Leave “%s” out", word), func() { DecideWord(h, prepare.StopWord, word, "") }),
		fyne.NewMenuItem(l.T("Merge with another word…"), func() { MergeWord(h, word) }),
		fyne.NewMenuItem(l.T("Mark as a name"), func() { DecideWord(h, prepare.IsName, word, "") }),
	}
	if h.Workspace().Project().Run() != nil {
		items = append(items, fyne.NewMenuItem(l.T("Grow a topic round it…"), func() { guideBy(h, word) }))
	}
	if prepared := h.Workspace().Study(l).Prepared; prepared != nil {
		if _, err := prepared.PersonNamed(word); err == nil {
			items = append(items, personItem(h, word))
		}
	}
	items = append(items, fyne.NewMenuItem(l.T("Find in the text"), func() { FindInText(h, word) }))
	return append(items, fyne.NewMenuItem(l.T("Show under Words"), func() { h.Go(Destination{Subject: Word, Words: word}) }))
}

// DecideWord records a decision about a word, and says what comes next.
func DecideWord(h Host, action prepare.Action, word, into string) {
	h.Workspace().Choose(action, word, into)
	done := h.Locale().T("“%s”: %s.", word, action.Label())
	if action == prepare.MergeWord || action == prepare.SamePerson {
		done = h.Locale().T("“%s” now counts as “%s”.", word, into)
	}
	h.Say(h.Locale().Sentences(done, h.Locale().T("Press Run to see the effect, or Ctrl+Z to undo.")))
}

// MergeWord asks which other word to count a word as.
func MergeWord(h Host, word string) {
	prepared, _ := h.Workspace().Prepared()
	if prepared == nil {
		return
	}
	others := slices.DeleteFunc(slices.Clone(prepared.Vocabulary), func(other string) bool { return other == word })
	AskWord(h, h.Locale().T("Merge “%s”", word), h.Locale().T("Choose the word to count it as."), others, func(into string) {
		DecideWord(h, prepare.MergeWord, word, into)
	})
}
