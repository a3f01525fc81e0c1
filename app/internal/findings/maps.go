package findings

import (
	"slices"

	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/widgets/chart"
)

func (v View) flattening(m analysis.Map) string {
	return v.l.T("A flat map shows %s of the differences; its directions mean nothing.", chart.Percent(m.Kept))
}

// TopicMap places the topics by likeness. Selected may be None.
func (v View) TopicMap(selected int) Figure {
	m := v.run.TopicMap()
	scatter := chart.Scatter{Title: v.l.T("Map of topics"), Map: true, Note: v.flattening(m), Points: each(v.run.Topics(), func(k int) chart.Point {
		return chart.Point{
			X: m.X[k], Y: m.Y[k], Size: v.run.Model.Shares[k], Label: v.Topic(k), Ink: chart.Topic(k), Selected: k == selected,
			Hover: v.Topic(k) + "\n" + v.Share(k) + "\n" + v.WordList(k),
		}
	})}
	return Figure{scatter.Title, v.l.T("Topics that share words lie close together, and larger circles are larger topics."), scatter, func(hit chart.Hit) Target {
		return toTopic(hit.Index)
	}}
}

func (v View) coordinates(m analysis.Map) []Column {
	return []Column{numbers("x", Number, func(i int) float64 { return m.X[i] }), numbers("y", Number, func(i int) float64 { return m.Y[i] })}
}

// TopicMapTable lists the points of TopicMap.
func (v View) TopicMapTable() Table {
	figure := v.TopicMap(None)
	return v.perTopic(figure.Title, figure.Reading, v.coordinates(v.run.TopicMap())...)
}

// Colouring sorts the pieces of a span into named groups.
type Colouring struct {
	Title string
	// Names has each piece's group, empty for none.
	Names []string
}

// ByBook colours a span's pieces by their books.
func (v View) ByBook(span pipeline.Span) Colouring {
	return Colouring{v.l.T("Book"), each(span.Len(), func(i int) string { return v.Piece(pipeline.BookLevel, v.bookAt(span.Level, span.First+i)) })}
}

// byChapter colours each piece as the chapter that it begins in.
func (v View) byChapter(title string, span pipeline.Span, name func(chapter int) string) Colouring {
	return Colouring{title, each(span.Len(), func(i int) string {
		if chapter := v.toPiece(span.Level, span.First+i, None).Chapter; chapter != None {
			return name(chapter)
		}
		return ""
	})}
}

// ByGroup colours a span's pieces by the value of one of the chapters' tags.
func (v View) ByGroup(span pipeline.Span, tag string) Colouring {
	return v.byChapter(tag, span, func(chapter int) string { return v.run.Prepared.Section(chapter).Groups[tag] })
}

// ByComparison colours a span's pieces by the two groups that were compared.
func (v View) ByComparison(span pipeline.Span, c *pipeline.Comparison) Colouring {
	return v.byChapter(v.l.T("Group"), span, func(chapter int) string {
		for _, group := range []pipeline.Group{c.A, c.B} {
			if _, in := slices.BinarySearch(group.Chapters, chapter); in {
				return group.Text
			}
		}
		return ""
	})
}

// ByCluster colours pieces by cutting their dendrogram into so many clusters; 0 finds a natural number.
func (v View) ByCluster(kin *pipeline.Kinship, clusters int) Colouring {
	cut := kin.Clusters(clusters)
	return Colouring{v.l.T("Cluster"), each(len(cut), func(i int) string { return v.l.T("Cluster %d", cut[i]+1) })}
}

// ByCommunity colours pieces by their communities.
func (v View) ByCommunity(kin *pipeline.Kinship) Colouring {
	return Colouring{v.l.T("Community"), each(kin.Span.Len(), func(i int) string { return v.l.T("Community %d", kin.Communities[i]+1) })}
}

// ByTag colours pieces by the tags that spread to them.
func (v View) ByTag(tags []pipeline.Tag) Colouring {
	return Colouring{v.l.T("Tag"), each(len(tags), func(i int) string { return tags[i].Name })}
}

// inks gives each group an ink in order of appearance. Too many groups to tell apart get no legend.
func (c Colouring) inks() ([]chart.Ink, []chart.Key) {
	const mostKeys = 24
	var legend []chart.Key
	known := map[string]chart.Ink{"": chart.Grey}
	inks := each(len(c.Names), func(i int) chart.Ink {
		if _, ok := known[c.Names[i]]; !ok {
			known[c.Names[i]] = chart.Group(len(legend))
			legend = append(legend, chart.Key{Name: c.Names[i], Ink: chart.Group(len(legend))})
		}
		return known[c.Names[i]]
	})
	if len(legend) > mostKeys {
		return inks, nil
	}
	return inks, legend
}

func (c Colouring) column() Column { return texts(c.Title, func(i int) string { return c.Names[i] }) }

