package wordstab

import (
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/widgets"
)

// newChoicesView lists the user's decisions about words, each of which can be taken back.
func newChoicesView(h kit.Host) kit.View {
	l, grid, help := h.Locale(), widgets.NewGrid(), kit.Hint("")
	takeBack := widget.NewButtonWithIcon(l.T("Take back"), theme.ContentUndoIcon(), func() {
		row, _, ok := grid.Selected()
		if ok {
			h.Workspace().ChangeWords("", func(s *prepare.Settings) { s.Choices = s.Choices.Without(s.Choices[row]) })
		}
	})
	grid.OnSelected = func(int, int) { takeBack.Enable() }
	buttons := kit.Row(takeBack,
		widget.NewButtonWithIcon(l.T("Export my word lists…"), theme.UploadIcon(), func() { kit.ExportChoices(h) }),
		widget.NewButtonWithIcon(l.T("Load…"), theme.FolderOpenIcon(), func() { kit.AddStopList(h) }))
	return kit.View{Content: kit.Under(kit.Column(container.NewPadded(buttons), help), grid), Update: func(change workspace.Change) {
		if change&workspace.Inputs == 0 {
			return
		}
		choices := h.Workspace().Project().Words.Choices
		kit.SetText(help, l.T("What you have decided about single words. It overrides every list and rule."))
		if len(choices) == 0 {
			kit.SetText(help, l.T("Nothing yet. Right-click a word in any cloud or table to leave it out, merge it or mark it as a name."))
		}
		grid.SetTable(kit.TextTable(h, []string{l.T("Word"), l.T("Choice"), l.T("Counted as")}, len(choices), func(row, column int) any {
			return []any{choices[row].Word, l.Say(choices[row].Action.Label()), choices[row].Into}[column]
		}))
		_, _, selected := grid.Selected()
		kit.SetEnabled(takeBack, selected)
	}}
}
