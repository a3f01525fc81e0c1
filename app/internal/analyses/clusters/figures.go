package clusters

import (
	"github.com/wenmai/wenmai/app/internal/analyses/matrices"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/views"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/widgets/chart"
)

// ClusteredHeatmap is the heatmap of pieces × topics, with its rows ordered by a dendrogram.
func (v View) ClusteredHeatmap(clustering *Clustering) present.Figure {
	figure := matrices.Of(v.RunView).Heatmap(clustering.Span)
	heatmap := figure.Chart.(chart.Heatmap)
	heatmap.Merges = merges(clustering.Tree)
	figure.Chart = heatmap
	figure.Reading = v.L.Sentences(figure.Reading, v.L.T("Rows with like topics stand together."))
	return figure
}

func merges(tree analysis.Tree) []chart.Merge {
	return present.Each(len(tree), func(i int) chart.Merge { return chart.Merge(tree[i]) })
}

func (v View) flattening(m analysis.Map) string {
	return v.L.T("A flat map shows %s of the differences; its directions mean nothing.", chart.Percent(m.Kept))
}

// TopicMap places the topics by likeness. Selected may be None.
func (v View) TopicMap(selected int) present.Figure {
	m := analysis.MapTopics(v.Run.Profiles())
	scatter := chart.Scatter{Title: v.L.T("Map of topics"), Map: true, Note: v.flattening(m), Points: present.Each(v.Run.Topics(), func(k int) chart.Point {
		return chart.Point{
			X: m.X[k], Y: m.Y[k], Size: v.Run.Model.Shares[k], Label: v.Topic(k), Ink: v.Ink(k), Selected: k == selected,
			Hover: v.Topic(k) + "\n" + v.Share(k) + "\n" + v.WordList(k),
		}
	})}
	return present.Figure{Title: scatter.Title, Reading: v.L.T("Topics that share words lie close together, and larger circles are larger topics."), Chart: scatter, Lead: func(hit chart.Hit) present.Target {
		return present.ToTopic(hit.Index)
	}}
}

func (v View) coordinates(m analysis.Map) []present.Column {
	return []present.Column{present.Numbers("x", present.Number, func(i int) float64 { return m.X[i] }), present.Numbers("y", present.Number, func(i int) float64 { return m.Y[i] })}
}

// TopicMapTable lists the points of TopicMap.
func (v View) TopicMapTable() present.Table {
	figure := v.TopicMap(present.None)
	return v.PerTopic(figure.Title, figure.Reading, v.coordinates(analysis.MapTopics(v.Run.Profiles()))...)
}

func (v View) mapTitle(level text.Level) string {
	return [...]string{text.BookLevel: v.L.T("Map of books"), text.ChapterLevel: v.L.T("Map of chapters"), text.PassageLevel: v.L.T("Map of passages")}[level]
}

// PieceMap places a span's pieces by their topics. Selected is a piece, or None.
func (v View) PieceMap(span text.Span, colouring Colouring, selected int) present.Figure {
	m, label := mapPieces(v.Run, span), v.PieceLabels(span)
	inks, legend := colouring.inks()
	scatter := chart.Scatter{Title: v.mapTitle(span.Level), Map: true, Legend: legend, Note: v.flattening(m), Points: present.Each(span.Len(), func(i int) chart.Point {
		return chart.Point{
			X: m.X[i], Y: m.Y[i], Label: label(i), Ink: inks[i], Selected: span.First+i == selected,
			Hover: v.Piece(span.Level, span.First+i) + "\n" + v.MainTopics(span.Level, span.First+i, 1),
		}
	})}
	return present.Figure{Title: scatter.Title, Reading: v.L.T("Stretches of text with like topics lie close together."), Chart: scatter, Lead: v.pieceTarget(span)}
}

func (v View) pieceTarget(span text.Span) func(chart.Hit) present.Target {
	return func(hit chart.Hit) present.Target { return v.ToPiece(span.Level, span.First+hit.Index) }
}

// PieceMapTable lists the points of PieceMap.
func (v View) PieceMapTable(span text.Span) present.Table {
	return v.PerPiece(v.mapTitle(span.Level), v.L.T("Stretches of text with like topics lie close together."),
		span.Level, span.Len(), views.InSpan(span), v.coordinates(mapPieces(v.Run, span))...)
}

// Dendrogram shows how pieces join into clusters.
func (v View) Dendrogram(clustering *Clustering, colouring Colouring) present.Figure {
	inks, legend := colouring.inks()
	tree := chart.Dendrogram{
		Title: v.L.T("Clusters by topic"), Labels: present.Each(clustering.Span.Len(), v.PieceLabels(clustering.Span)), Merges: merges(clustering.Tree),
		Inks: inks, Legend: legend, Axis: chart.Axis{Label: v.L.T("Distance")},
	}
	return present.Figure{Title: tree.Title, Reading: v.L.T("The sooner two branches join, the more alike their topics are."), Chart: tree, Lead: v.pieceTarget(clustering.Span)}
}

// Clusters lists each piece's cluster, when there are so many, and its community.
func (v View) Clusters(clustering *Clustering, clusters int) present.Table {
	span := clustering.Span
	return v.PerPiece(v.L.T("Clusters by topic"), v.L.T("Clusters come from cutting the tree, and communities from links between near neighbours; trust the groups on which both agree."),
		span.Level, span.Len(), views.InSpan(span), v.ByCluster(clustering, clusters).column(), v.ByCommunity(clustering).column(),
		present.Texts(v.L.T("Main topics"), func(i int) string { return v.MainTopics(span.Level, span.First+i, 2) }))
}
