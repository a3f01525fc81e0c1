package ui

import (
	"context"
	"maps"
	"slices"
	"sync"

	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/workspace"
)

const (
	similarPieces = 30
	mostClusters  = 12
)

func newMapView(w *Window) view {
	kin := &kinships{}
	return newPager(w,
		newPage(w.l.T("Topics"), func() view { return newTopicMapView(w) }),
		newPage(w.l.T("Chapters"), func() view { return newPieceMapView(w, kin, false) }),
		newPage(w.l.T("Family tree"), func() view { return newPieceMapView(w, kin, true) }),
		newPage(w.l.T("Most alike"), func() view { return newSimilarView(w) }),
		newPage(w.l.T("Spread tags"), func() view { return newTagsView(w, kin) }),
	).asView()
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

func newTopicMapView(w *Window) view {
	r, figure := &resultView{w: w}, newFigureView(w)
	r.draw = func(run *pipeline.Run, v findings.View, selection workspace.Selection) {
		figure.table = v.TopicMapTable
		figure.draw(run, keys(selection.Topic), sure(func() findings.Figure { return v.TopicMap(selection.Topic) }))
	}
	return view{figure.content, r.update}
}

// colouring is a way to sort pieces into groups. The zero value is the natural clusters.
type colouring struct {
	clusters                         int
	community, book, compared, isTag bool
	tag                              string
}

func (w *Window) colourings(run *pipeline.Run, span pipeline.Span) []option[colouring] {
	l := w.l
	options := []option[colouring]{{colouring{}, l.T("Cluster")}, {colouring{community: true}, l.T("Community")}}
	if len(run.Prepared.Books) > 1 {
		options = append(options, option[colouring]{colouring{book: true}, l.T("Book")})
	}
	if run.Comparison != nil {
		options = append(options, option[colouring]{colouring{compared: true}, l.T("The groups compared")})
	}
	tags := map[string]string{}
	for chapter := range run.Prepared.Chapters {
		maps.Copy(tags, run.Prepared.Section(chapter).Groups)
	}
	for _, tag := range slices.Sorted(maps.Keys(tags)) {
		options = append(options, option[colouring]{colouring{isTag: true, tag: tag}, l.T("Tag: %s", tag)})
	}
	for n := 2; n <= min(mostClusters, span.Len()); n++ {
		options = append(options, option[colouring]{colouring{clusters: n}, l.T("%d clusters", n)})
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
func newPieceMapView(w *Window, kinships *kinships, tree bool) view {
	r, figure := &resultView{w: w}, newFigureView(w)
	colours := newChooser(w, redraws[colouring](r))
	r.draw = func(run *pipeline.Run, v findings.View, selection workspace.Selection) {
		span := run.Overview(selection.Book)
		colours.setOptions(w.colourings(run, span))
		by, selected := colours.value(), run.PieceOf(span.Level, selection.Passage)
		type found struct {
			figure findings.Figure
			table  findings.Table
		}
		load(&figure.loader, keys(run, span, by, selected), func(ctx context.Context) (found, error) {
			kin, err := kinships.of(ctx, run, span)
			switch {
			case err != nil:
				return found{}, err
			case tree:
				return found{v.Dendrogram(kin, by.of(run, v, kin)), v.Clusters(kin, by.clusters)}, nil
			}
			return found{v.PieceMap(span, by.of(run, v, kin), selected), v.PieceMapTable(span)}, nil
		}, func(f found) {
			figure.table = func() findings.Table { return f.table }
			figure.show(run, f.figure)
		})
	}
	controls := toolbar(widget.NewLabel(w.l.T("Colour by")), colours.Select, r.with(w.bookChooser()))
	return view{under(controls, figure.content), r.update}
}

// newSimilarView lists the chapters or passages most like the selected one.
func newSimilarView(w *Window) view {
	l, r, table := w.l, &resultView{w: w}, newTableView(w)
	level := newChooser(w, redraws[pipeline.Level](r),
		option[pipeline.Level]{pipeline.ChapterLevel, l.T("Chapters like")}, option[pipeline.Level]{pipeline.PassageLevel, l.T("Passages like the selected one, in")})
	likeness := newChooser(w, redraws[pipeline.Likeness](r))
	// A click must not select the row, which would make it the piece that is asked about.
	table.grid.OnSelected = nil
	table.shown = func() { w.extras["similar"] = extraTable{table.run, table.table} }
	r.draw = func(run *pipeline.Run, v findings.View, selection workspace.Selection) {
		var options []option[pipeline.Likeness]
		for _, by := range run.Likenesses() {
			options = append(options, option[pipeline.Likeness]{by, findings.LikenessName(l, by)})
		}
		likeness.setOptions(options)
		at, by := level.value(), likeness.value()
		piece := run.PieceOf(at, selection.Passage)
		table.draw(run, keys(at, piece, by), sure(func() findings.Table { return v.Similar(at, piece, by, similarPieces) }))
	}
	controls := toolbar(level.Select, r.with(w.readingBookChooser(w.selectPassage)), r.with(w.chapterChooser(w.selectPassage)), likeness.Select)
	return view{under(controls, table.content), r.update}
}
