package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/widgets"
)

const (
	dialogWidth = 480
	// shownErrors keeps a folder of bad files from filling the screen; the log has them all.
	shownErrors = 30
)

// An answer is one of a dialog's buttons.
type answer struct {
	label string
	// do runs after the dialog has closed. It may be nil.
	do func()
	// allowed, if set, can keep the dialog open.
	allowed func() bool
}

// modal is an open dialog. Fyne's own speak only the system's language, and have no keys.
type modal struct {
	popUp   *widget.PopUp
	answers []answer
}

// ask opens a dialog. Escape gives the first answer, Enter the last, and Alt+N the middle one of three.
func (w *Window) ask(title string, width float32, body fyne.CanvasObject, answers ...answer) *modal {
	m := &modal{answers: answers}
	buttons := row(layout.NewSpacer())
	for i, a := range answers {
		button := widget.NewButton(a.label, func() { w.answer(m, i) })
		if i == len(answers)-1 {
			button.Importance = widget.HighImportance
		}
		buttons.Add(sized(max(88, button.MinSize().Width), 0, button))
	}
	content := sized(width, 0, container.NewBorder(largeHeading(title), container.NewPadded(buttons), nil, nil, body))
	// Paragraphs learn their heights from a first layout.
	content.Resize(content.MinSize())
	m.popUp = widget.NewModalPopUp(container.NewPadded(content), w.window.Canvas())
	w.dialogs = append(w.dialogs, m)
	w.window.Canvas().Unfocus()
	m.popUp.Show()
	return m
}

func (w *Window) answer(m *modal, i int) {
	a := m.answers[i]
	if a.allowed != nil && !a.allowed() {
		return
	}
	w.dismiss(m)
	if a.do != nil {
		a.do()
	}
}

// dismiss closes a dialog. Fyne closes those above it too.
func (w *Window) dismiss(m *modal) {
	if i := slices.Index(w.dialogs, m); i >= 0 {
		w.dialogs = w.dialogs[:i]
		m.popUp.Hide()
	}
}

func (w *Window) bindDialogKeys() {
	canvas := w.window.Canvas()
	canvas.SetOnTypedKey(func(event *fyne.KeyEvent) { w.dialogKey(event) })
	canvas.AddShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyN, Modifier: fyne.KeyModifierAlt}, func(fyne.Shortcut) {
		if n := len(w.dialogs); n > 0 && len(w.dialogs[n-1].answers) == 3 {
			w.answer(w.dialogs[n-1], 1)
		}
	})
}

// dialogKey gives a key to the topmost dialog, and reports whether that used it.
// With none open, Escape cancels the work in hand.
func (w *Window) dialogKey(event *fyne.KeyEvent) bool {
	if len(w.dialogs) == 0 {
		if event.Name == fyne.KeyEscape {
			w.ws.Cancel()
		}
		return false
	}
	switch m := w.dialogs[len(w.dialogs)-1]; event.Name {
	case fyne.KeyEscape:
		w.answer(m, 0)
	case fyne.KeyReturn, fyne.KeyEnter:
		w.answer(m, len(m.answers)-1)
	default:
		return false
	}
	return true
}

func (w *Window) cancelAnswer() answer { return answer{label: w.l.T("Cancel")} }

func (w *Window) closeAnswer() answer { return answer{label: w.l.T("Close")} }

// askText asks for one line.
func (w *Window) askText(title, help, text string, done func(string)) {
	entry := w.entry("", nil)
	entry.SetText(text)
	w.ask(title, dialogWidth, column(hint(help), container.NewPadded(entry)),
		w.cancelAnswer(), answer{label: w.l.T("OK"), do: func() { done(strings.TrimSpace(entry.Text)) }})
	w.window.Canvas().Focus(entry)
	entry.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// askWord has the user pick a word by clicking, as typing Chinese is awkward here.
func (w *Window) askWord(title, help string, words []string, done func(string)) {
	grid := widgets.NewGrid()
	grid.SetTable(widgets.Table{
		Rows: len(words), Columns: 1, FitWidth: true,
		Header: func(int) string { return w.l.T("Word") },
		Text:   func(row, _ int) string { return words[row] },
	})
	search := w.entry(w.l.T("Search"), func(text string) {
		matches := matcher(text)
		grid.SetFilter(func(row int) bool { return matches(words[row]) })
		if grid.ShownRows() > 0 {
			grid.Select(grid.RowAt(0), 0)
		}
	})
	chosen := func() bool { _, _, ok := grid.Selected(); return ok }
	m := w.ask(title, dialogWidth, column(hint(help), container.NewPadded(search), container.NewPadded(sized(0, 320, grid))),
		w.cancelAnswer(), answer{label: w.l.T("OK"), allowed: chosen, do: func() {
			row, _, _ := grid.Selected()
			done(words[row])
		}})
	grid.OnActivated = func(int, int) { w.answer(m, 1) }
	w.window.Canvas().Focus(search)
}

// showText shows a long text that can be scrolled and copied.
func (w *Window) showText(title, text string) {
	reader := widgets.NewReader()
	reader.SetTextSize(14)
	reader.SetText(text, nil)
	w.ask(title, 760, sized(0, 420, reader), w.closeAnswer(), answer{label: w.l.T("Copy all"), do: func() { w.copyText(text) }})
}

// notice puts good news in the status bar, and failures in a dialog.
func (w *Window) notice(n workspace.Notice) {
	if len(n.Errors) == 0 {
		w.status.say(w.l.Say(n.Message), n.Path)
		return
	}
	w.quitAsked = false
	messages := column()
	for _, err := range n.Errors[:min(len(n.Errors), shownErrors)] {
		messages.Add(widgets.NewParagraph(explain.Error(w.l, err)))
	}
	if more := len(n.Errors) - shownErrors; more > 0 {
		messages.Add(hint(w.l.T("…and %d more, which are listed under Help, Error log.", more)))
	}
	var body fyne.CanvasObject = messages
	if len(n.Errors) > 4 {
		body = sized(0, 320, scrolled(messages))
	}
	w.ask(w.l.T("That did not work"), dialogWidth, body, answer{label: w.l.T("OK")})
}

func (w *Window) fail(err error) { w.notice(workspace.Notice{Errors: []error{err}}) }

func (w *Window) askBeforeLongJob(cost pipeline.Cost, start func()) {
	text := w.l.T("It should take about %s and need about %s of memory. You can go on working meanwhile, or cancel at any time.",
		roughTime(w.l, cost.Time), roughBytes(cost.Bytes))
	w.ask(w.l.T("This will take a while"), dialogWidth, widgets.NewParagraph(text), w.cancelAnswer(), answer{label: w.l.T("Start"), do: start})
}

// popUp opens a menu at a place in the window.
func (w *Window) popUp(at fyne.Position, items ...*fyne.MenuItem) {
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", items...), w.window.Canvas(), at)
}

// menuButton opens a menu below itself.
func (w *Window) menuButton(label string, icon fyne.Resource, items func() []*fyne.MenuItem) *widget.Button {
	button := widget.NewButtonWithIcon(label, icon, nil)
	button.OnTapped = func() {
		w.popUp(w.app.Driver().AbsolutePositionForObject(button).AddXY(0, button.Size().Height), items()...)
	}
	return button
}
