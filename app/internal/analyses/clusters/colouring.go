package clusters

import (
	"slices"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/widgets/chart"
)

// Colouring sorts the pieces of a span into named groups.
type Colouring struct {
	Title string
	// Names has each piece's group, empty for none.
	Names []string
}

// ByBook colours a span's pieces by their books.
func (v View) ByBook(span text.Span) Colouring {
	return Colouring{v.L.T("Book"), present.Each(span.Len(), func(i int) string { return v.Piece(text.BookLevel, v.BookAt(span.Level, span.First+i)) })}
}

// byChapter colours each piece as the chapter that it begins in.
func (v View) byChapter(title string, span text.Span, name func(chapter int) string) Colouring {
	return Colouring{title, present.Each(span.Len(), func(i int) string {
		if passages := v.PassagesOf(span.Level, span.First+i); passages.Len() > 0 {
			return name(v.PieceOf(text.ChapterLevel, passages.First))
		}
		return ""
	})}
}

// ByTag colours a span's pieces by the value of one of the chapters' tags.
func (v View) ByTag(span text.Span, tag string) Colouring {
	return v.byChapter(tag, span, func(chapter int) string { return v.Section(chapter).Groups[tag] })
}

// ByGroups colours a span's pieces by the first of some groups that holds each.
func (v View) ByGroups(span text.Span, groups ...text.Group) Colouring {
	return v.byChapter(v.L.T("Group"), span, func(chapter int) string {
		for _, group := range groups {
			if _, in := slices.BinarySearch(group.Chapters, chapter); in {
				return group.Text
			}
		}
		return ""
	})
}

// ByCluster colours pieces by cutting their dendrogram into so many clusters; 0 finds a natural number.
func (v View) ByCluster(clustering *Clustering, clusters int) Colouring {
	cut := clustering.Clusters(clusters)
	return Colouring{v.L.T("Cluster"), present.Each(len(cut), func(i int) string { return v.L.T("Cluster %d", cut[i]+1) })}
}

// ByCommunity colours pieces by their communities.
func (v View) ByCommunity(clustering *Clustering) Colouring {
	return Colouring{v.L.T("Community"), present.Each(clustering.Span.Len(), func(i int) string { return v.L.T("Community %d", clustering.Communities[i]+1) })}
}

// inks gives each group an ink in order of appearance. Too many groups to tell apart get no legend.
func (c Colouring) inks() ([]chart.Ink, []chart.Key) {
	const mostKeys = 24
	var legend []chart.Key
	known := map[string]chart.Ink{"": chart.Grey}
	inks := present.Each(len(c.Names), func(i int) chart.Ink {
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

func (c Colouring) column() present.Column {
	return present.Texts(c.Title, func(i int) string { return c.Names[i] })
}
