package ui

import (
	"os"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/desktop"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/assets"
	"github.com/wenmai/wenmai/widgets"
)

func (w *Window) showLog() {
	path := desktop.LogPath(w.home)
	text, _ := os.ReadFile(path)
	if len(text) == 0 {
		text = []byte(w.l.T("No errors have been recorded."))
	}
	kit.ShowText(w, w.l.T("Error log"), path+"\n"+strings.ToValidUTF8(string(text), "?"))
}

func (w *Window) showAbout() {
	licences := widget.NewButton(w.l.T("Licences"), func() {
		files, err := assets.Licences()
		if err != nil {
			kit.Fail(w, err)
			return
		}
		var text strings.Builder
		for _, file := range files {
			text.WriteString("■ " + file.Name + "\n" + string(file.Data) + "\n")
		}
		kit.ShowText(w, w.l.T("Licences"), text.String())
	})
	body := kit.Column(
		widgets.NewParagraph(w.l.T("Version %s. Wenmai finds the themes of novels. It is free software, and your texts never leave this computer.", assets.Version)),
		container.NewPadded(kit.Row(licences)))
	kit.Ask(w, w.l.T("About Wenmai"), kit.DialogWidth, body, kit.CloseAnswer(w))
}
