package graphs

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat/mds"
)

// Position is a place in a picture, as fractions of its width and height.
type Position struct{ X, Y float64 }

// Layout places nodes so that their distances on the page follow those in the
// graph, by stress majorisation (Gansner, Koren and North 2004). An edge is short
// where it is a large part of both its nodes' weight, and long between communities.
func (g Graph) Layout(communities []int) []Position {
	const rounds = 150
	if g.Nodes < 3 {
		return []Position{{0.25, 0.5}, {0.75, 0.5}}[:g.Nodes]
	}
	distances := g.distances(communities)
	at := roughPositions(distances)
	for range rounds {
		for i := range at {
			at[i] = leastStress(at, i, distances)
		}
	}
	return fitted(at)
}

// distances returns the length of the shortest path between every two nodes.
func (g Graph) distances(communities []int) *mat.SymDense {
	const betweenCommunities, beyondTheRest = 1.7, 1.1
	strengths := make([]float64, g.Nodes)
	for _, e := range g.Edges {
		strengths[e.A] += e.Weight
		strengths[e.B] += e.Weight
	}
	lengths := Graph{Nodes: g.Nodes}
	for _, e := range g.Edges {
		// The root keeps a faint edge from throwing its node to the rim.
		length := math.Pow(e.Weight/math.Sqrt(strengths[e.A]*strengths[e.B]), -0.35)
		if communities[e.A] != communities[e.B] {
			length *= betweenCommunities
		}
		lengths.Edges = append(lengths.Edges, Edge{e.A, e.B, length})
	}
	paths, _ := path.FloydWarshall(lengths.weights()) // No length is negative.
	longest := 1.0
	for i := range int64(g.Nodes) {
		for j := range i {
			if length := paths.Weight(i, j); !math.IsInf(length, 1) {
				longest = max(longest, length)
			}
		}
	}
	distances := mat.NewSymDense(g.Nodes, nil)
	for i := range g.Nodes {
		for j := range i {
			distances.SetSym(i, j, min(paths.Weight(int64(i), int64(j)), beyondTheRest*longest))
		}
	}
	return distances
}

// roughPositions starts from classical scaling, which puts the longest way across.
func roughPositions(distances *mat.SymDense) []Position {
	var scaled mat.Dense
	dimensions, _ := mds.TorgersonScaling(&scaled, nil, distances)
	at := make([]Position, distances.SymmetricDim())
	for i := range at {
		// The nudge parts nodes that scaling puts in one place, or on one line.
		sin, cos := math.Sincos(2.4 * float64(i))
		at[i] = Position{cos / 20, sin / 20}
		if dimensions > 0 {
			at[i].X += scaled.At(i, 0)
		}
		if dimensions > 1 {
			at[i].Y += scaled.At(i, 1)
		}
	}
	return at
}

// leastStress returns the mean of where each other node would have node i, the nearest counting most.
func leastStress(at []Position, i int, distances *mat.SymDense) Position {
	var sum Position
	total := 0.0
	for j, other := range at {
		if j == i {
			continue
		}
		wanted := distances.At(i, j)
		stretch := wanted / max(math.Hypot(at[i].X-other.X, at[i].Y-other.Y), 1e-9)
		weight := 1 / (wanted * wanted)
		sum.X += weight * (other.X + stretch*(at[i].X-other.X))
		sum.Y += weight * (other.Y + stretch*(at[i].Y-other.Y))
		total += weight
	}
	return Position{sum.X / total, sum.Y / total}
}

// fitted stretches positions to fill a picture.
func fitted(at []Position) []Position {
	xs, ys := make([]float64, len(at)), make([]float64, len(at))
	for i, p := range at {
		xs[i], ys[i] = p.X, p.Y
	}
	xs, ys = evened(xs), evened(ys)
	for i := range at {
		at[i] = Position{xs[i], ys[i]}
	}
	return at
}

// evened maps values to fractions within a margin, halfway between their own spacing
// and an even one. Otherwise one outlier would squeeze all the rest together.
func evened(values []float64) []float64 {
	const margin = 0.04
	sorted := slices.Sorted(slices.Values(values))
	low, width := sorted[0], max(sorted[len(sorted)-1]-sorted[0], 1e-9)
	fractions := make([]float64, len(values))
	for i, value := range values {
		rank, _ := slices.BinarySearch(sorted, value)
		fraction := ((value-low)/width + float64(rank)/float64(len(values)-1)) / 2
		fractions[i] = margin + (1-2*margin)*fraction
	}
	return fractions
}
