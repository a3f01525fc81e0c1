package maptab

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/workspace"
)

// newTagsView lets the user tag a few chapters, and spreads the tags to those like them.
func newTagsView(h kit.Host, kinships *kinships) kit.View {
	l, r, table := h.Locale(), &kit.RunView{Host: h}, kit.NewTableView(h)
	var span pipeline.Span
	var last string
	tag := func(row int) {
		run, _, _ := kit.Shown(h)
		level, piece := span.Level, span.First+row
		if piece >= span.End {
			return
		}
		kit.AskText(h, l.T("Tag “%s”", findings.Of(run, l).Piece(level, piece)),
			l.T("A word of your own, such as “feast” or “battle”. Empty removes the tag."), last, func(name string) {
				last = name
				h.Workspace().Tag(run.Prepared, level, piece, name)
			})
	}
	table.Grid.OnActivated = func(row, _ int) { tag(row) }
	table.Shown = func() {
		// Exports have the whole text's tags anyway, but not those of one book's chapters.
		p := h.Workspace().Project()
		h.AddToExports("tags", nil, findings.Table{})
		if span != table.Run.Overview(pipeline.AllBooks) && len(p.TagsIn(table.Run.Prepared, span)) > 0 {
			h.AddToExports("tags", table.Run, table.Table)
		}
	}
	r.Draw = func(run *pipeline.Run, v findings.View, selection workspace.Selection) {
		span = run.Overview(selection.Book)
		span, given := span, h.Workspace().Project().TagsIn(run.Prepared, span)
		table.Draw(run, kit.Keys(span, fmt.Sprint(given)), func(ctx context.Context) (findings.Table, error) {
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
		row, _, ok := table.Grid.Selected()
		if ok {
			tag(row)
		} else {
			h.Say(l.T("Click a row first."))
		}
	})
	return kit.View{Content: kit.Under(kit.Toolbar(button, r.With(kit.BookChooser(h))), table.Content), Update: r.Update}
}
