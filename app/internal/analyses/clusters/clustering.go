package clusters

import (
	"context"

	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// mapPieces places a span's pieces by the likeness of their topics.
func mapPieces(r *topics.Run, span text.Span) analysis.Map {
	if span.Len() == 0 {
		return analysis.Map{}
	}
	return analysis.MapPoints(points(r, span))
}

func points(r *topics.Run, span text.Span) *mat.Dense {
	shares, _ := r.Rows(span)
	return analysis.Embed(shares, r.Model.Signed)
}

// Clustering is how the pieces of a span gather by their topics. Its leaves and
// nodes count from Span.First.
type Clustering struct {
	Span text.Span
	Tree analysis.Tree
	// Communities has each piece's, as label propagation finds them.
	Communities []int
	graph       analysis.Graph
}

// Cluster clusters a span. Its time grows with the square of the pieces: a
// thousand take a moment, and more belong on a worker.
func Cluster(ctx context.Context, r *topics.Run, span text.Span) (_ *Clustering, err error) {
	const mostPieces = 20_000
	if span.Len() == 0 || span.Len() > mostPieces {
		return nil, locale.E("Clustering takes from 1 to %d pieces of text, and here there are %d. Choose another book, or larger pieces.", mostPieces, span.Len())
	}
	k, embedded := &Clustering{Span: span}, points(r, span)
	k.Tree, err = analysis.Cluster(ctx, embedded)
	if err != nil {
		return nil, err
	}
	k.graph, err = analysis.Neighbours(ctx, embedded)
	if err != nil {
		return nil, err
	}
	k.Communities = k.graph.Communities(r.Model.Options.Seed)
	return k, nil
}

// Clusters returns each piece's cluster when there are so many; 0 finds a natural number.
func (k *Clustering) Clusters(clusters int) []int {
	const mostNatural = 8
	if clusters == 0 {
		clusters = k.Tree.NaturalCut(mostNatural)
	}
	return k.Tree.Cut(clusters)
}
