package maptab

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/analyses/clusters"
	"github.com/wenmai/wenmai/app/internal/annotation"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/views"
	"github.com/wenmai/wenmai/app/internal/workspace"
)

// newTagsView lets the user tag a few chapters, and spreads the tags to those like them.
func newTagsView(h kit.Host, clusterings *clusterings) kit.View {
	l, r, table := h.Locale(), &kit.RunView{Host: h}, kit.NewTableView(h)
	var span text.Span
	var last string
	tag := func(row int) {
		run, _, _ := kit.Shown(h)
		level, piece := span.Level, span.First+row
		if piece >= span.End {
			return
		}
		kit.AskText(h, l.T("Tag “%s”", views.OfRun(run, l).Piece(level, piece)),
			l.T("A word of your own, such as “feast” or “battle”. Empty removes the tag."), last, func(name string) {
				last = name
				h.Workspace().Tag(run.Prepared.Text, level, piece, name)
			})
	}
	table.Grid.OnActivated = func(row, _ int) { tag(row) }
	table.Shown = func() {
		// Exports have the whole text's tags anyway, but not those of one book's chapters.
		p := h.Workspace().Project()
		h.AddToExports("tags", kit.Source{}, present.Table{})
		if span != table.Run.Prepared.Overview(text.AllBooks) && len(annotation.TagsIn(table.Text.Text, span, p.Annotations).ByPiece) > 0 {
			h.AddToExports("tags", table.Source, table.Table)
		}
	}
	r.Draw = func(run *topics.Run, v views.RunView, selection workspace.Selection) {
		span = run.Prepared.Overview(selection.Book)
		span, given := span, annotation.TagsIn(v.Text, span, h.Workspace().Project().Annotations)
		table.Draw(kit.OfRun(run), kit.Keys(span, fmt.Sprint(given)), func(ctx context.Context) (present.Table, error) {
			clustering, err := clusterings.of(ctx, run, span)
			if err != nil {
				return present.Table{}, err
			}
			tags, err := clustering.Spread(ctx, given)
			if err != nil {
				return present.Table{}, err
			}
			return clusters.Of(v).Tags(tags), nil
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
