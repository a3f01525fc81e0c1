// Package app starts Wenmai's window.
package app

import (
	"io/fs"
	"log"
	"os"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"

	"github.com/wenmai/wenmai/app/internal/desktop"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/ui"
	"github.com/wenmai/wenmai/assets"
)

// Run opens the window on some files, and returns the exit status once it has
// closed. guide holds the docs folder's user's guide. Run must be called on the main goroutine.
func Run(files []string, guide fs.FS) int {
	home, err := desktop.Home()
	if err != nil {
		log.Printf("preferences will not be kept: %v", err)
		home, _ = os.MkdirTemp("", "wenmai")
	}
	if err := desktop.StartLog(home); err != nil {
		log.Print(err)
	}
	if err := tryOpenGL(); err != nil {
		l := locale.Chosen(desktop.LoadPreferences(home).Language)
		message := explainNoWindow(l, err)
		log.Print(message)
		desktop.Alert(l.T("Wenmai"), message)
		return 1
	}
	placement := desktop.LoadPlacement(home)
	limitScale(placement)
	// Only Fyne's own packaging reads FyneApp.toml.
	fyneapp.SetMetadata(fyne.AppMetadata{
		ID: assets.AppID, Name: assets.AppName, Version: assets.Version, Icon: ui.Icon,
		Migrations: map[string]bool{"fyneDo": true},
	})
	application := fyneapp.NewWithID(assets.AppID)
	window := ui.New(application, home, fyne.Do)
	window.Guide = guide
	window.Show(files)
	place(application.Driver().AllWindows()[0], placement, home)
	application.Run()
	window.Close()
	return 0
}
