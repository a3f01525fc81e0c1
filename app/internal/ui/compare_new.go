package ui

import (
	"context"

	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/widgets"
)

// newPlacedView shows another book in the topics that were fitted.
func newPlacedView(w *Window) view {
	l, r, figure := w.l, &resultView{w: w}, newFigureView(w)
	summary := widgets.NewParagraph("")
	shape := newChooser(w, redraws[bool](r), option[bool]{false, l.T("Heatmap")}, option[bool]{true, l.T("Trends")})
	waiting := emptyView(l.T("See another book in these same topics, without fitting again. Choose it, or drop it here while this page is on show."))
	var fitted *pipeline.Run
	var placement *pipeline.Placement
	w.tabs.place = func(paths []string) {
		run, preparer := w.ws.Project().Run(), w.ws.Preparer()
		w.ws.Compute("place", locale.M("Reading files…"), func(ctx context.Context, report pipeline.Reporter) (func(), error) {
			placed, skipped, err := placeFiles(ctx, run, preparer, paths, report)
			return func() {
				if len(skipped) > 0 {
					w.notice(workspace.Notice{Errors: skipped})
				}
				if placed != nil && run.SameFit(w.ws.Project().Run()) {
					fitted, placement = run, placed
					r.refresh()
				}
			}, err
		}, func(err error) { setText(summary, explain.Error(l, err)) })
	}
	figure.tapped = func(target findings.Target) {
		if target.Passage != findings.None {
			w.showText(findings.Of(placement.Run, l).PassageCitation(target.Passage), placement.Run.Prepared.Text(target.Passage))
		}
	}
	r.draw = func(run *pipeline.Run, v findings.View, _ workspace.Selection) {
		placed := run.SameFit(fitted)
		setVisible(waiting, !placed)
		setVisible(shape.Select, placed)
		if setVisible(figure.content, placed); !placed {
			setText(summary, "")
			return
		}
		setText(summary, v.Placed(placement))
		named := placement.Run
		for k := range run.Topics() {
			named = named.WithName(k, run.Name(k))
		}
		inNew, span, trends := findings.Of(named, l), named.Overview(pipeline.AllBooks), shape.value()
		table := inNew.Pieces(span)
		table.Title = l.T("New text")
		figure.table = func() findings.Table { return table }
		w.extras["new text"] = extraTable{run, table}
		load(&figure.loader, keys(run, placement, trends), sure(func() findings.Figure {
			if trends {
				return inNew.Trends(findings.TrendOptions{Smoothing: findings.DefaultSmoothing, Stream: !run.Model.Signed})
			}
			return inNew.Heatmap(span)
		}), func(f findings.Figure) { figure.show(nil, f) })
	}
	choose := widget.NewButtonWithIcon(l.T("Choose a book…"), theme.FolderOpenIcon(), func() { w.pickTexts(l.T("New text"), w.tabs.place) })
	content := under(column(toolbar(choose, shape.Select), summary), layered(figure.content, waiting))
	return view{content, r.update}
}

// placeFiles reads files as the run's own were read, and folds them into its topics.
func placeFiles(ctx context.Context, run *pipeline.Run, preparer *pipeline.Preparer, paths []string, report pipeline.Reporter) (*pipeline.Placement, []error, error) {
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
