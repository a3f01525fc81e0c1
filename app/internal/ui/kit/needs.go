package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/workspace"
)

// Need is what a page cannot be shown without.
type Need int

// The needs, from least to most.
const (
	NeedsNothing Need = iota
	// NeedsBooks is at least one text in the project.
	NeedsBooks
	// NeedsText is the books cut into words, as Workspace.Study gives them.
	NeedsText
	// NeedsRun is a result on show.
	NeedsRun
)

func (n Need) met(ws *workspace.Workspace) bool {
	switch n {
	case NeedsBooks:
		return len(ws.Project().Texts) > 0
	case NeedsText:
		return ws.Study(locale.English).Prepared != nil
	case NeedsRun:
		return ws.Project().Run() != nil
	}
	return true
}

// placeholder says why a page has nothing to show, and offers the way on.
type placeholder struct {
	host     Host
	content  *fyne.Container
	sentence string
}

func newPlaceholder(h Host) *placeholder { return &placeholder{host: h, content: container.NewStack()} }

func (p *placeholder) explain(need Need) {
	l, ws := p.host.Locale(), p.host.Workspace()
	_, err := ws.Prepared()
	_, busy := ws.Status()
	switch {
	case !NeedsBooks.met(ws):
		p.say(l.T("Drop a novel on this window, or press Add."))
	case err != nil:
		p.say(explain.Error(l, err))
	case need == NeedsRun && ws.Fitting():
		p.say(l.T("Finding the themes…"))
	case need == NeedsRun:
		p.say(l.T("This tab is about the themes, which have not been found yet."),
			PrimaryButton(l.T("Find the themes"), theme.MediaPlayIcon(), ws.Run))
	case busy:
		p.say(l.T("Preparing the words…"))
	default:
		p.say(l.T("The text has not been cut into words yet."),
			widget.NewButtonWithIcon(l.T("Do it now"), theme.ViewRefreshIcon(), ws.EnsurePrepared))
	}
}

func (p *placeholder) say(sentence string, buttons ...fyne.CanvasObject) {
	if sentence != p.sentence {
		p.sentence = sentence
		Fill(p.content, EmptyView(sentence, buttons...))
	}
}

// WithText makes the Update of a view that NeedsText. It calls show when the text, the run or the selection changes.
func WithText(h Host, show func(*prepare.Prepared)) func(workspace.Change) {
	return func(change workspace.Change) {
		if change&(workspace.Words|workspace.Results|workspace.Selected) != 0 {
			show(h.Workspace().Study(h.Locale()).Prepared)
		}
	}
}
