package ui

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/workspace"
)

// newTagsView lets the user tag a few chapters, and spreads the tags to those like them.
func newTagsView(w *Window, kinships *kinships) view {
	l, r, table := w.l, &resultView{w: w}, newTableView(w)
	var span pipeline.Span
	var last string
	tag := func(row int) {
		run, _, _ := w.shown()
		level, piece := span.Level, span.First+row
		if piece >= span.End {
			return
		}
		w.askText(l.T("Tag “%s”", findings.Of(run, l).Piece(level, piece)),
			l.T("A word of your own, such as “feast” or “battle”. Empty removes the tag."), last, func(name string) {
				last = name
				w.ws.Tag(run.Prepared, level, piece, name)
			})
	}
	table.grid.OnActivated = func(row, _ int) { tag(row) }
	table.shown = func() {
		// Exports have the whole text's tags anyway, but not those of one book's chapters.
		p := w.ws.Project()
		if delete(w.extras, "tags"); span != table.run.Overview(pipeline.AllBooks) && len(p.TagsIn(table.run.Prepared, span)) > 0 {
			w.extras["tags"] = extraTable{table.run, table.table}
		}
	}
	r.draw = func(run *pipeline.Run, v findings.View, selection workspace.Selection) {
		span = run.Overview(selection.Book)
		span, given := span, w.ws.Project().TagsIn(run.Prepared, span)
		table.draw(run, keys(span, fmt.Sprint(given)), func(ctx context.Context) (findings.Table, error) {
			kin, err := kinships.of(ctx, run, span)
			if err != nil {
				return findings.Table{}, err
			}
			tags, err := kin.SpreadTags(ctx, given)
			if err != nil {
				return findings.Table{}, err
			}
			return v.Tags(span, tags), nil
		})
	}
	button := widget.NewButton(l.T("Tag the selected row…"), func() {
		if row, _, ok := table.grid.Selected(); ok {
			tag(row)
		} else {
			w.status.say(l.T("Click a row first."), "")
		}
	})
	return view{under(toolbar(button, r.with(w.bookChooser())), table.content), r.update}
}
