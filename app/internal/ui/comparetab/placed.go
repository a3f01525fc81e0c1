package comparetab

import (
	"context"

	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/analyses/matrices"
	"github.com/wenmai/wenmai/app/internal/analyses/trends"
	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/views"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/widgets"
)

// newPlacedView shows another book in the topics that were fitted.
func newPlacedView(h kit.Host) kit.View {
	l, r, figure := h.Locale(), &kit.RunView{Host: h}, kit.NewFigureView(h)
	summary, cautions := widgets.NewParagraph(""), kit.Caution("")
	shape := kit.NewChooser(h, kit.Redraws[bool](r),
		kit.Option[bool]{Value: false, Label: l.T("Heatmap")},
		kit.Option[bool]{Value: true, Label: l.T("Trends")})
	waiting := kit.EmptyView(l.T("See another book in these same topics, without fitting again. Choose it, or drop it here while this page is on show."))
	var fitted *topics.Run
	var placement *topics.Placement
	place := func(paths []string) {
		run, preparer := h.Workspace().Project().Run(), h.Workspace().Preparer()
		h.Workspace().Compute("place", locale.M("Reading files…"), func(ctx context.Context, report progress.Reporter) (func(), error) {
			placed, skipped, err := placeFiles(ctx, run, preparer, paths, report)
			return func() {
				if len(skipped) > 0 {
					kit.Fail(h, skipped...)
				}
				if placed != nil && run.SameFit(h.Workspace().Project().Run()) {
					fitted, placement = run, placed
					r.Refresh()
				}
			}, err
		}, func(err error) { kit.SetText(summary, explain.Error(l, err)) })
	}
	figure.Tapped = func(target present.Target) {
		if target.Passage != present.None {
			kit.ShowText(h, views.OfRun(placement.Run, l).PassageCitation(target.Passage), placement.Run.Prepared.PassageText(target.Passage))
		}
	}
	r.Draw = func(run *topics.Run, v views.RunView, _ workspace.Selection) {
		placed := run.SameFit(fitted)
		kit.SetVisible(waiting, !placed)
		kit.SetVisible(shape.Select, placed)
		kit.SetVisible(figure.Content, placed)
		if !placed {
			kit.SetText(summary, "")
			kit.SetText(cautions, "")
			return
		}
		kit.SetText(summary, v.Placed(placement))
		kit.SetText(cautions, l.Sentences(v.PlacedCautions(placement)...))
		named := placement.Run.WithLabels(run.Labels)
		inNew, span, asTrends := views.OfRun(named, l), named.Prepared.Overview(text.AllBooks), shape.Value()
		table := matrices.Of(inNew).PieceTopics(span)
		table.Title, table.Reading = l.T("New text"), l.Sentences(table.Reading, v.Placed(placement), l.Sentences(v.PlacedCautions(placement)...))
		figure.Table = func() present.Table { return table }
		h.AddToExports("new text", kit.OfRun(run), table)
		kit.Load(&figure.Loader, kit.Keys(run, placement, asTrends), kit.Infallible(func() present.Figure {
			if asTrends {
				return trends.Of(inNew).Trends(trends.Options{Smoothing: trends.DefaultSmoothing, Stream: !run.Model.Signed})
			}
			return matrices.Of(inNew).Heatmap(span)
		}), func(f present.Figure) { figure.Show(kit.Source{}, f) })
	}
	choose := widget.NewButtonWithIcon(l.T("Choose a book…"), theme.FolderOpenIcon(), func() { kit.PickTexts(h, l.T("New text"), place) })
	content := kit.Under(kit.Column(kit.Toolbar(choose, shape.Select), kit.CloseTogether(summary, cautions)), kit.Layered(figure.Content, waiting))
	return kit.View{Content: content, Update: r.Update, TakeFiles: func(paths []string) bool {
		place(paths)
		return true
	}}
}

// placeFiles reads files as the run's own were read, and folds them into its topics.
func placeFiles(ctx context.Context, run *topics.Run, preparer *prepare.Preparer, paths []string, report progress.Reporter) (*topics.Placement, []error, error) {
	options := importers.Options{Verbatim: run.Prepared.Settings.Verbatim()}
	books, skipped, err := project.ReadFiles(ctx, paths, report, func(ctx context.Context, file project.File) (*importers.Book, error) {
		return importers.Read(ctx, file.Path, file.Data, options)
	})
	if err != nil || len(books) == 0 {
		return nil, skipped, err
	}
	placement, err := run.Place(ctx, preparer, books, report)
	return placement, skipped, err
}
