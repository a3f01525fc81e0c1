package wordstab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/importers/lexicon"
	"github.com/wenmai/wenmai/widgets"
)

// The filters of the word list, beside one for each prepare.Reason.
const (
	wordsIn = -1 - iota
	wordsOut
	wordsNew
	wordsAll
)

// allWordsView lists every word with why it is in or out, beside what is known of the chosen one.
type allWordsView struct {
	host     kit.Host
	prepared *prepare.Prepared
	grid     *widgets.Grid
	search   *kit.Entry
	filter   *kit.Chooser[int]
	count    *widgets.Paragraph
	detail   *fyne.Container
	// word is the one in the panel. followed is the last that was selected in another tab.
	word, followed string
	drawn          kit.Memo
}

func newAllWordsView(h kit.Host) kit.View {
	v := &allWordsView{host: h, grid: widgets.NewGrid(), count: kit.Hint(""), detail: kit.Column()}
	v.search = kit.NewEntry(h, h.Locale().T("Search"), func(string) { v.applyFilter() })
	v.filter = kit.NewChooser(h, func(int) { v.applyFilter() })
	v.grid.OnSelected = func(row, _ int) { v.pick(row) }
	v.grid.OnSecondaryTapped = func(row, _ int, at fyne.Position) {
		v.pick(row)
		kit.PopUp(h, at, append(entryActions(h, v.prepared, row), fyne.NewMenuItem(h.Locale().T("Copy"), v.grid.Copy))...)
	}
	v.count.MaxLines = 1
	top := container.NewBorder(nil, nil, kit.Row(kit.Sized(170, 0, v.search), v.filter.Select), kit.NewCopyButton(h, v.grid), v.count)
	help := kit.Hint(h.Locale().T("Spread is near 1 for a word that falls anywhere, and low for one that comes in bursts, as the words of a theme do."))
	content := kit.Beside(kit.Under(kit.Column(container.NewPadded(top), help), v.grid), 340, kit.Scrolled(v.detail))
	return kit.View{Content: content, Update: kit.WithText(h, v.show), Arrive: func(to kit.Destination) { v.goTo(to.Words) }}
}

func (v *allWordsView) show(p *prepare.Prepared) {
	if p != v.prepared {
		v.prepared = p
		v.showTable()
	}
	selected := v.host.Workspace().Selection().Word
	if selected != v.followed {
		v.followed = selected
		if selected != "" && selected != v.word {
			v.goTo(selected)
		}
	}
	v.showDetail(p.Find(v.word))
}

func (v *allWordsView) showTable() {
	l, entries, decisions := v.host.Locale(), v.prepared.Entries, v.prepared.Decisions
	options := []kit.Option[int]{
		{Value: wordsIn, Label: l.T("Words in use")},
		{Value: wordsOut, Label: l.T("Words left out")},
		{Value: wordsNew, Label: l.T("New words found")},
		{Value: wordsAll, Label: l.T("All words")}}
	var reasons []prepare.Reason
	for _, decision := range decisions {
		if !decision.In() && !slices.Contains(reasons, decision.Reason) {
			reasons = append(reasons, decision.Reason)
		}
	}
	for _, reason := range slices.Sorted(slices.Values(reasons)) {
		options = append(options, kit.Option[int]{Value: int(reason), Label: l.T("Left out: %s", reason.Label())})
	}
	v.filter.SetOptions(options)
	headers := []string{l.T("Word"), l.T("Count"), l.T("Passages"), l.T("Spread"), l.T("Part of speech"), l.T("In or out")}
	v.grid.SetTable(kit.TextTable(v.host, headers, len(entries), func(row, column int) any {
		entry, decision := &entries[row], decisions[row]
		switch column {
		case 0:
			return entry.Word
		case 1:
			return entry.Count
		case 2:
			return entry.Passages
		case 3:
			return decision.Spread
		case 4:
			return l.Say(text.ClassLabel(entry.Class))
		default:
			if decision.In() {
				return "✓ " + l.Say(decision.Reason.Label())
			}
			return l.Say(decision.Reason.Label())
		}
	}))
	v.applyFilter()
}

