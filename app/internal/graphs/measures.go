package graphs

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/community"
	"gonum.org/v1/gonum/graph/network"
)

// Centrality is how central one node is.
type Centrality struct {
	// Degree counts its edges, and Strength adds up their weights.
	Degree   int
	Strength float64
	// Betweenness is the mean, over all pairs of other nodes, of the part of their
	// shortest paths that pass through it. Paths count edges, and ignore weights.
	Betweenness float64
}

// Centralities measures every node.
func (g Graph) Centralities() []Centrality {
	all := make([]Centrality, g.Nodes)
	for _, e := range g.Edges {
		for _, node := range []int{e.A, e.B} {
			all[node].Degree++
			all[node].Strength += e.Weight
		}
	}
	// gonum counts each pair in both directions.
	for node, paths := range network.Betweenness(g.weights()) {
		all[node].Betweenness = paths / float64((g.Nodes-1)*(g.Nodes-2))
	}
	return all
}

// Communities returns each node's community, by the Louvain method (Blondel et al. 2008):
// the best modularity of several seeded starts. They are numbered from 0, by their first nodes.
func (g Graph) Communities() []int {
	const starts, resolution = 8, 1
	of := make([]int, g.Nodes)
	for node := range of {
		of[node] = node
	}
	if len(g.Edges) == 0 {
		return of
	}
	w := g.weights()
	var best [][]graph.Node
	most := math.Inf(-1)
	for seed := range uint64(starts) {
		found := community.Modularize(w, resolution, rand.NewPCG(seed, 1)).Communities()
		if modularity := community.Q(w, found, resolution); modularity > most+1e-12 {
			best, most = found, modularity
		}
	}
	for c, members := range best {
		for _, node := range members {
			of[node.ID()] = c
		}
	}
	numbers := map[int]int{}
	for node, c := range of {
		if _, numbered := numbers[c]; !numbered {
			numbers[c] = len(numbers)
		}
		of[node] = numbers[c]
	}
	return of
}

// Strongest returns, in their order, the n heaviest edges, any as heavy as the
// last of those, and each node's own few heaviest, so that none is left alone.
func (g Graph) Strongest(n, ofEachNode int) Graph {
	heaviestFirst := slices.Clone(g.Edges)
	slices.SortStableFunc(heaviestFirst, func(a, b Edge) int { return cmp.Compare(b.Weight, a.Weight) })
	kept, heavier := map[Edge]bool{}, make([]int, g.Nodes)
	for i, e := range heaviestFirst {
		kept[e] = i < n || e.Weight == heaviestFirst[max(n-1, 0)].Weight || heavier[e.A] < ofEachNode || heavier[e.B] < ofEachNode
		heavier[e.A]++
		heavier[e.B]++
	}
	return Graph{g.Nodes, slices.DeleteFunc(slices.Clone(g.Edges), func(e Edge) bool { return !kept[e] })}
}
