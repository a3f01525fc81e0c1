package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/workspace"
)

// shown returns the run on show, its view in the user's language, and what is selected in it.
func (w *Window) shown() (*pipeline.Run, findings.View, workspace.Selection) {
	run := w.ws.Project().Run()
	return run, findings.Of(run, w.l), w.ws.Selection()
}

func (w *Window) selectTopic(topic int) {
	w.ws.Select(func(s *workspace.Selection) { s.Topic = topic })
}

func (w *Window) selectPassage(passage int) {
	w.ws.Select(func(s *workspace.Selection) { s.Passage = passage })
}

// point selects, in every tab, what a cell or mark of a run stands for. It
// reports false if that run is no longer on show.
func (w *Window) point(run *pipeline.Run, target findings.Target) bool {
	if !run.SameFit(w.ws.Project().Run()) {
		return false
	}
	w.ws.Select(func(s *workspace.Selection) {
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

// follow leads from a cell or mark to the text behind it. A whole book opens into its chapters instead.
func (w *Window) follow(run *pipeline.Run, target findings.Target) {
	if !w.point(run, target) {
		return
	}
	switch {
	case target.Candidate != findings.None:
		w.ws.Adopt(target.Candidate)
	case target.Book != findings.None && target.Chapter == findings.None && w.ws.Selection().Book != target.Book && len(run.Prepared.Books) > 1:
		w.ws.Select(func(s *workspace.Selection) { s.Book = target.Book })
	case target.Word != findings.None:
		if target.Passage == findings.None {
			w.selectPassage(passageWithWord(run, int32(target.Word), target.Topic))
		}
		w.findInText(run.Prepared.Vocabulary[target.Word])
	case target.Passage != findings.None:
		w.read(target.Passage)
	case target.Topic != findings.None:
		if typical := run.TypicalPassages(target.Topic, 1); len(typical) > 0 {
			w.read(typical[0])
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

// openReader brings the Read tab forward, with a way back.
func (w *Window) openReader() *readView {
	from := w.tabs.current()
	w.tabs.show(readTab)
	if from != readTab {
		w.tabs.read.offerBack(from)
	}
	return w.tabs.read
}

func (w *Window) read(passage int) {
	w.selectPassage(passage)
	w.openReader().text.reveal(passage)
}

// findInText lists a word's occurrences beside the text, or readies the search field if there is no word.
func (w *Window) findInText(word string) { w.openReader().find(word) }

// wordMenu offers what can be done with a word of the text.
func (w *Window) wordMenu(word string) []*fyne.MenuItem {
	l := w.l
	items := []*fyne.MenuItem{
		fyne.NewMenuItem(l.T("Leave “%s” out", word), func() { w.choose(pipeline.StopWord, word, "") }),
		fyne.NewMenuItem(l.T("Merge with another word…"), func() { w.mergeWord(word) }),
		fyne.NewMenuItem(l.T("Mark as a name"), func() { w.choose(pipeline.IsName, word, "") }),
	}
	if run := w.ws.Project().Run(); run != nil {
		items = append(items, fyne.NewMenuItem(l.T("Grow a topic round it…"), func() { w.guideBy(word) }),
			fyne.NewMenuItem(l.T("Find in the text"), func() { w.findInText(word) }))
	}
	return append(items, fyne.NewMenuItem(l.T("Show under Words"), func() {
		w.tabs.show(wordsTab)
		w.tabs.words.showWord(word)
	}))
}

// choose records a decision about a word, and says what comes next.
func (w *Window) choose(action pipeline.Action, word, into string) {
	w.ws.Choose(action, word, into)
	done := w.l.T("“%s”: %s.", word, action.Label())
	if action == pipeline.MergeWord || action == pipeline.SamePerson {
		done = w.l.T("“%s” now counts as “%s”.", word, into)
	}
	w.status.say(w.l.Sentences(done, w.l.T("Press Run to see the effect, or Ctrl+Z to undo.")), "")
}

func (w *Window) mergeWord(word string) {
	prepared, _ := w.ws.Prepared()
	if prepared == nil {
		return
	}
	others := slices.DeleteFunc(slices.Clone(prepared.Vocabulary), func(other string) bool { return other == word })
	w.askWord(w.l.T("Merge “%s”", word), w.l.T("Choose the word to count it as."), others, func(into string) {
		w.choose(pipeline.MergeWord, word, into)
	})
}

// targetMenu is the menu of a cell or mark.
func (w *Window) targetMenu(run *pipeline.Run, target findings.Target) []*fyne.MenuItem {
	switch {
	case run == nil:
	case target.Word != findings.None:
		return append(w.wordMenu(run.Prepared.Vocabulary[target.Word]), fyne.NewMenuItemSeparator())
	case target.Passage != findings.None || target.Topic != findings.None:
		return []*fyne.MenuItem{fyne.NewMenuItem(w.l.T("Read the text"), func() { w.follow(run, target) }), fyne.NewMenuItemSeparator()}
	}
	return nil
}
