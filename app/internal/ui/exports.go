package ui

import (
	"context"
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/desktop"
	"github.com/wenmai/wenmai/app/internal/export"
	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/safefile"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
)

// extraTable is a table that a view made for a run, which the run does not itself hold.
type extraTable struct {
	run   *pipeline.Run
	table findings.Table
}

// study is what would be exported just now.
func (w *Window) study(large export.Large) export.Study {
	p := w.ws.Project()
	s := export.Study{Run: p.Run(), Project: p, Locale: w.l, Large: large}
	for _, name := range slices.Sorted(maps.Keys(w.extras)) {
		extra := w.extras[name]
		if extra.run.SameFit(s.Run) {
			s.Extra = append(s.Extra, extra.table)
		}
	}
	return s
}

// showExports offers everything that can be handed in.
func (w *Window) showExports() {
	l, name := w.l, safefile.Name(kit.ProjectName(w))
	var large export.Large
	var dialog *kit.Dialog
	offer := func(button *widget.Button, help string) fyne.CanvasObject {
		action := button.OnTapped
		button.OnTapped = func() {
			w.dialogs.Dismiss(dialog)
			action()
		}
		return container.NewBorder(nil, nil, container.NewPadded(container.NewCenter(kit.Sized(190, 34, button))), nil, kit.Hint(help))
	}
	file := func(extension string) func() {
		return func() {
			study := w.study(large)
			kit.PickNewFile(w, l.T("Export"), name, extension, func(path string) {
				w.ws.Export(path, func(ctx context.Context, report pipeline.Reporter) error {
					return export.Write(ctx, path, study, report)
				})
			})
		}
	}
	everything := func() {
		study := w.study(large)
		w.Pick(desktop.Pick{Kind: desktop.PickFolder, Title: l.T("Where shall the new folder go?")}, func(paths []string) {
			folder := kit.FreshFolder(paths[0], name)
			w.ws.Export(folder, func(ctx context.Context, report pipeline.Reporter) error {
				return export.Everything(ctx, folder, study, report)
			})
		})
	}
	methods := func() { kit.ShowText(w, l.T("Methods paragraph"), export.Methods(w.study(large))) }
	body := kit.Column(
		offer(kit.PrimaryButton(l.T("Excel workbook…"), nil, file("xlsx")), l.T("Every table, with the clouds and with charts that you can edit.")),
		offer(widget.NewButton(l.T("Report…"), file("html")), l.T("One page for a reader with no Wenmai. It opens in any browser, and prints.")),
		offer(widget.NewButton(l.T("Methods paragraph"), methods), l.T("What was done, with references, ready to adapt for a thesis.")),
		offer(widget.NewButton(l.T("Plain text…"), file("txt")), l.T("Each topic's top words, and each passage's topics in rank order.")),
		offer(widget.NewButton(l.T("Export everything…"), everything), l.T("A new folder with all of these, every figure as PNG and SVG, and every table as CSV.")),
		kit.Heading(l.T("Large tables to add to the workbook")),
		kit.NewCheck(w, l.T("Every word of the text, with its topic"), func(on bool) { large.Tokens = on }),
		kit.NewCheck(w, l.T("The word-document matrix"), func(on bool) { large.WordDocument = on }),
		kit.NewCheck(w, l.T("The method's own quantities"), func(on bool) { large.Quantities = on }),
	)
	dialog = kit.Ask(w, l.T("Export"), 640, body, kit.CloseAnswer(w), kit.Answer{Label: l.T("Excel workbook…"), Do: file("xlsx")})
}
