package ui

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/modeling"
	"github.com/wenmai/wenmai/widgets"
)

const (
	sidebarWidth = 262
	// listedTexts is how many texts the side bar names; the Texts tab has them all.
	listedTexts = 4
)

// sidebar is the three steps, with Run and Export below them.
type sidebar struct {
	w            *Window
	content      fyne.CanvasObject
	texts, lists *fyne.Container
	names        *chooser[pipeline.NameMode]
	method       *chooser[string]
	advice       *widgets.Paragraph
	topics       *lineEntry
	note         *widgets.Paragraph
	run, export  *widget.Button
}

func newSidebar(w *Window) *sidebar {
	l := w.l
	s := &sidebar{w: w, texts: column(), lists: column(), advice: hint(""), note: caution("")}
	s.names = newChooser(w, func(mode pipeline.NameMode) { w.ws.ChangeWords("", func(s *pipeline.WordSettings) { s.Names = mode }) },
		option[pipeline.NameMode]{"", l.T("Themes (names set aside)")},
		option[pipeline.NameMode]{pipeline.MergeNames, l.T("Story lines (a word a person)")},
		option[pipeline.NameMode]{pipeline.KeepNames, l.T("Names as written")})
	s.method = newChooser(w, func(name string) {
		method, _ := modeling.MethodNamed(name)
		w.ws.ChangeModel("", func(s *pipeline.ModelSettings) { *s = s.For(method) })
	}, w.methodOptions()...)
	s.advice.SizeName = theme.SizeNameCaptionText
	s.topics = w.entry("", func(text string) {
		if topics, ok := typedCount(text); ok {
			w.ws.ChangeModel("topics", func(s *pipeline.ModelSettings) { s.Topics = topics })
		}
	})
	s.topics.OnSubmitted = func(string) { w.run() }
	s.run = primaryButton(l.T("Run"), theme.MediaPlayIcon(), w.run)
	s.export = widget.NewButtonWithIcon(l.T("Export…"), theme.UploadIcon(), w.showExports)

	step := func(title string, button fyne.CanvasObject) fyne.CanvasObject {
		return container.NewBorder(nil, nil, nil, container.NewCenter(button), heading(title))
	}
	addTexts := w.menuButton(l.T("Add"), theme.ContentAddIcon(), func() []*fyne.MenuItem {
		return []*fyne.MenuItem{fyne.NewMenuItem(l.T("Add files…"), w.addTexts), fyne.NewMenuItem(l.T("Add a folder…"), w.addFolder)}
	})
	addList := w.menuButton(l.T("Add"), theme.ContentAddIcon(), func() []*fyne.MenuItem {
		return []*fyne.MenuItem{fyne.NewMenuItem(l.T("Add a stop list…"), w.addStopList), fyne.NewMenuItem(l.T("Add a dictionary…"), w.addDictionary)}
	})
	steps := container.NewVBox(
		step(l.T("① Texts"), addTexts), s.texts, widget.NewSeparator(),
		step(l.T("② Words to leave out"), addList), s.lists, sized(0, 0, s.names.Select), widget.NewSeparator(),
		step(l.T("③ Model"), flatButton(l.T("Advanced…"), theme.SettingsIcon(), w.showAdvanced)),
		sized(0, 0, s.method.Select), s.advice,
		container.NewBorder(nil, nil, widget.NewLabel(l.T("Number of topics")), nil, s.topics),
	)
	foot := container.NewVBox(s.note, container.NewGridWithColumns(2, sized(0, 38, s.run), s.export))
	panel := container.NewPadded(container.NewBorder(nil, foot, nil, nil, container.NewVScroll(steps)))
	s.content = sized(sidebarWidth, 0, container.NewStack(newBackdrop(widgets.ColorNamePanel), panel))
	return s
}

func (w *Window) methodOptions() []option[string] {
	var options []option[string]
	for _, method := range modeling.Methods() {
		options = append(options, option[string]{method.Name, findings.MethodName(w.l, method.Name)})
	}
	return options
}

