package graphs

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// twoTriangles are joined by one light edge, from 2 to 3. Node 6 is alone.
var twoTriangles = Graph{7, []Edge{{0, 1, 5}, {0, 2, 5}, {1, 2, 5}, {2, 3, 1}, {3, 4, 4}, {3, 5, 4}, {4, 5, 4}}}

func TestCentralities(t *testing.T) {
	// Node 2 lies on the paths from 0 and 1 to 3, 4 and 5: six of the fifteen pairs of others.
	want := []Centrality{{2, 10, 0}, {2, 10, 0}, {3, 11, 0.4}, {3, 9, 0.4}, {2, 8, 0}, {2, 8, 0}, {}}
	if got := twoTriangles.Centralities(); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	// Each corner of a square carries half the paths between its neighbours, one pair of three.
	square := Graph{4, []Edge{{0, 1, 9}, {1, 2, 1}, {2, 3, 1}, {3, 0, 1}}}
	if got := square.Centralities()[0].Betweenness; math.Abs(got-1.0/6) > 1e-15 {
		t.Errorf("a corner has %v", got)
	}
}

func TestCommunitiesLieApart(t *testing.T) {
	communities := twoTriangles.Communities()
	if !slices.Equal(communities, []int{0, 0, 0, 1, 1, 1, 2}) {
		t.Fatalf("got %v", communities)
	}
	at := twoTriangles.Layout(communities)
	across := func(a, b int) float64 { return math.Abs(at[a].X - at[b].X) }
	if across(0, 1) > across(0, 4) || across(4, 5) > across(1, 5) {
		t.Errorf("got %v", at)
	}
}

func TestAnyGraphHasOnePictureWithinThePage(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for nodes := range 25 {
		g := Graph{Nodes: nodes}
		for a := range nodes {
			for b := range a {
				if random.IntN(nodes) < nodes%5 {
					g.Edges = append(g.Edges, Edge{b, a, 0.1 + random.Float64()})
				}
			}
		}
		at := g.Layout(g.Communities())
		if !slices.Equal(at, g.Layout(g.Communities())) || !slices.Equal(g.Centralities(), g.Centralities()) {
			t.Errorf("%d nodes give two results", nodes)
		}
		if slices.ContainsFunc(at, func(p Position) bool { return !(0 <= p.X && p.X <= 1 && 0 <= p.Y && p.Y <= 1) }) {
			t.Errorf("%d nodes stand at %v", nodes, at)
		}
	}
}

func TestTheStrongestEdgesLeaveNoNodeAlone(t *testing.T) {
	if got := twoTriangles.Strongest(1, 1).Edges; !slices.Equal(got, []Edge{{0, 1, 5}, {0, 2, 5}, {1, 2, 5}, {3, 4, 4}, {3, 5, 4}}) {
		t.Errorf("got %v", got)
	}
}
