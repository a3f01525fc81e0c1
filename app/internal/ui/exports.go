package ui

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/desktop"
	"github.com/wenmai/wenmai/app/internal/export"
	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/safefile"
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
		if extra := w.extras[name]; extra.run.SameFit(s.Run) {
			s.Extra = append(s.Extra, extra.table)
		}
	}
	return s
}

// showExports offers everything that can be handed in.
func (w *Window) showExports() {
	l, name := w.l, safefile.Name(w.projectName())
	var large export.Large
	var dialog *modal
	offer := func(button *widget.Button, help string) fyne.CanvasObject {
		action := button.OnTapped
		button.OnTapped = func() {
			w.dismiss(dialog)
			action()
		}
		return container.NewBorder(nil, nil, container.NewPadded(container.NewCenter(sized(190, 34, button))), nil, hint(help))
	}
	file := func(extension string) func() {
		return func() {
			study := w.study(large)
			w.pickNewFile(l.T("Export"), name, extension, func(path string) {
				w.ws.Export(path, func(ctx context.Context, report pipeline.Reporter) error {
					return export.Write(ctx, path, study, report)
				})
			})
		}
	}
	everything := func() {
		study := w.study(large)
		w.pick(desktop.Pick{Kind: desktop.PickFolder, Title: l.T("Where shall the new folder go?")}, func(paths []string) {
			folder := freshFolder(paths[0], name)
			w.ws.Export(folder, func(ctx context.Context, report pipeline.Reporter) error {
				return export.Everything(ctx, folder, study, report)
			})
		})
	}
	methods := func() { w.showText(l.T("Methods paragraph"), export.Methods(w.study(large))) }
	body := column(
		offer(primaryButton(l.T("Excel workbook…"), nil, file("xlsx")), l.T("Every table, with the clouds and with charts that you can edit.")),
		offer(widget.NewButton(l.T("Report…"), file("html")), l.T("One page for a reader with no Wenmai. It opens in any browser, and prints.")),
		offer(widget.NewButton(l.T("Methods paragraph"), methods), l.T("What was done, with references, ready to adapt for a thesis.")),
		offer(widget.NewButton(l.T("Plain text…"), file("txt")), l.T("Each topic's top words, and each passage's topics in rank order.")),
		offer(widget.NewButton(l.T("Export everything…"), everything), l.T("A new folder with all of these, every figure as PNG and SVG, and every table as CSV.")),
		heading(l.T("Large tables to add to the workbook")),
		w.check(l.T("Every word of the text, with its topic"), func(on bool) { large.Tokens = on }),
		w.check(l.T("The word-document matrix"), func(on bool) { large.WordDocument = on }),
		w.check(l.T("The method's own quantities"), func(on bool) { large.Quantities = on }),
	)
	dialog = w.ask(l.T("Export"), 640, body, w.closeAnswer(), answer{label: l.T("Excel workbook…"), do: file("xlsx")})
}

// freshFolder names a folder that does not exist yet, so that nothing of the user's is replaced.
func freshFolder(parent, name string) string {
	folder := filepath.Join(parent, safefile.Name(name))
	for n, candidate := 2, folder; ; n++ {
		if _, err := os.Lstat(candidate); err != nil {
			return candidate
		}
		candidate = fmt.Sprintf("%s %d", folder, n)
	}
}

// figureMenu offers to save a figure in each format.
func (w *Window) figureMenu(figure func() findings.Figure) []*fyne.MenuItem {
	item := func(label, extension string) *fyne.MenuItem {
		return fyne.NewMenuItem(label, func() {
			if f := figure(); f.Chart != nil {
				w.pickNewFile(w.l.T("Save the figure"), safefile.Name(f.Title), extension, func(path string) {
					w.ws.Export(path, func(ctx context.Context, _ pipeline.Reporter) error { return export.Figure(ctx, path, f) })
				})
			}
		})
	}
	return []*fyne.MenuItem{item(w.l.T("Save as a PNG picture…"), "png"), item(w.l.T("Save as an SVG drawing…"), "svg")}
}

func (w *Window) tableMenu(table func() findings.Table) []*fyne.MenuItem {
	return []*fyne.MenuItem{fyne.NewMenuItem(w.l.T("Save its numbers as CSV…"), func() { w.saveTable(table()) })}
}

func (w *Window) saveTable(table findings.Table) {
	if len(table.Columns) == 0 {
		return
	}
	w.pickNewFile(w.l.T("Save the table"), safefile.Name(table.Title), "csv", func(path string) {
		w.ws.Export(path, func(ctx context.Context, _ pipeline.Reporter) error { return export.Table(ctx, path, table) })
	})
}

func (w *Window) exportChoices() {
	p, l := w.ws.Project(), w.l
	w.pickNewFile(l.T("Export my word lists…"), safefile.Name(project.ChoicesSheet(l)), "xlsx", func(path string) {
		w.ws.Export(path, func(ctx context.Context, _ pipeline.Reporter) error { return export.Choices(ctx, path, l, p) })
	})
}