// applyFilter lets a search look through all words, since a missing word is usually one that was left out.
func (v *allWordsView) applyFilter() {
	entries, decisions := v.prepared.Entries, v.prepared.Decisions
	matches, filter := kit.Matcher(v.search.Text), v.filter.Value()
	searching := len(kit.TypedWords(v.search.Text)) > 0
	kit.SetEnabled(v.filter.Select, !searching)
	v.grid.SetFilter(func(row int) bool {
		entry, decision := &entries[row], decisions[row]
		switch {
		case searching:
			return matches(entry.Word)
		case filter == wordsIn, filter == wordsOut:
			return decision.In() == (filter == wordsIn)
		case filter == wordsNew:
			return entry.Kind == lexicon.NewWord
		default:
			return filter == wordsAll || int(decision.Reason) == filter
		}
	})
	kit.SetText(v.count, v.host.Locale().T("%d of %d words", v.grid.ShownRows(), len(entries)))
}

func (v *allWordsView) pick(entry int) {
	v.word = v.prepared.Entries[entry].Word
	v.showDetail(entry)
	run := v.host.Workspace().Project().Run()
	if run == nil || run.Prepared.WordID(v.word) >= 0 {
		v.host.Workspace().Select(func(s *workspace.Selection) { s.Word = v.word })
	}
}

func (v *allWordsView) goTo(word string) {
	v.word = word
	entry := v.prepared.Find(word)
	if entry >= 0 {
		v.grid.Select(entry, 0)
		v.showDetail(entry)
	}
}

func (v *allWordsView) showDetail(entry int) {
	h, run := v.host, v.host.Workspace().Project().Run()
	if !v.drawn.Changed(v.prepared, v.word, run) {
		return
	}
	if entry < 0 {
		kit.Fill(v.detail, kit.Hint(h.Locale().T("Click a word to see why it is in or out, and to change that.")))
		return
	}
	actions := container.NewGridWithColumns(2)
	for _, item := range entryActions(h, v.prepared, entry) {
		actions.Add(widget.NewButton(item.Label, item.Action))
	}
	why := h.Locale().Say(v.prepared.Why(entry))
	if named := v.prepared.WhyNamed(h.Locale(), entry); named != "" {
		why = h.Locale().Sentences(why, named)
	}
	parts := []fyne.CanvasObject{kit.LargeHeading(v.word), kit.Hint(why), container.NewPadded(actions)}
	if run != nil {
		word := run.Prepared.WordID(v.word)
		if word >= 0 {
			parts = append(parts, wordFindings(h, run, int32(word), v.goTo))
		}
	}
	kit.Fill(v.detail, parts...)
}

// entryActions are the decisions that would change what became of a word.
func entryActions(h kit.Host, p *prepare.Prepared, i int) []*fyne.MenuItem {
	l, entry := h.Locale(), p.Entries[i]
	var items []*fyne.MenuItem
	offer := func(label string, action prepare.Action) {
		items = append(items, fyne.NewMenuItem(label, func() { kit.DecideWord(h, action, entry.Word, "") }))
	}
	if p.Decisions[i].In() {
		offer(l.T("Leave out"), prepare.StopWord)
	} else {
		offer(l.T("Bring in"), prepare.KeepWord)
	}
	if entry.Kind == lexicon.Name {
		offer(l.T("Not a name"), prepare.IsNotName)
	} else {
		offer(l.T("Mark as a name"), prepare.IsName)
	}
	if entry.IsPlace() {
		offer(l.T("Not a place"), prepare.IsNotPlace)
	} else {
		offer(l.T("Mark as a place"), prepare.IsPlace)
	}
	items = append(items, fyne.NewMenuItem(l.T("Merge with…"), func() { kit.MergeWord(h, entry.Word) }))
	if entry.Kind == lexicon.NewWord || entry.Kind == lexicon.Name {
		offer(l.T("Not a word"), prepare.RejectWord)
	}
	return append(items, fyne.NewMenuItem(l.T("Find in the text"), func() { kit.FindInText(h, entry.Word) }))
}