// run starts a run, unless the number of topics as typed is no number.
func (w *Window) run() {
	if _, ok := typedCount(w.sidebar.topics.Text); !ok {
		w.fail(locale.E("The number of topics must be a whole number, 1 or more. Empty the box to let Wenmai choose."))
		return
	}
	w.window.Canvas().Unfocus()
	w.ws.Run()
}

func (s *sidebar) update(change workspace.Change) {
	ws, p := s.w.ws, s.w.ws.Project()
	setEnabled(s.run, !ws.Fitting())
	if change&(workspace.Inputs|workspace.Words|workspace.Results) == 0 {
		return
	}
	prepared, err := ws.Prepared()
	if change&workspace.Inputs != 0 {
		s.showTexts(p.Texts)
		s.showLists(p)
		method := p.Model.ChosenMethod().Name
		s.names.set(p.Words.Names)
		s.method.set(method)
		setText(s.advice, findings.MethodAdvice(s.w.l, method))
		s.topics.show(numberOrBlank(p.Model.Topics))
	}
	placeholder := s.w.l.T("automatic")
	if prepared != nil {
		placeholder = s.w.l.T("%d (automatic)", pipeline.SuitedTopics(prepared))
	}
	s.topics.SetPlaceHolder(placeholder)
	note := ""
	if err != nil {
		note = explain.Error(s.w.l, err)
	} else if ws.Stale() {
		note = s.w.l.T("The settings have changed. The result on show is the earlier one, until you press Run.")
	}
	setText(s.note, note)
	setEnabled(s.export, p.Run() != nil)
	s.content.Refresh()
}

func numberOrBlank(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// fileRow names a file over a line about it, between an optional tick box and a button that removes it.
func fileRow(tick fyne.CanvasObject, name, about string, doubtful bool, open, remove func()) fyne.CanvasObject {
	title := widgets.NewParagraph(name)
	title.MaxLines, title.OnTapped = 1, open
	line := hint(about)
	if doubtful {
		line = caution("⚠ " + about)
	}
	line.MaxLines, line.SizeName, line.OnTapped = 1, theme.SizeNameCaptionText, open
	return container.NewBorder(nil, nil, tick, container.NewCenter(flatButton("", theme.CancelIcon(), remove)), closeTogether(title, line))
}

func (s *sidebar) showTexts(texts []project.Text) {
	w := s.w
	var rows []fyne.CanvasObject
	for i, text := range texts[:min(len(texts), listedTexts)] {
		rows = append(rows, fileRow(nil, text.Name(), bookSummary(w.l, text.Book), len(text.Book.Warnings) > 0,
			func() { w.tabs.show(textsTab); w.tabs.texts.showBook(i) }, func() { w.ws.RemoveText(i) }))
	}
	if more := len(texts) - listedTexts; more > 0 {
		rows = append(rows, link(w.l.T("…and %d more", more), 1, func() { w.tabs.show(textsTab) }))
	}
	if len(texts) == 0 {
		rows = append(rows, hint(w.l.T("Drop a novel on this window, or press Add.")))
	}
	fill(s.texts, rows...)
}

func (s *sidebar) showLists(p project.Project) {
	w := s.w
	var rows []fyne.CanvasObject
	for i, list := range p.Lists {
		tick := w.check("", func(on bool) { w.ws.SwitchList(i, on) })
		tick.Checked = !list.Off
		about := w.l.N(len(list.Read.Words), "%d word", "%d words")
		if list.Dictionary {
			about = w.l.T("Dictionary, %s", about)
		}
		rows = append(rows, fileRow(tick, list.Name(), about, len(list.Read.Warnings) > 0,
			func() { w.tabs.show(wordsTab); w.tabs.words.showList(i) }, func() { w.ws.RemoveList(i) }))
	}
	for _, list := range builtInLists(w.l) {
		tick := w.check(w.l.T("%s, %d words", list.name, len(list.words)), func(on bool) {
			w.ws.ChangeWords("", func(s *pipeline.WordSettings) { *list.off(s) = !on })
		})
		tick.Checked = !*list.off(&p.Words)
		rows = append(rows, sized(0, 0, tick))
	}
	fill(s.lists, rows...)
}
