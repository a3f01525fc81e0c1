package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/importers/lexicon"
	"github.com/wenmai/wenmai/widgets"
)

// The filters of the word list, beside one for each pipeline.Reason.
const (
	wordsIn = -1 - iota
	wordsOut
	wordsNew
	wordsAll
)

// allWordsView lists every word with why it is in or out, beside what is known of the chosen one.
type allWordsView struct {
	w        *Window
	content  fyne.CanvasObject
	prepared *pipeline.Prepared
	grid     *widgets.Grid
	search   *lineEntry
	filter   *chooser[int]
	count    *widgets.Paragraph
	detail   *fyne.Container
	// word is the one in the panel. followed is the last that was selected in another tab.
	word, followed string
	drawn          memo
}

func newAllWordsView(w *Window) *allWordsView {
	v := &allWordsView{w: w, grid: widgets.NewGrid(), count: hint(""), detail: column()}
	v.search = w.entry(w.l.T("Search"), func(string) { v.applyFilter() })
	v.filter = newChooser(w, func(int) { v.applyFilter() })
	v.grid.OnSelected = func(row, _ int) { v.pick(row) }
	v.grid.OnSecondaryTapped = func(row, _ int, at fyne.Position) {
		v.pick(row)
		w.popUp(at, append(w.entryActions(v.prepared, row), fyne.NewMenuItem(w.l.T("Copy"), v.grid.Copy))...)
	}
	v.count.MaxLines = 1
	top := container.NewBorder(nil, nil, row(sized(170, 0, v.search), v.filter.Select), w.copyButton(v.grid), v.count)
	help := hint(w.l.T("Spread is near 1 for a word that falls anywhere, and low for one that comes in bursts, as the words of a theme do."))
	v.content = beside(under(column(container.NewPadded(top), help), v.grid), 340, scrolled(v.detail))
	return v
}

func (v *allWordsView) show(p *pipeline.Prepared) {
	if p != v.prepared {
		v.prepared = p
		v.showTable()
	}
	if selected := v.w.ws.Selection().Word; selected != v.followed {
		if v.followed = selected; selected != "" && selected != v.word {
			v.goTo(selected)
		}
	}
	v.showDetail(p.Lookup(v.word))
}

func (v *allWordsView) showTable() {
	l, entries := v.w.l, v.prepared.Entries
	options := []option[int]{{wordsIn, l.T("Words in use")}, {wordsOut, l.T("Words left out")}, {wordsNew, l.T("New words found")}, {wordsAll, l.T("All words")}}
	var reasons []pipeline.Reason
	for _, entry := range entries {
		if !entry.In() && !slices.Contains(reasons, entry.Reason) {
			reasons = append(reasons, entry.Reason)
		}
	}
	for _, reason := range slices.Sorted(slices.Values(reasons)) {
		options = append(options, option[int]{int(reason), l.T("Left out: %s", reason.Label())})
	}
	v.filter.setOptions(options)
	headers := []string{l.T("Word"), l.T("Count"), l.T("Passages"), l.T("Spread"), l.T("Part of speech"), l.T("In or out")}
	v.grid.SetTable(v.w.textTable(headers, len(entries), func(row, column int) any {
		switch entry := &entries[row]; column {
		case 0:
			return entry.Word
		case 1:
			return entry.Count
		case 2:
			return entry.Passages
		case 3:
			return entry.Spread
		case 4:
			return l.Say(pipeline.ClassLabel(entry.Class))
		default:
			if entry.In() {
				return "✓ " + l.Say(entry.Reason.Label())
			}
			return l.Say(entry.Reason.Label())
		}
	}))
	v.applyFilter()
}

// applyFilter lets a search look through all words, since a missing word is usually one that was left out.
func (v *allWordsView) applyFilter() {
	entries, matches, filter := v.prepared.Entries, matcher(v.search.Text), v.filter.value()
	searching := len(typedWords(v.search.Text)) > 0
	setEnabled(v.filter.Select, !searching)
	v.grid.SetFilter(func(row int) bool {
		switch entry := &entries[row]; {
		case searching:
			return matches(entry.Word)
		case filter == wordsIn, filter == wordsOut:
			return entry.In() == (filter == wordsIn)
		case filter == wordsNew:
			return entry.Kind == lexicon.NewWord
		default:
			return filter == wordsAll || int(entry.Reason) == filter
		}
	})
	setText(v.count, v.w.l.T("%d of %d words", v.grid.ShownRows(), len(entries)))
}

func (v *allWordsView) pick(entry int) {
	v.word = v.prepared.Entries[entry].Word
	v.showDetail(entry)
	if run := v.w.ws.Project().Run(); run != nil && run.Prepared.WordID(v.word) >= 0 {
		v.w.ws.Select(func(s *workspace.Selection) { s.Word = v.word })
	}
}

func (v *allWordsView) goTo(word string) {
	if v.word = word; v.prepared == nil {
		return
	}
	if entry := v.prepared.Lookup(word); entry >= 0 {
		v.grid.Select(entry, 0)
		v.showDetail(entry)
	}
}

func (v *allWordsView) showDetail(entry int) {
	w, run := v.w, v.w.ws.Project().Run()
	if !v.drawn.changed(v.prepared, v.word, run) {
		return
	}
	if entry < 0 {
		fill(v.detail, hint(w.l.T("Click a word to see why it is in or out, and to change that.")))
		return
	}
	actions := container.NewGridWithColumns(2)
	for _, item := range w.entryActions(v.prepared, entry) {
		actions.Add(widget.NewButton(item.Label, item.Action))
	}
	parts := []fyne.CanvasObject{largeHeading(v.word), hint(w.l.Say(v.prepared.Why(entry))), container.NewPadded(actions)}
	if run != nil {
		if word := run.Prepared.WordID(v.word); word >= 0 {
			parts = append(parts, w.wordFindings(run, int32(word), v.goTo))
		}
	}
	fill(v.detail, parts...)
}

// entryActions are the decisions that would change what became of a word.
func (w *Window) entryActions(p *pipeline.Prepared, i int) []*fyne.MenuItem {
	l, entry := w.l, p.Entries[i]
	var items []*fyne.MenuItem
	offer := func(label string, action pipeline.Action) {
		items = append(items, fyne.NewMenuItem(label, func() { w.choose(action, entry.Word, "") }))
	}
	if entry.In() {
		offer(l.T("Leave out"), pipeline.StopWord)
	} else {
		offer(l.T("Bring in"), pipeline.KeepWord)
	}
	if entry.Kind == lexicon.Name {
		offer(l.T("Not a name"), pipeline.IsNotName)
	} else {
		offer(l.T("Mark as a name"), pipeline.IsName)
	}
	items = append(items, fyne.NewMenuItem(l.T("Merge with…"), func() { w.mergeWord(entry.Word) }))
	if entry.Kind == lexicon.NewWord || entry.Kind == lexicon.Name {
		offer(l.T("Not a word"), pipeline.RejectWord)
	}
	if w.ws.Project().Run() != nil {
		items = append(items, fyne.NewMenuItem(l.T("Find in the text"), func() { w.findInText(entry.Word) }))
	}
	return items
}
