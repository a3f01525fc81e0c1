package comparetab

import (
	"slices"

	"fyne.io/fyne/v2/container"

	"github.com/wenmai/wenmai/app/internal/analyses/quality"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/views"
	"github.com/wenmai/wenmai/app/internal/workspace"
)

// resultOptions offers the kept results by their numbers, the latest first.
func resultOptions(h kit.Host, except *topics.Run) []kit.Option[int] {
	var options []kit.Option[int]
	for _, result := range slices.Backward(h.Workspace().Project().Results) {
		if !result.SameFit(except) {
			options = append(options, kit.Option[int]{Value: result.Number, Label: kit.ResultLabel(h, result)})
		}
	}
	return options
}

// newTwoRunsView sets two results side by side, with their topics matched.
func newTwoRunsView(h kit.Host) kit.View {
	l, r, table := h.Locale(), &kit.RunView{Host: h}, kit.NewTableView(h)
	this, other := kit.NewChooser(h, h.Workspace().Show), kit.NewChooser(h, kit.Redraws[int](r))
	alone := kit.EmptyView(l.T("Run again with another method, seed or number of topics. This page then shows which topics both results find."))
	body := kit.Under(container.NewPadded(container.NewGridWithColumns(2, this.Select, other.Select)), table.Content)
	table.Shown = func() { h.AddToExports("two runs", table.Source, table.Table) }
	r.Draw = func(run *topics.Run, v views.RunView, _ workspace.Selection) {
		p := h.Workspace().Project()
		kit.SetVisible(alone, len(p.Results) < 2)
		kit.SetVisible(body, len(p.Results) >= 2)
		this.SetOptions(resultOptions(h, nil))
		this.Set(p.Results[p.Current].Number)
		other.SetOptions(resultOptions(h, run))
		for _, result := range p.Results {
			if result.Number == other.Value() {
				table.Draw(kit.OfRun(run), kit.Keys(result.Run), kit.Infallible(func() present.Table { return quality.Of(v).SideBySide(result.Run) }))
			}
		}
	}
	return kit.View{Content: kit.Layered(body, alone), Update: r.Update}
}
