package qualitytab

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/analyses/setup"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/widgets"
	"github.com/wenmai/wenmai/widgets/chart"
)

// newResultsView lists the kept results, to go back to one, name it or pin it.
func newResultsView(h kit.Host) kit.View {
	list := kit.Column()
	help := kit.Hint(h.Locale().T("The last ten results are kept, and any that you pin or that hold your names or notes. Compare sets two of them side by side."))
	return kit.View{Content: kit.Under(help, kit.Scrolled(list)), Update: func(change workspace.Change) {
		if change&workspace.Results == 0 {
			return
		}
		var lines []fyne.CanvasObject
		p := h.Workspace().Project()
		for i := range slices.Backward(p.Results) {
			lines = append(lines, widget.NewSeparator(), resultLine(h, p, i))
		}
		kit.Fill(list, lines...)
	}}
}

func resultLine(h kit.Host, p project.Project, i int) fyne.CanvasObject {
	l, ws, result, shown := h.Locale(), h.Workspace(), p.Results[i], i == p.Current
	pin := kit.NewCheck(h, l.T("Pinned"), func(on bool) { ws.Pin(result.Run, on) })
	pin.Checked = result.Pinned
	show := widget.NewButton(l.T("Show"), func() { ws.Show(result.Number) })
	title := widgets.NewParagraph(kit.ResultLabel(h, result))
	title.Bold = shown
	if shown {
		show.SetText(l.T("On show"))
		show.Disable()
	}
	name := widget.NewButton(l.T("Name…"), func() {
		kit.AskText(h, l.T("Name this result"), l.T("The name stands in every list of results, and on the reports."), result.Title,
			func(title string) { ws.NameRun(result.Run, title) })
	})
	settings := widget.NewButton(l.T("Use its settings"), func() { ws.UseSettings(result) })
	remove := kit.FlatButton("", theme.DeleteIcon(), func() {
		kit.Ask(h, l.T("Remove this result?"), kit.DialogWidth,
			widgets.NewParagraph(l.T("Result #%d goes for good, with the names and notes that only it holds.", result.Number)),
			kit.CancelAnswer(h), kit.Answer{Label: l.T("Remove"), Do: func() { ws.RemoveRun(result.Number) }})
	})
	kit.SetEnabled(remove, !shown)
	about := l.T("Coherence %s, %d words", chart.Number(result.Measures().Overall.Coherence), len(result.Prepared.Vocabulary))
	if result.HoldsUsersWords() {
		about += " · " + l.T("kept for your names and notes")
	}
	lines := kit.CloseTogether(title, kit.Hint(about))
	if i > 0 {
		lines.Add(kit.Hint(whatDiffers(l, p, i)))
	}
	return container.NewBorder(nil, nil, nil, container.NewCenter(kit.Toolbar(pin, name, settings, kit.Sized(100, 0, show), remove)), lines)
}

// whatDiffers holds a result against the one that it was made from, or else the one before it.
func whatDiffers(l locale.Locale, p project.Project, i int) string {
	earlier, kept := p.Numbered(p.Results[i].Heritage.Parent)
	if !kept {
		earlier = p.Results[i-1]
	}
	differences := setup.Differences(l, earlier.Run, p.Results[i].Run)
	if len(differences) == 0 {
		return l.T("The same texts and settings as #%d.", earlier.Number)
	}
	return l.T("Differs from #%d in: %s", earlier.Number, strings.Join(differences, l.T("; ")))
}
