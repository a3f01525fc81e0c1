package chart

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

func crowdedNetwork(nodes int) Network {
	random := rand.New(rand.NewPCG(1, 2))
	var c Network
	for i := range nodes {
		c.Nodes = append(c.Nodes, Node{
			Label: fmt.Sprint("人物", i), X: 0.3 + 0.4*random.Float64(), Y: 0.3 + 0.4*random.Float64(), Size: 1000 / float64(i+1), Ink: Group(i % 4),
		})
		c.Links = append(c.Links, Link{A: i, B: i / 2, Weight: float64(1 + i%7)})
	}
	return c
}

func TestANetworksLabelsNeverOverlap(t *testing.T) {
	for nodes, allFit := range map[int]bool{40: true, 400: false} {
		var boxes []Rect
		for _, each := range crowdedNetwork(nodes).Layout(640, 500, Print()).shapes {
			if name, ok := each.(label); ok {
				boxes = append(boxes, name.bounds())
			}
		}
		if (len(boxes) == nodes) != allFit {
			t.Errorf("%d of %d nodes have a label", len(boxes), nodes)
		}
		for i, box := range boxes {
			for _, other := range boxes[:i] {
				if box.overlaps(other) {
					t.Fatalf("of %d nodes, %v overlaps %v", nodes, box, other)
				}
			}
		}
	}
}

func TestAPinnedNodeStaysAndALinkCanBeHit(t *testing.T) {
	c := crowdedNetwork(20)
	c.Nodes[3].X, c.Nodes[3].Y, c.Nodes[3].Pinned = 0.5, 0.5, true
	c.Nodes = append(c.Nodes, Node{X: 0.1, Y: 0.1, Size: 1}, Node{X: 0.9, Y: 0.1, Size: 1})
	c.Links = append(c.Links, Link{A: 20, B: 21, Weight: 1})
	s := c.Layout(640, 500, Light())
	if hit, _ := s.HitAt(s.Plot.centre().X, s.Plot.centre().Y); hit.Index != 3 || hit.Series != 0 {
		t.Errorf("the middle holds %+v", hit)
	}
	if hit, _ := s.HitAt(s.Plot.X+0.2*s.Plot.Width, s.Plot.Y+0.1*s.Plot.Height); hit.Index != 20 || hit.Series != 1 {
		t.Errorf("the top holds %+v", hit)
	}
}
