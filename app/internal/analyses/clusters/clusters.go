// Package clusters finds which topics, and which pieces of text, are alike.
package clusters

import (
	"context"

	"github.com/wenmai/wenmai/app/internal/annotation"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/study"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/views"
)

// Analysis is the folder's entry in the list of analyses.
var Analysis = study.Analysis{ID: "clusters", Title: locale.M("What is like what"), Needs: study.NeedsRun, Find: find}

// View shows the analysis of one run.
type View struct{ views.RunView }

// Of returns the analysis's view of a run.
func Of(v views.RunView) View { return View{v} }

// result is the likenesses within the whole text.
type result struct {
	View
	// clustering is nil where the pieces are too few or too many, and spread where none has a tag.
	clustering *Clustering
	spread     *Spread
}

func find(ctx context.Context, s study.Study, _ study.Parameters, _ progress.Reporter) (study.Result, error) {
	// The time grows with the square of the pieces.
	const fewest, most = 3, 600
	r := result{View: Of(s.RunView())}
	span := r.Overview(text.AllBooks)
	if span.Len() < fewest || span.Len() > most {
		return r, nil
	}
	var err error
	r.clustering, err = Cluster(ctx, s.Run, span)
	if err != nil {
		return nil, err
	}
	tagged := annotation.TagsIn(r.Text, span, s.Annotations)
	if len(tagged.ByPiece)+len(tagged.Unplaced) > 0 {
		r.spread, err = r.clustering.Spread(ctx, tagged)
	}
	return r, err
}

func (r result) Tables() []present.Table {
	var tables []present.Table
	if r.Run.Topics() > 1 {
		tables = append(tables, r.TopicMapTable())
	}
	if r.clustering != nil {
		tables = append(tables, r.PieceMapTable(r.clustering.Span), r.Clusters(r.clustering, 0))
	}
	if r.spread != nil {
		tables = append(tables, r.Tags(r.spread))
	}
	return tables
}

func (r result) Sections() []present.Section {
	var figures []present.Figure
	if r.Run.Topics() > 1 {
		figures = append(figures, r.TopicMap(present.None))
	}
	if r.clustering != nil {
		colouring := r.ByCluster(r.clustering, 0)
		figures = append(figures, r.PieceMap(r.clustering.Span, colouring, present.None), r.Dendrogram(r.clustering, colouring))
	}
	return []present.Section{{Part: present.Likeness, Title: r.L.T("What is like what"), Figures: figures}}
}
