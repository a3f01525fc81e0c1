package ui

import (
	"path/filepath"
	"strings"

	"github.com/wenmai/wenmai/app/internal/desktop"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/safefile"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/widgets"
)

var projectExtension = strings.TrimPrefix(project.Extension, ".")

// pickTexts asks for files to read. PDF and old Office files are shown too, so that they get their advice.
func (w *Window) pickTexts(title string, picked func([]string)) {
	extensions := []string{"pdf", "doc", "xls"}
	for _, extension := range importers.Extensions() {
		extensions = append(extensions, strings.TrimPrefix(extension, "."))
	}
	w.pick(desktop.Pick{Title: title, Extensions: extensions}, picked)
}

func (w *Window) addFiles(title string, role workspace.Role) {
	w.pickTexts(title, func(paths []string) { w.ws.Add(paths, role) })
}

// addTexts takes a stop list too, as people pick it together with their novel.
func (w *Window) addTexts() { w.addFiles(w.l.T("Add novels or other texts"), workspace.AnyRole) }

func (w *Window) addStopList() {
	w.addFiles(w.l.T("Add a list of words to leave out"), workspace.StopListRole)
}

func (w *Window) addDictionary() {
	w.addFiles(w.l.T("Add a dictionary of words to keep whole"), workspace.DictionaryRole)
}

func (w *Window) addFolder() {
	w.pick(desktop.Pick{Kind: desktop.PickFolder, Title: w.l.T("Add every text in a folder")}, func(paths []string) {
		w.ws.Add(paths, workspace.AnyRole)
	})
}

// unlessUnsaved does something that drops the open project, after asking about unsaved work.
func (w *Window) unlessUnsaved(proceed func()) {
	if !w.ws.Unsaved() {
		proceed()
		return
	}
	w.ask(w.l.T("Save your work first?"), dialogWidth,
		widgets.NewParagraph(w.l.T("The changes to “%s” will be lost if you don't save them.", w.projectName())),
		w.cancelAnswer(), answer{label: w.l.T("Don't save"), do: proceed}, answer{label: w.l.T("Save"), do: func() { w.saveThen(proceed) }})
}

func (w *Window) newProject() { w.unlessUnsaved(w.ws.Reset) }

func (w *Window) chooseProject() {
	w.pick(desktop.Pick{Title: w.l.T("Open a project"), Extensions: []string{projectExtension}}, func(paths []string) { w.openProject(paths[0]) })
}

func (w *Window) openProject(path string) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	w.unlessUnsaved(func() {
		w.ws.Open(path, func() {
			w.remember(path)
			w.tabs.show(topicsTab)
			w.status.say(w.l.T("Opened “%s”.", filepath.Base(path)), "")
		})
	})
}

func (w *Window) remember(path string) {
	w.prefs.Remember(path)
	w.menus = newMenus(w)
}

func (w *Window) save() { w.saveThen(func() {}) }

func (w *Window) saveAs() { w.saveAsThen(func() {}) }

func (w *Window) saveThen(next func()) {
	if w.ws.Path() == "" {
		w.saveAsThen(next)
	} else {
		w.ws.Save(w.ws.Path(), next)
	}
}

func (w *Window) saveAsThen(next func()) {
	w.pickNewFile(w.l.T("Save the project"), safefile.Name(w.projectName()), projectExtension, func(path string) {
		w.ws.Save(path, func() {
			w.remember(path)
			next()
		})
	})
}

// quit closes the window, but not while a file is half written.
func (w *Window) quit() {
	if w.ws.Writing() {
		w.quitAsked = true
		return
	}
	if len(w.dialogs) > 0 {
		w.dismiss(w.dialogs[0])
	}
	w.unlessUnsaved(w.closeWindow)
}

// closeWindow may be reached twice, by a Quit that waited for a save and by that save.
func (w *Window) closeWindow() {
	if !w.closing {
		w.closing = true
		w.ws.Reset()
		w.window.Close()
	}
}

func (w *Window) offerRecovery() {
	all := w.ws.LostWork()
	if len(all) == 0 {
		return
	}
	lost := all[0]
	text := w.l.T("Wenmai was closed at %s with work that was not saved. It can be brought back.", lost.Time.Format("2006-01-02 15:04"))
	w.ask(w.l.T("Recover your work?"), dialogWidth, widgets.NewParagraph(text),
		answer{label: w.l.T("Not now")}, answer{label: w.l.T("Delete it"), do: lost.Discard},
		answer{label: w.l.T("Recover"), do: func() { w.unlessUnsaved(func() { w.ws.Recover(lost) }) }})
}
