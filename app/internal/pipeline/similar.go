package pipeline

import (
	"context"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// Likeness is a way to say how alike two pieces of text are.
type Likeness int

// The likenesses. The cosines are higher for pieces more alike, and the others lower.
const (
	TopicCosine Likeness = iota
	WordCosine
	JensenShannon
	KullbackLeibler
)

// Likenesses lists those that the run offers: the last two need shares.
func (r *Run) Likenesses() []Likeness {
	if r.Model.Signed {
		return []Likeness{TopicCosine, WordCosine}
	}
	return []Likeness{TopicCosine, WordCosine, JensenShannon, KullbackLeibler}
}

// Similar returns the n pieces of a level most like the given one, the nearest
// first. A likeness that the run does not offer finds none.
func (r *Run) Similar(l Level, piece int, by Likeness, n int) []analysis.Scored {
	topics, lengths := r.TopicsOf(l), r.Lengths(l)
	if lengths[piece] == 0 || !slices.Contains(r.Likenesses(), by) {
		return nil
	}
	measure, sign := analysis.Cosine, 1.0
	var cosines []float64
	switch by {
	case WordCosine:
		cosines = analysis.WordCosines(r.CorpusOf(l), r.idf(), piece)
	case JensenShannon:
		measure, sign = analysis.JensenShannon, -1
	case KullbackLeibler:
		measure, sign = analysis.KullbackLeibler, -1
	}
	nearest := analysis.Best(len(lengths), n, func(i int) float64 {
		switch {
		case i == piece || lengths[i] == 0:
			return math.NaN()
		case by == WordCosine:
			return cosines[i]
		}
		return sign * measure(topics.RawRowView(piece), topics.RawRowView(i))
	})
	for i := range nearest {
		nearest[i].Score *= sign
	}
	return nearest
}

// TopicMap places the topics by the likeness of their words.
func (r *Run) TopicMap() analysis.Map { return analysis.MapTopics(r.profiles()) }

// PieceMap places a span's pieces by the likeness of their topics.
func (r *Run) PieceMap(span Span) analysis.Map {
	if span.Len() == 0 {
		return analysis.Map{}
	}
	return analysis.MapPoints(r.points(span))
}

func (r *Run) points(span Span) *mat.Dense {
	topics, _ := r.rows(span)
	return analysis.Embed(topics, r.Model.Signed)
}

// Kinship is how the pieces of a span gather by their topics. Its leaves and
// nodes count from Span.First.
type Kinship struct {
	Span Span
	Tree analysis.Tree
	// Communities has each piece's, as label propagation finds them.
	Communities []int
	graph       analysis.Graph
}

// Kinship clusters a span. Its time grows with the square of the pieces: a
// thousand take a moment, and more belong on a worker.
func (r *Run) Kinship(ctx context.Context, span Span) (_ *Kinship, err error) {
	const mostPieces = 20_000
	if span.Len() == 0 || span.Len() > mostPieces {
		return nil, locale.E("Clustering takes from 1 to %d pieces of text, and here there are %d. Choose another book, or larger pieces.", mostPieces, span.Len())
	}
	k, points := &Kinship{Span: span}, r.points(span)
	if k.Tree, err = analysis.Cluster(ctx, points); err != nil {
		return nil, err
	}
	if k.graph, err = analysis.Neighbours(ctx, points); err != nil {
		return nil, err
	}
	k.Communities = k.graph.Communities(r.Model.Options.Seed)
	return k, nil
}

// Clusters returns each piece's cluster when there are so many; 0 finds a natural number.
func (k *Kinship) Clusters(clusters int) []int {
	const mostNatural = 8
	if clusters == 0 {
		clusters = k.Tree.NaturalCut(mostNatural)
	}
	return k.Tree.Cut(clusters)
}

// Tag is a piece's tag, as the user gave it or as it spread. It is empty where none arrived.
type Tag struct {
	Name       string
	Confidence float64
	Given      bool
}

// SpreadTags carries the user's tags, given by piece, to every piece of the span.
func (k *Kinship) SpreadTags(ctx context.Context, given map[int]string) ([]Tag, error) {
	names := slices.Compact(slices.Sorted(maps.Values(given)))
	labels := slices.Repeat([]int{-1}, k.Span.Len())
	for i := range labels {
		if name := given[k.Span.First+i]; name != "" {
			labels[i] = slices.Index(names, name)
		}
	}
	spread, err := k.graph.Spread(ctx, labels)
	tags := make([]Tag, len(spread))
	for i, s := range spread {
		if s.Index >= 0 {
			tags[i] = Tag{names[s.Index], s.Score, labels[i] >= 0}
		}
	}
	return tags, err
}
