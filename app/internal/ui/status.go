package ui

import (
	"net/url"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/workspace"
)

// statusBar names the stage at work and its time left, or else the last thing that was done.
type statusBar struct {
	w       *Window
	content fyne.CanvasObject
	text    *widget.Label
	bar     *widget.ProgressBar
	busy    *fyne.Container
	open    *widget.Button
	// news is what was last done, and path the file that it wrote.
	news, path string
}

func newStatusBar(w *Window) *statusBar {
	s := &statusBar{w: w, text: widget.NewLabel(""), bar: widget.NewProgressBar()}
	s.text.Truncation = fyne.TextTruncateEllipsis
	s.bar.TextFormatter = func() string { return "" }
	s.busy = row(container.NewCenter(sized(320, 10, s.bar)), widget.NewButtonWithIcon(w.l.T("Cancel"), theme.CancelIcon(), w.ws.Cancel))
	s.open = widget.NewButtonWithIcon(w.l.T("Open it"), theme.FolderOpenIcon(), func() { w.openOutside(s.path) })
	line := container.NewBorder(nil, nil, nil, row(s.open, s.busy), s.text)
	s.content = container.New(layout.NewCustomPaddedLayout(2, 2, 4, 6), line)
	return s
}

// say tells what was done, with a button to open the file if there is one.
func (s *statusBar) say(news, path string) {
	s.news, s.path = news, path
	s.update(workspace.Jobs)
}

func (s *statusBar) update(change workspace.Change) {
	if change == workspace.Everything {
		s.news, s.path = "", ""
	}
	if change&(workspace.Jobs|workspace.File) == 0 {
		return
	}
	status, busy := s.w.ws.Status()
	text := s.news
	if p := s.w.ws.Project(); text == "" && len(p.Texts) > 0 && p.Run() == nil {
		text = s.w.l.T("Ready. Press Run to find the themes.")
	}
	if busy {
		text = s.describe(status)
		s.bar.SetValue(float64(status.Done) / float64(max(status.Total, 1)))
	}
	s.text.SetText(text)
	if canOpen := !busy && s.path != ""; busy != s.busy.Visible() || canOpen != s.open.Visible() {
		setVisible(s.busy, busy)
		setVisible(s.open, canOpen)
		s.content.Refresh()
	}
}

func (s *statusBar) describe(status workspace.Status) string {
	// A larger total counts bytes or cells, which mean nothing to the reader.
	const mostCounted = 5000
	l, percent := s.w.l, int(100*int64(status.Done)/int64(max(status.Total, 1)))
	switch {
	case status.Total > mostCounted && status.Left > 0:
		return l.T("%s %d%%, about %s left", status.Stage, percent, roughTime(l, status.Left))
	case status.Total > mostCounted:
		return l.T("%s %d%%", status.Stage, percent)
	case status.Left > 0:
		return l.T("%s %d of %d, about %s left", status.Stage, status.Done, status.Total, roughTime(l, status.Left))
	case status.Total > 1:
		return l.T("%s %d of %d", status.Stage, status.Done, status.Total)
	}
	return l.Say(status.Stage)
}

// openOutside opens a file or folder in the program that the system has for it.
func (w *Window) openOutside(path string) {
	absolute, err := filepath.Abs(path)
	if err == nil {
		err = w.app.OpenURL(&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/")})
	}
	if err != nil {
		w.status.say(w.l.T("No program was found to open “%s”.", path), "")
	}
}
