// Package maptab is the Map tab: which topics and chapters are alike.
package maptab

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/analyses/clusters"
	"github.com/wenmai/wenmai/app/internal/analyses/compare"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/views"
	"github.com/wenmai/wenmai/app/internal/workspace"
)

// Tab declares the tab.
var Tab = kit.Page{Title: locale.M("Map"), Needs: kit.NeedsRun, New: newMapView}

const (
	similarPieces = 30
	mostClusters  = 12
)

func newMapView(h kit.Host) kit.View {
	clustering := &clusterings{}
	return kit.NewPager(h,
		kit.Page{Title: locale.M("Topics"), New: newTopicMapView},
		kit.Page{Title: locale.M("Chapters"), New: func(h kit.Host) kit.View { return newPieceMapView(h, clustering, false) }},
		kit.Page{Title: locale.M("Family tree"), New: func(h kit.Host) kit.View { return newPieceMapView(h, clustering, true) }},
		kit.Page{Title: locale.M("Most alike"), New: newSimilarView},
		kit.Page{Title: locale.M("Spread tags"), New: func(h kit.Host) kit.View { return newTagsView(h, clustering) }},
	).View()
}

// clusterings keeps the last clustering, which several pages draw on from their workers.
type clusterings struct {
	mutex sync.Mutex
	run   *topics.Run
	last  *clusters.Clustering
}

func (k *clusterings) of(ctx context.Context, run *topics.Run, span text.Span) (*clusters.Clustering, error) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if !run.SameFit(k.run) || k.last.Span != span {
		clustering, err := clusters.Cluster(ctx, run, span)
		if err != nil {
			return nil, err
		}
		k.run, k.last = run, clustering
	}
	return k.last, nil
}

func newTopicMapView(h kit.Host) kit.View {
	r, figure := &kit.RunView{Host: h}, kit.NewFigureView(h)
	r.Draw = func(run *topics.Run, v views.RunView, selection workspace.Selection) {
		figure.Table = clusters.Of(v).TopicMapTable
		figure.Draw(kit.OfRun(run), kit.Keys(selection.Topic), kit.Infallible(func() present.Figure { return clusters.Of(v).TopicMap(selection.Topic) }))
	}
	return kit.View{Content: figure.Content, Update: r.Update}
}

// colouring is a way to sort pieces into groups. The zero value is the natural clusters.
type colouring struct {
	clusters                         int
	community, book, compared, isTag bool
	tag                              string
}

// comparedGroups returns the groups of the run's comparison, if it has one.
func comparedGroups(h kit.Host) []text.Group {
	result, _ := compare.Analysis.Stored(h.Workspace().Study(h.Locale())) // The Compare tab tells of a failure.
	view, made := result.(compare.View)
	if !made {
		return nil
	}
	if view.Comparison.OfPeople() {
		return nil // They share their chapters.
	}
	return view.Comparison.Groups
}

func colourings(h kit.Host, run *topics.Run, span text.Span, compared []text.Group) []kit.Option[colouring] {
	l := h.Locale()
	options := []kit.Option[colouring]{
		{Value: colouring{}, Label: l.T("Cluster")},
		{Value: colouring{community: true}, Label: l.T("Community")}}
	if len(run.Prepared.Books) > 1 {
		options = append(options, kit.Option[colouring]{Value: colouring{book: true}, Label: l.T("Book")})
	}
	if len(compared) > 0 {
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

func (c colouring) of(v views.RunView, clustering *clusters.Clustering, compared []text.Group) clusters.Colouring {
	switch {
	case c.community:
		return clusters.Of(v).ByCommunity(clustering)
	case c.book:
		return clusters.Of(v).ByBook(clustering.Span)
	case c.compared:
		return clusters.Of(v).ByGroups(clustering.Span, compared...)
	case c.isTag:
		return clusters.Of(v).ByTag(clustering.Span, c.tag)
	}
	return clusters.Of(v).ByCluster(clustering, c.clusters)
}

// newPieceMapView places chapters by their topics, on a plane or in a dendrogram.
func newPieceMapView(h kit.Host, clusterings *clusterings, tree bool) kit.View {
	r, figure := &kit.RunView{Host: h}, kit.NewFigureView(h)
	colours := kit.NewChooser(h, kit.Redraws[colouring](r))
	r.Draw = func(run *topics.Run, v views.RunView, selection workspace.Selection) {
		span := run.Prepared.Overview(selection.Book)
		compared := comparedGroups(h)
		colours.SetOptions(colourings(h, run, span, compared))
		by, selected := colours.Value(), run.Prepared.PieceOf(span.Level, selection.Passage)
		type found struct {
			figure present.Figure
			table  present.Table
		}
		kit.Load(&figure.Loader, kit.Keys(run, span, by, selected, fmt.Sprint(compared)), func(ctx context.Context) (found, error) {
			clustering, err := clusterings.of(ctx, run, span)
			switch {
			case err != nil:
				return found{}, err
			case tree:
				return found{clusters.Of(v).Dendrogram(clustering, by.of(v, clustering, compared)), clusters.Of(v).Clusters(clustering, by.clusters)}, nil
			}
			return found{clusters.Of(v).PieceMap(span, by.of(v, clustering, compared), selected), clusters.Of(v).PieceMapTable(span)}, nil
		}, func(f found) {
			figure.Table = func() present.Table { return f.table }
			figure.Show(kit.OfRun(run), f.figure)
		})
	}
	controls := kit.Toolbar(widget.NewLabel(h.Locale().T("Colour by")), colours.Select, r.With(kit.BookChooser(h)))
	return kit.View{Content: kit.Under(controls, figure.Content), Update: r.Update}
}
