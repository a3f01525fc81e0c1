package ui

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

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
	title := centred(heading(w.l.T("Drop a novel here to find its themes")))
	title.SizeName = theme.SizeNameHeadingText
	page := container.NewVBox(
		sized(0, 96, icon),
		title,
		centred(hint(w.l.T("A .txt, .epub or .docx file, just as you downloaded it, in Chinese or English. If you have a list of stop words, drop that too."))),
		container.NewCenter(row(
			primaryButton(w.l.T("Add files…"), theme.ContentAddIcon(), w.addTexts),
			widget.NewButtonWithIcon(w.l.T("Try the sample"), theme.MediaPlayIcon(), w.trySample),
			widget.NewButtonWithIcon(w.l.T("Open a project…"), theme.FolderOpenIcon(), w.chooseProject),
		)),
	)
	if recent := w.prefs.Recent; len(recent) > 0 {
		list := column(hint(""), centred(hint(w.l.T("Recent projects"))))
		for _, path := range recent[:min(len(recent), welcomeRecent)] {
			list.Add(centred(link(filepath.Base(path), 1, func() { w.openProject(path) })))
		}
		page.Add(list)
	}
	language := flatButton("English", nil, func() { w.setLanguage("en") })
	if w.l == "en" {
		language = flatButton("中文", nil, func() { w.setLanguage("zh") })
	}
	page.Add(column(hint(""), container.NewCenter(language)))
	return container.NewCenter(sized(620, 0, page))
}

func (w *Window) trySample() {
	w.ws.AddSample()
	w.run()
}
