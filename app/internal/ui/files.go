package ui

import (
	"path/filepath"
	"strings"

	"github.com/wenmai/wenmai/app/internal/desktop"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/safefile"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/widgets"
)

var projectExtension = strings.TrimPrefix(project.Extension, ".")

// addTexts takes a stop list too, as people pick it together with their novel.
func (w *Window) addTexts() { kit.AddFiles(w, w.l.T("Add novels or other texts"), workspace.AnyRole) }

func (w *Window) addDictionary() {
	kit.AddFiles(w, w.l.T("Add a dictionary of words to keep whole"), workspace.DictionaryRole)
}

func (w *Window) addFolder() {
	w.Pick(desktop.Pick{Kind: desktop.PickFolder, Title: w.l.T("Add every text in a folder")}, func(paths []string) {
		w.ws.Add(paths, workspace.AnyRole)
	})
}

// unlessUnsaved does something that drops the open project, after asking about unsaved work.
func (w *Window) unlessUnsaved(proceed func()) {
	if !w.ws.Unsaved() {
		proceed()
		return
	}
	kit.Ask(w, w.l.T("Save your work first?"), kit.DialogWidth,
		widgets.NewParagraph(w.l.T("The changes to “%s” will be lost if you don't save them.", kit.ProjectName(w))),
		kit.CancelAnswer(w), kit.Answer{Label: w.l.T("Don't save"), Do: proceed}, kit.Answer{Label: w.l.T("Save"), Do: func() { w.saveThen(proceed) }})
}

func (w *Window) newProject() { w.unlessUnsaved(w.ws.Reset) }

func (w *Window) chooseProject() {
	request := desktop.Pick{Title: w.l.T("Open a project"), Extensions: []string{projectExtension}, Single: true}
	w.Pick(request, func(paths []string) { w.openProject(paths[0]) })
}

func (w *Window) openProject(path string) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	w.unlessUnsaved(func() {
		w.ws.Open(path, func() {
			w.remember(path)
			if w.ws.Project().Run() != nil {
				w.Go(kit.Destination{Subject: kit.Clouds})
			}
			w.status.say(w.l.T("Opened “%s”.", filepath.Base(path)), "")
		})
	})
}

func (w *Window) remember(path string) {
	w.rememberFolder(path)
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
	kit.PickNewFile(w, w.l.T("Save the project"), safefile.Name(kit.ProjectName(w)), projectExtension, func(path string) {
		w.ws.Save(path, func() {
			w.remember(path)
			next()
		})
	})
}

// quit closes the window, but not while a file is half written.
func (w *Window) quit() {
	if w.dialogs.System {
		return
	}
	if w.ws.Writing() {
		w.quitAsked = true
		return
	}
	w.dialogs.DismissAll()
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
	kit.Ask(w, w.l.T("Recover your work?"), kit.DialogWidth, widgets.NewParagraph(text),
		kit.Answer{Label: w.l.T("Not now")}, kit.Answer{Label: w.l.T("Delete it"), Do: lost.Discard},
		kit.Answer{Label: w.l.T("Recover"), Do: func() { w.unlessUnsaved(func() { w.ws.Recover(lost) }) }})
}
