package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/importers/lexicon"
	"github.com/wenmai/wenmai/widgets"
)

type builtInList struct {
	name     string
	language locale.Locale
	words    []string
	off      func(*pipeline.WordSettings) *bool
}

func builtInLists(l locale.Locale) []builtInList {
	return []builtInList{
		{l.T("Built-in Chinese"), locale.Chinese, lexicon.ChineseStopWords(), func(s *pipeline.WordSettings) *bool { return &s.NoChineseList }},
		{l.T("Built-in English"), locale.English, lexicon.EnglishStopWords(), func(s *pipeline.WordSettings) *bool { return &s.NoEnglishList }},
	}
}

// listsView shows what was read from each word list, and lets the user choose the encoding, sheet and column.
type listsView struct {
	w       *Window
	content *fyne.Container
	// lists offers the user's lists by their indices, and then the built-in ones.
	lists    *chooser[int]
	encoding *chooser[string]
	table    *tableChoice
	notes    *fyne.Container
	grid     *widgets.Grid
}

func newListsView(w *Window) *listsView {
	v := &listsView{w: w, notes: column(), grid: widgets.NewGrid()}
	v.lists = newChooser(w, v.goTo)
	v.encoding = newChooser(w, func(name string) { v.reread(func(list *project.List) { list.Options.Encoding = name }) })
	v.table = newTableChoice(w, func(table importers.TableOptions) {
		v.reread(func(list *project.List) { list.Options.TableOptions = table })
	})
	add := widget.NewButtonWithIcon(w.l.T("Add a stop list…"), theme.ContentAddIcon(), w.addStopList)
	v.content = under(column(toolbar(v.lists.Select, v.encoding.Select, add), v.table.content, v.notes), v.grid)
	return v
}

func (v *listsView) goTo(i int) {
	v.lists.set(i)
	v.w.quietly(func() { v.update(workspace.Inputs) })
}

func (v *listsView) reread(change func(*project.List)) {
	list := v.w.ws.Project().Lists[v.lists.value()]
	change(&list)
	v.w.ws.RereadList(list)
}

func (v *listsView) update(change workspace.Change) {
	if change&(workspace.Inputs|workspace.Words) == 0 {
		return
	}
	l, own, builtIn := v.w.l, v.w.ws.Project().Lists, builtInLists(v.w.l)
	v.lists.setOptions(numbered(0, len(own)+len(builtIn), func(i int) string {
		if i < len(own) {
			return own[i].Name()
		}
		return builtIn[i-len(own)].name
	}))
	var list project.List
	var isThis func(pipeline.ListEffect) bool
	var table *importers.Table
	if i := v.lists.value(); i < len(own) {
		list, table = own[i], &own[i].Read.Table
		isThis = func(e pipeline.ListEffect) bool { return e.Name == list.Name() }
	} else {
		list.Read = &importers.WordList{Words: builtIn[i-len(own)].words}
		isThis = func(e pipeline.ListEffect) bool { return e.Name == "" && e.Language == builtIn[i-len(own)].language }
	}
	showEncoding(l, v.encoding, list.Options.Encoding, list.Read.Encoding)
	v.table.show(table)

	words := list.Read.Words
	sentences := []string{l.N(len(words), "%d word was read.", "%d words were read.")}
	if skipped := list.Read.Table.Skipped; len(skipped) > 0 {
		sentences = append(sentences, l.T("Taken as a title or header, not as words: %s.", l.List(skipped)))
	}
	if prepared, _ := v.w.ws.Prepared(); prepared != nil {
		if i := slices.IndexFunc(prepared.Lists, isThis); i >= 0 {
			sentences = append(sentences, l.T("It takes %d different words out of this text, %d in all.", prepared.Lists[i].Removed, prepared.Lists[i].Occurrences))
		}
	}
	notes := []fyne.CanvasObject{hint(l.Sentences(sentences...))}
	for _, warning := range list.Read.Warnings {
		notes = append(notes, caution("⚠ "+explain.Warning(l, list.Path, warning)))
	}
	fill(v.notes, notes...)
	v.grid.SetTable(v.w.textTable([]string{l.T("Word")}, len(words), func(row, _ int) any { return words[row] }))
	v.content.Refresh()
}

// newChoicesView lists the user's decisions about words, each of which can be taken back.
func newChoicesView(w *Window) view {
	l, grid, help := w.l, widgets.NewGrid(), hint("")
	takeBack := widget.NewButtonWithIcon(l.T("Take back"), theme.ContentUndoIcon(), func() {
		if row, _, ok := grid.Selected(); ok {
			w.ws.ChangeWords("", func(s *pipeline.WordSettings) { s.Choices = s.Choices.Without(s.Choices[row]) })
		}
	})
	grid.OnSelected = func(int, int) { takeBack.Enable() }
	buttons := row(takeBack,
		widget.NewButtonWithIcon(l.T("Export my word lists…"), theme.UploadIcon(), w.exportChoices),
		widget.NewButtonWithIcon(l.T("Load…"), theme.FolderOpenIcon(), w.addStopList))
	return view{under(column(container.NewPadded(buttons), help), grid), func(change workspace.Change) {
		if change&workspace.Inputs == 0 {
			return
		}
		choices := w.ws.Project().Words.Choices
		if setText(help, l.T("What you have decided about single words. It overrides every list and rule.")); len(choices) == 0 {
			setText(help, l.T("Nothing yet. Right-click a word in any cloud or table to leave it out, merge it or mark it as a name."))
		}
		grid.SetTable(w.textTable([]string{l.T("Word"), l.T("Choice"), l.T("Counted as")}, len(choices), func(row, column int) any {
			return []any{choices[row].Word, l.Say(choices[row].Action.Label()), choices[row].Into}[column]
		}))
		_, _, selected := grid.Selected()
		setEnabled(takeBack, selected)
	}}
}
