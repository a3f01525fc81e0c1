package kit

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/workspace"
)

// Shown returns the run on show, its view in the user's language, and what is selected in it.
func Shown(h Host) (*pipeline.Run, findings.View, workspace.Selection) {
	run := h.Workspace().Project().Run()
	return run, findings.Of(run, h.Locale()), h.Workspace().Selection()
}

// SelectTopic selects a topic in every tab.
func SelectTopic(h Host, topic int) {
	h.Workspace().Select(func(s *workspace.Selection) { s.Topic = topic })
}

// SelectPassage selects a passage in every tab.
func SelectPassage(h Host, passage int) {
	h.Workspace().Select(func(s *workspace.Selection) { s.Passage = passage })
}

// Point selects, in every tab, what a cell or mark of a run stands for. It
// reports false if that run is no longer on show.
func Point(h Host, run *pipeline.Run, target findings.Target) bool {
	if !run.SameFit(h.Workspace().Project().Run()) {
		return false
	}
	h.Workspace().Select(func(s *workspace.Selection) {
		if target.Topic != findings.None {
			s.Topic = target.Topic
		}
		if target.Word != findings.None {
			s.Word = run.Prepared.Vocabulary[target.Word]
		}
		if target.Passage != findings.None {
			s.Passage = target.Passage
		}
	})
	return true
}

// Follow leads from a cell or mark to the text behind it. A whole book opens into its chapters instead.
func Follow(h Host, run *pipeline.Run, target findings.Target) {
	if !Point(h, run, target) {
		return
	}
	wholeBook := target.Book != findings.None && target.Chapter == findings.None
	switch {
	case target.Candidate != findings.None:
		h.Workspace().Adopt(target.Candidate)
	case wholeBook && h.Workspace().Selection().Book != target.Book && len(run.Prepared.Books) > 1:
		h.Workspace().Select(func(s *workspace.Selection) { s.Book = target.Book })
	case target.Word != findings.None:
		if target.Passage == findings.None {
			SelectPassage(h, passageWithWord(run, int32(target.Word), target.Topic))
		}
		FindInText(h, run.Prepared.Vocabulary[target.Word])
	case target.Passage != findings.None:
		ReadPassage(h, target.Passage)
	case target.Topic != findings.None:
		if typical := run.TypicalPassages(target.Topic, 1); len(typical) > 0 {
			ReadPassage(h, typical[0])
		}
	}
}

// passageWithWord returns the passage that best shows a word in a topic, or else in its commonest one.
func passageWithWord(run *pipeline.Run, word int32, topic int) int {
	senses := run.Senses(word)
	if len(senses) == 0 {
		return findings.None
	}
	return senses[max(0, slices.IndexFunc(senses, func(s pipeline.Sense) bool { return s.Topic == topic }))].Passage
}

// ReadPassage selects a passage and opens the text there.
func ReadPassage(h Host, passage int) {
	SelectPassage(h, passage)
	h.Go(Destination{Subject: Passage, Index: passage})
}

// FindInText lists a word's occurrences beside the text, or readies the search field if there is no word.
func FindInText(h Host, word string) { h.Go(Destination{Subject: Search, Words: word}) }

// TargetMenu is the menu of a cell or mark.
func TargetMenu(h Host, run *pipeline.Run, target findings.Target) []*fyne.MenuItem {
	switch {
	case run == nil:
	case target.Word != findings.None:
		return append(WordMenu(h, run.Prepared.Vocabulary[target.Word]), fyne.NewMenuItemSeparator())
	case target.Passage != findings.None || target.Topic != findings.None:
		return []*fyne.MenuItem{fyne.NewMenuItem(h.Locale().T("Read the text"), func() { Follow(h, run, target) }), fyne.NewMenuItemSeparator()}
	}
	return nil
}
