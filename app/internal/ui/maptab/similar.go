package maptab

import (
	"github.com/wenmai/wenmai/app/internal/analyses/clusters"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/views"
	"github.com/wenmai/wenmai/app/internal/workspace"
)

// newSimilarView lists the chapters or passages most like the selected one.
func newSimilarView(h kit.Host) kit.View {
	l, r, table := h.Locale(), &kit.RunView{Host: h}, kit.NewTableView(h)
	level := kit.NewChooser(h, kit.Redraws[text.Level](r),
		kit.Option[text.Level]{Value: text.ChapterLevel, Label: l.T("Chapters like")},
		kit.Option[text.Level]{Value: text.PassageLevel, Label: l.T("Passages like the selected one, in")})
	likeness := kit.NewChooser(h, kit.Redraws[clusters.Likeness](r))
	// A click must not select the row, which would make it the piece that is asked about.
	table.Grid.OnSelected = nil
	table.Shown = func() { h.AddToExports("similar", table.Source, table.Table) }
	place := kit.NewPlaceChooser(h, func(passage int) { kit.SelectPassage(h, passage) })
	r.Draw = func(run *topics.Run, v views.RunView, selection workspace.Selection) {
		place.Show(v.Text, selection.Passage)
		var options []kit.Option[clusters.Likeness]
		for _, by := range clusters.Likenesses(run) {
			options = append(options, kit.Option[clusters.Likeness]{Value: by, Label: clusters.LikenessName(l, by)})
		}
		likeness.SetOptions(options)
		at, by := level.Value(), likeness.Value()
		piece := run.Prepared.PieceOf(at, selection.Passage)
		table.Draw(kit.OfRun(run), kit.Keys(at, piece, by), kit.Infallible(func() present.Table { return clusters.Of(v).Similar(at, piece, by, similarPieces) }))
	}
	controls := kit.Toolbar(level.Select, place.Books.Select, place.Chapters.Select, likeness.Select)
	return kit.View{Content: kit.Under(controls, table.Content), Update: r.Update}
}
