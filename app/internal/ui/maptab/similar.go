package maptab

import (
	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/workspace"
)

// newSimilarView lists the chapters or passages most like the selected one.
func newSimilarView(h kit.Host) kit.View {
	l, r, table := h.Locale(), &kit.RunView{Host: h}, kit.NewTableView(h)
	level := kit.NewChooser(h, kit.Redraws[pipeline.Level](r),
		kit.Option[pipeline.Level]{Value: pipeline.ChapterLevel, Label: l.T("Chapters like")},
		kit.Option[pipeline.Level]{Value: pipeline.PassageLevel, Label: l.T("Passages like the selected one, in")})
	likeness := kit.NewChooser(h, kit.Redraws[pipeline.Likeness](r))
	// A click must not select the row, which would make it the piece that is asked about.
	table.Grid.OnSelected = nil
	table.Shown = func() { h.AddToExports("similar", table.Run, table.Table) }
	r.Draw = func(run *pipeline.Run, v findings.View, selection workspace.Selection) {
		var options []kit.Option[pipeline.Likeness]
		for _, by := range run.Likenesses() {
			options = append(options, kit.Option[pipeline.Likeness]{Value: by, Label: findings.LikenessName(l, by)})
		}
		likeness.SetOptions(options)
		at, by := level.Value(), likeness.Value()
		piece := run.PieceOf(at, selection.Passage)
		table.Draw(run, kit.Keys(at, piece, by), kit.Infallible(func() findings.Table { return v.Similar(at, piece, by, similarPieces) }))
	}
	choose := func(passage int) { kit.SelectPassage(h, passage) }
	controls := kit.Toolbar(level.Select, r.With(kit.ReadingBookChooser(h, choose)), r.With(kit.ChapterChooser(h, choose)), likeness.Select)
	return kit.View{Content: kit.Under(controls, table.Content), Update: r.Update}
}
