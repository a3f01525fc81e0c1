// Package graphs measures, groups and lays out a small undirected network. The
// same graph always gives the same numbers and the same picture.
package graphs

import (
	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
	"gonum.org/v1/gonum/graph/simple"
)

// Edge joins two different nodes, with a positive weight.
type Edge struct {
	A, B   int
	Weight float64
}

// Graph has the nodes 0 to Nodes−1, and at most one edge between any two.
type Graph struct {
	Nodes int
	Edges []Edge
}

// weights is a graph as a matrix. It gives gonum its nodes in order, where
// gonum's own graphs range over maps, which would change sums from run to run.
type weights [][]float64

func (g Graph) weights() weights {
	w := make(weights, g.Nodes)
	for i := range w {
		w[i] = make([]float64, g.Nodes)
	}
	for _, e := range g.Edges {
		w[e.A][e.B], w[e.B][e.A] = e.Weight, e.Weight
	}
	return w
}

func (w weights) Node(id int64) graph.Node {
	if id < 0 || id >= int64(len(w)) {
		return nil
	}
	return simple.Node(id)
}

func (w weights) Nodes() graph.Nodes {
	return iterator.NewImplicitNodes(0, len(w), func(id int) graph.Node { return simple.Node(id) })
}

func (w weights) From(id int64) graph.Nodes {
	var neighbours []graph.Node
	for other, weight := range w[id] {
		if weight > 0 {
			neighbours = append(neighbours, simple.Node(other))
		}
	}
	return iterator.NewOrderedNodes(neighbours)
}

func (w weights) HasEdgeBetween(a, b int64) bool { return w[a][b] > 0 }

func (w weights) Edge(a, b int64) graph.Edge { return w.WeightedEdge(a, b) }

func (w weights) EdgeBetween(a, b int64) graph.Edge { return w.WeightedEdge(a, b) }

func (w weights) WeightedEdge(a, b int64) graph.WeightedEdge {
	if !w.HasEdgeBetween(a, b) {
		return nil
	}
	return simple.WeightedEdge{F: simple.Node(a), T: simple.Node(b), W: w[a][b]}
}

func (w weights) Weight(a, b int64) (float64, bool) { return w[a][b], a == b || w[a][b] > 0 }
