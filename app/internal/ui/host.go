package ui

import (
	"fyne.io/fyne/v2"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/workspace"
)

// Workspace implements kit.Host.
func (w *Window) Workspace() *workspace.Workspace { return w.ws }

// Locale implements kit.Host.
func (w *Window) Locale() locale.Locale { return w.l }

// Window implements kit.Host.
func (w *Window) Window() fyne.Window { return w.window }

// Dialogs implements kit.Host.
func (w *Window) Dialogs() *kit.Dialogs { return &w.dialogs }

// Updating implements kit.Host.
func (w *Window) Updating() bool { return w.updating }

// Quietly implements kit.Host.
func (w *Window) Quietly(change func()) {
	nested := w.updating
	w.updating = true
	change()
	w.updating = nested
	if !nested {
		w.update(0)
	}
}

// Say implements kit.Host.
func (w *Window) Say(news string) { w.status.say(news, "") }

// Go implements kit.Host.
func (w *Window) Go(to kit.Destination) { w.tabs.goTo(to) }

// AddToExports implements kit.Host.
func (w *Window) AddToExports(name string, from kit.Source, table present.Table) {
	w.extras[name] = extraTable{from, table}
}