func (v View) mapTitle(level pipeline.Level) string {
	return [...]string{pipeline.BookLevel: v.l.T("Map of books"), pipeline.ChapterLevel: v.l.T("Map of chapters"), pipeline.PassageLevel: v.l.T("Map of passages")}[level]
}

// PieceMap places a span's pieces by their topics. Selected is a piece, or None.
func (v View) PieceMap(span pipeline.Span, colouring Colouring, selected int) Figure {
	m, label := v.run.PieceMap(span), v.pieceLabels(span)
	inks, legend := colouring.inks()
	scatter := chart.Scatter{Title: v.mapTitle(span.Level), Map: true, Legend: legend, Note: v.flattening(m), Points: each(span.Len(), func(i int) chart.Point {
		return chart.Point{
			X: m.X[i], Y: m.Y[i], Label: label(i), Ink: inks[i], Selected: span.First+i == selected,
			Hover: v.Piece(span.Level, span.First+i) + "\n" + v.MainTopics(span.Level, span.First+i, 1),
		}
	})}
	return Figure{scatter.Title, v.l.T("Stretches of text with like topics lie close together."), scatter, v.pieceTarget(span)}
}

func (v View) pieceTarget(span pipeline.Span) func(chart.Hit) Target {
	return func(hit chart.Hit) Target { return v.toPiece(span.Level, span.First+hit.Index, None) }
}

// PieceMapTable lists the points of PieceMap.
func (v View) PieceMapTable(span pipeline.Span) Table {
	return v.perPiece(v.mapTitle(span.Level), v.l.T("Stretches of text with like topics lie close together."),
		span.Level, span.Len(), inSpan(span), v.coordinates(v.run.PieceMap(span))...)
}

// Dendrogram shows how pieces join into clusters.
func (v View) Dendrogram(kin *pipeline.Kinship, colouring Colouring) Figure {
	inks, legend := colouring.inks()
	tree := chart.Dendrogram{
		Title: v.l.T("Clusters by topic"), Labels: each(kin.Span.Len(), v.pieceLabels(kin.Span)), Merges: merges(kin.Tree),
		Inks: inks, Legend: legend, Axis: chart.Axis{Label: v.l.T("Distance")},
	}
	return Figure{tree.Title, v.l.T("The sooner two branches join, the more alike their topics are."), tree, v.pieceTarget(kin.Span)}
}

// Clusters lists each piece's cluster, when there are so many, and its community.
func (v View) Clusters(kin *pipeline.Kinship, clusters int) Table {
	span := kin.Span
	return v.perPiece(v.l.T("Clusters by topic"), v.l.T("Clusters come from cutting the tree, and communities from links between near neighbours; trust the groups on which both agree."),
		span.Level, span.Len(), inSpan(span), v.ByCluster(kin, clusters).column(), v.ByCommunity(kin).column(),
		texts(v.l.T("Main topics"), func(i int) string { return v.MainTopics(span.Level, span.First+i, 2) }))
}

// Tags lists the tags that spread over a span.
func (v View) Tags(span pipeline.Span, tags []pipeline.Tag) Table {
	return v.perPiece(v.l.T("Spread tags"), v.l.T("Your tags pass to text with like topics; confidence is the winning tag's part of all that arrived, and a blank means that none did."),
		span.Level, span.Len(), inSpan(span), v.ByTag(tags).column(),
		numbers(v.l.T("Confidence"), Percent, func(i int) float64 { return orBlank(tags[i].Confidence, tags[i].Name != "") }),
		texts(v.l.T("Tagged by you"), func(i int) string { return v.yesNo(tags[i].Given) }))
}

// Similar lists the n pieces most like the given one.
func (v View) Similar(level pipeline.Level, piece int, by pipeline.Likeness, n int) Table {
	reading := v.l.T("The most alike come first; a cosine of 1 would be a perfect match.")
	if by == pipeline.JensenShannon || by == pipeline.KullbackLeibler {
		reading = v.l.T("The most alike come first; 0 would be the very same mixture of topics.")
	}
	return v.nearest(v.l.T("Most like %s", v.Piece(level, piece)), reading, LikenessName(v.l, by), level, v.run.Similar(level, piece, by, n))
}

func (v View) nearest(title, reading, measure string, level pipeline.Level, pieces []analysis.Scored) Table {
	piece := func(i int) int { return pieces[i].Index }
	columns := []Column{numbers(measure, Number, func(i int) float64 { return pieces[i].Score })}
	if level == pipeline.PassageLevel {
		columns = append(columns, texts(v.l.T("Opening words"), func(i int) string { return v.Opening(piece(i), openingWidth) }))
	}
	columns = append(columns, texts(v.l.T("Main topics"), func(i int) string { return v.MainTopics(level, piece(i), 2) }))
	return v.perPiece(title, reading, level, len(pieces), piece, columns...)
}
