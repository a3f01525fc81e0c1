package ui

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/assets"
	"github.com/wenmai/wenmai/widgets"
)

const welcomeRecent = 5

// Icon is the program's icon.
var Icon = fyne.NewStaticResource("icon.png", assets.Icon)

// newWelcome is the empty window: drop files, try the sample, or reopen a project.
func newWelcome(w *Window) fyne.CanvasObject {
	centred := func(p *widgets.Paragraph) *widgets.Paragraph {
		p.Alignment = fyne.TextAlignCenter
		return p
	}
	icon := canvas.NewImageFromResource(Icon)
	icon.FillMode = canvas.ImageFillContain
	title := centred(kit.Heading(w.l.T("Drop a novel here to find its themes")))
	title.SizeName = theme.SizeNameHeadingText
	page := container.NewVBox(
		kit.Sized(0, 96, icon),
		title,
		centred(kit.Hint(w.l.T("A .txt, .epub or .docx file, just as you downloaded it, in Chinese or English. If you have a list of stop words, drop that too."))),
		container.NewCenter(kit.Row(
			kit.PrimaryButton(w.l.T("Add files…"), theme.ContentAddIcon(), w.addTexts),
			widget.NewButtonWithIcon(w.l.T("Try the sample"), theme.MediaPlayIcon(), w.trySample),
			widget.NewButtonWithIcon(w.l.T("Open a project…"), theme.FolderOpenIcon(), w.chooseProject),
		)),
	)
	recent := w.prefs.Recent
	if len(recent) > 0 {
		list := kit.Column(kit.Hint(""), centred(kit.Hint(w.l.T("Recent projects"))))
		for _, path := range recent[:min(len(recent), welcomeRecent)] {
			list.Add(centred(kit.Link(filepath.Base(path), 1, func() { w.openProject(path) })))
		}
		page.Add(list)
	}
	language := kit.FlatButton("English", nil, func() { w.setLanguage("en") })
	if w.l == "en" {
		language = kit.FlatButton("中文", nil, func() { w.setLanguage("zh") })
	}
	page.Add(kit.Column(kit.Hint(""), container.NewCenter(language)))
	return container.NewCenter(kit.Sized(620, 0, page))
}

func (w *Window) trySample() {
	w.ws.AddSample()
	w.run()
}
