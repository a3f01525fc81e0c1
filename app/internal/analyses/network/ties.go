package network

import (
	"cmp"
	"math"
	"slices"

	"github.com/wenmai/wenmai/app/internal/graphs"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/text"
)

// Unless the user says how strong a tie must be, a network keeps about so many
// for each person, and each person's own few strongest.
const (
	tiesPerPerson = 3
	tiesOfEach    = 2
)

// fewestForAssociation keeps two people who met once by chance from seeming inseparable.
const fewestForAssociation = 3

// Network is the ties of a view's people within some chapters.
type Network struct {
	Span text.Group
	// Ties are those on show, the strongest first, and Centralities are measured on them.
	Ties         []Tie
	Centralities []graphs.Centrality
	// Mentions has each person's in the span.
	Mentions []int

	// shared counts the scenes of every two people, and on its diagonal each one's own.
	shared [][]int
	seen   *sightings
}

// Tie joins two of a view's people, the more often named first.
type Tie struct {
	A, B   int
	Scenes int
	// Weight is Scenes, or else the association.
	Weight float64
}

func (v View) build(span text.Group, all *sightings) *Network {
	n := v.tally(span, all)
	n.keepTies(v.Request)
	return n
}

// tally counts the view's people within a span, and keeps no ties yet.
func (v View) tally(span text.Group, all *sightings) *Network {
	inSpan := make([]bool, len(v.Chapters))
	for _, chapter := range span.Chapters {
		inSpan[chapter] = true
	}
	nodeOf := v.nodes()
	n := &Network{Span: span, Mentions: make([]int, len(v.People)), seen: &sightings{}}
	n.shared = present.Each(len(v.People), func(int) []int { return make([]int, len(v.People)) })
	for _, named := range all.mentions {
		if node := nodeOf[named.person]; node != present.None && inSpan[named.chapter] {
			n.Mentions[node]++
			n.seen.mentions = append(n.seen.mentions, named)
		}
	}
	for _, each := range all.scenes {
		if inSpan[each[0].chapter] {
			n.count(each, nodeOf)
			n.seen.scenes = append(n.seen.scenes, each)
		}
	}
	return n
}

// nodes returns the node of each person of the cast, or None.
func (v View) nodes() []int {
	nodeOf := slices.Repeat([]int{present.None}, len(v.Cast))
	for node, person := range v.People {
		nodeOf[person] = node
	}
	return nodeOf
}

func (n *Network) count(each scene, nodeOf []int) {
	var nodes []int
	for _, named := range each {
		if nodeOf[named.person] != present.None {
			nodes = append(nodes, nodeOf[named.person])
		}
	}
	for _, a := range nodes {
		for _, b := range nodes {
			n.shared[a][b]++
		}
	}
}

// association is Ochiai's coefficient: the scenes that two people share, over
// the geometric mean of their own. It is 1 for two who are never apart.
func (n *Network) association(a, b int) float64 {
	return float64(n.shared[a][b]) / math.Sqrt(float64(n.shared[a][a])*float64(n.shared[b][b]))
}

// weighed returns every tie, by its scenes or by its association.
func (n *Network) weighed(byAssociation bool) graphs.Graph {
	g := graphs.Graph{Nodes: len(n.shared)}
	for a, row := range n.shared {
		for b := a + 1; b < len(row); b++ {
			switch {
			case row[b] == 0:
			case byAssociation:
				g.Edges = append(g.Edges, graphs.Edge{A: a, B: b, Weight: n.association(a, b)})
			default:
				g.Edges = append(g.Edges, graphs.Edge{A: a, B: b, Weight: float64(row[b])})
			}
		}
	}
	return g
}

func (n *Network) keepTies(r Request) {
	g, least := n.weighed(r.Association), r.Least
	if least == 0 && r.Association {
		least = fewestForAssociation
	}
	g.Edges = slices.DeleteFunc(g.Edges, func(e graphs.Edge) bool { return n.shared[e.A][e.B] < least })
	if r.Least == 0 {
		g = g.Strongest(tiesPerPerson*g.Nodes, tiesOfEach)
	}
	n.Centralities = g.Centralities()
	for _, e := range g.Edges {
		n.Ties = append(n.Ties, Tie{e.A, e.B, n.shared[e.A][e.B], e.Weight})
	}
	slices.SortStableFunc(n.Ties, func(a, b Tie) int { return cmp.Compare(b.Weight, a.Weight) })
}

// Meetings returns the places where two people of the cast share a scene, each from the first name to the second.
func (n *Network) Meetings(a, b int) []text.Hit {
	var hits []text.Hit
	for _, each := range n.seen.scenes {
		first, hasFirst := each.of(a)
		second, hasSecond := each.of(b)
		if hasFirst && hasSecond {
			hits = append(hits, first.with(second))
		}
	}
	return hits
}

// meetings adds up the scenes of every pair.
func (n *Network) meetings() int {
	total := 0
	for a, row := range n.shared {
		for _, scenes := range row[a+1:] {
			total += scenes
		}
	}
	return total
}
