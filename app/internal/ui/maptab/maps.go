// Package maptab is the Map tab: which topics and chapters are alike.
package maptab

import (
	"context"
	"maps"
	"slices"
	"sync"

	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/workspace"
)

// Tab declares the tab.
var Tab = kit.Page{Title: locale.M("Map"), Needs: kit.NeedsRun, New: newMapView}

const (
	similarPieces = 30
	mostClusters  = 12
)

func newMapView(h kit.Host) kit.View {
	kin := &kinships{}
	return kit.NewPager(h,
		kit.Page{Title: locale.M("Topics"), New: newTopicMapView},
		kit.Page{Title: locale.M("Chapters"), New: func(h kit.Host) kit.View { return newPieceMapView(h, kin, false) }},
		kit.Page{Title: locale.M("Family tree"), New: func(h kit.Host) kit.View { return newPieceMapView(h, kin, true) }},
		kit.Page{Title: locale.M("Most alike"), New: newSimilarView},
		kit.Page{Title: locale.M("Spread tags"), New: func(h kit.Host) kit.View { return newTagsView(h, kin) }},
	).View()
}

// kinships keeps the last clustering, which several pages draw on from their workers.
type kinships struct {
	mutex sync.Mutex
	run   *pipeline.Run
	last  *pipeline.Kinship
}

func (k *kinships) of(ctx context.Context, run *pipeline.Run, span pipeline.Span) (*pipeline.Kinship, error) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if !run.SameFit(k.run) || k.last.Span != span {
		kin, err := run.Kinship(ctx, span)
		if err != nil {
			return nil, err
		}
		k.run, k.last = run, kin
	}
	return k.last, nil
}

func newTopicMapView(h kit.Host) kit.View {
	r, figure := &kit.RunView{Host: h}, kit.NewFigureView(h)
	r.Draw = func(run *pipeline.Run, v findings.View, selection workspace.Selection) {
		figure.Table = v.TopicMapTable
		figure.Draw(run, kit.Keys(selection.Topic), kit.Infallible(func() findings.Figure { return v.TopicMap(selection.Topic) }))
	}
	return kit.View{Content: figure.Content, Update: r.Update}
}

// colouring is a way to sort pieces into groups. The zero value is the natural clusters.
type colouring struct {
	clusters                         int
	community, book, compared, isTag bool
	tag                              string
}

func colourings(h kit.Host, run *pipeline.Run, span pipeline.Span) []kit.Option[colouring] {
	l := h.Locale()
	options := []kit.Option[colouring]{
		{Value: colouring{}, Label: l.T("Cluster")},
		{Value: colouring{community: true}, Label: l.T("Community")}}
	if len(run.Prepared.Books) > 1 {
		options = append(options, kit.Option[colouring]{Value: colouring{book: true}, Label: l.T("Book")})
	}
	if run.Comparison != nil {
		options = append(options, kit.Option[colouring]{Value: colouring{compared: true}, Label: l.T("The groups compared")})
	}
	tags := map[string]string{}
	for chapter := range run.Prepared.Chapters {
		maps.Copy(tags, run.Prepared.Section(chapter).Groups)
	}
	for _, tag := range slices.Sorted(maps.Keys(tags)) {
		options = append(options, kit.Option[colouring]{Value: colouring{isTag: true, tag: tag}, Label: l.T("Tag: %s", tag)})
	}
	for n := 2; n <= min(mostClusters, span.Len()); n++ {
		options = append(options, kit.Option[colouring]{Value: colouring{clusters: n}, Label: l.T("%d clusters", n)})
	}
	return options
}

func (c colouring) of(run *pipeline.Run, v findings.View, kin *pipeline.Kinship) findings.Colouring {
	switch {
	case c.community:
		return v.ByCommunity(kin)
	case c.book:
		return v.ByBook(kin.Span)
	case c.compared:
		return v.ByComparison(kin.Span, run.Comparison)
	case c.isTag:
		return v.ByGroup(kin.Span, c.tag)
	}
	return v.ByCluster(kin, c.clusters)
}

// newPieceMapView places chapters by their topics, on a plane or in a dendrogram.
func newPieceMapView(h kit.Host, kinships *kinships, tree bool) kit.View {
	r, figure := &kit.RunView{Host: h}, kit.NewFigureView(h)
	colours := kit.NewChooser(h, kit.Redraws[colouring](r))
	r.Draw = func(run *pipeline.Run, v findings.View, selection workspace.Selection) {
		span := run.Overview(selection.Book)
		colours.SetOptions(colourings(h, run, span))
		by, selected := colours.Value(), run.PieceOf(span.Level, selection.Passage)
		type found struct {
			figure findings.Figure
			table  findings.Table
		}
		kit.Load(&figure.Loader, kit.Keys(run, span, by, selected), func(ctx context.Context) (found, error) {
			kin, err := kinships.of(ctx, run, span)
			switch {
			case err != nil:
				return found{}, err
			case tree:
				return found{v.Dendrogram(kin, by.of(run, v, kin)), v.Clusters(kin, by.clusters)}, nil
			}
			return found{v.PieceMap(span, by.of(run, v, kin), selected), v.PieceMapTable(span)}, nil
		}, func(f found) {
			figure.Table = func() findings.Table { return f.table }
			figure.Show(run, f.figure)
		})
	}
	controls := kit.Toolbar(widget.NewLabel(h.Locale().T("Colour by")), colours.Select, r.With(kit.BookChooser(h)))
	return kit.View{Content: kit.Under(controls, figure.Content), Update: r.Update}
}
