// Package trees tells people and places from ordinary words by gradient-boosted
// decision trees (Friedman 2001) over named features of a byte each.
package trees

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Label is what a word is.
type Label uint8

// The labels.
const (
	Ordinary Label = iota
	Person
	Place
)

// Odds are the log odds of Person and of Place against Ordinary, in that order.
type Odds [2]float32

// Chances are the probabilities of the labels, indexed by Label.
type Chances [3]float64

// Chances turns odds into probabilities.
func (o Odds) Chances() Chances {
	person, place := math.Exp(float64(o[0])), math.Exp(float64(o[1]))
	sum := 1 + person + place
	return Chances{1 / sum, person / sum, place / sum}
}

// Verdict is Ordinary, unless a name of some kind is more likely than not.
func (c Chances) Verdict() Label { return c.VerdictAt(0.5) }

// VerdictAt is Ordinary, unless the chance of a name of some kind is above least.
func (c Chances) VerdictAt(least float64) Label {
	switch {
	case 1-c[Ordinary] <= least:
		return Ordinary
	case c[Person] >= c[Place]:
		return Person
	}
	return Place
}

// Model is a sum of trees.
type Model struct {
	features []string
	// nodes are in preorder, so a node's lower branch comes straight after it.
	nodes []node
	roots []int32
}

type node struct {
	// odds are what the tree adds for the rows that get this far.
	odds Odds
	// upper is the branch for rows whose feature is above the threshold, and 0 in a leaf.
	upper              int32
	feature, threshold uint8
}

func (m *Model) next(i int32, row []uint8) int32 {
	if n := &m.nodes[i]; row[n.feature] > n.threshold {
		return n.upper
	}
	return i + 1
}

// Judge returns the probabilities of the labels for a row of features.
func (m *Model) Judge(row []uint8) Chances {
	var odds Odds
	for _, root := range m.roots {
		odds = m.added(odds, root, row)
	}
	return odds.Chances()
}

// added returns odds with those that the tree from node i gives a row.
func (m *Model) added(odds Odds, i int32, row []uint8) Odds {
	for m.nodes[i].upper != 0 {
		i = m.next(i, row)
	}
	return Odds{odds[0] + m.nodes[i].odds[0], odds[1] + m.nodes[i].odds[1]}
}

// Credit returns what each feature adds to a row's log odds of Person or Place.
// Each step down a tree is credited to the feature that decided it.
func (m *Model) Credit(row []uint8, label Label) []float32 {
	credit := make([]float32, len(m.features))
	for _, i := range m.roots {
		for m.nodes[i].upper != 0 {
			from := m.nodes[i]
			i = m.next(i, row)
			credit[from.feature] += m.nodes[i].odds[label-Person] - from.odds[label-Person]
		}
	}
	return credit
}

// resolution is the steps into which a unit of log odds is divided. Odds are
// whole steps, so their sums are exact and the same on every processor.
const resolution = 1024

// String writes a tree a line. A node is its two odds in steps and then, unless
// it is a leaf, a feature's name and a threshold.
func (m *Model) String() string {
	var text strings.Builder
	for i, n := range m.nodes {
		fmt.Fprintf(&text, "%d,%d", int(n.odds[0]*resolution), int(n.odds[1]*resolution))
		if n.upper != 0 {
			fmt.Fprintf(&text, ",%s,%d", m.features[n.feature], n.threshold)
		}
		if i+1 == len(m.nodes) || slices.Contains(m.roots, int32(i+1)) {
			text.WriteByte('\n')
		} else {
			text.WriteByte(' ')
		}
	}
	return text.String()
}

// Parse reads what String wrote, for rows that hold the given features.
func Parse(text string, features []string) (*Model, error) {
	m := &Model{features: features}
	for line := range strings.Lines(text) {
		m.roots = append(m.roots, int32(len(m.nodes)))
		var open []int // The nodes that still lack an upper branch.
		for field := range strings.FieldsSeq(line) {
			n, isLeaf, err := parseNode(field, features)
			if err != nil {
				return nil, err
			}
			m.nodes = append(m.nodes, n)
			if !isLeaf {
				open = append(open, len(m.nodes)-1)
			} else if last := len(open) - 1; last >= 0 {
				m.nodes[open[last]].upper, open = int32(len(m.nodes)), open[:last]
			}
		}
	}
	return m, nil
}

func parseNode(field string, features []string) (n node, isLeaf bool, err error) {
	parts := strings.Split(field, ",")
	if len(parts) != 2 && len(parts) != 4 {
		return n, false, fmt.Errorf("%q is not a node", field)
	}
	for i := range n.odds {
		steps, err := strconv.Atoi(parts[i])
		if err != nil {
			return n, false, err
		}
		n.odds[i] = float32(steps) / resolution
	}
	if len(parts) == 2 {
		return n, true, nil
	}
	feature := slices.Index(features, parts[2])
	if feature < 0 {
		return n, false, fmt.Errorf("the model asks for the unknown feature %q", parts[2])
	}
	threshold, err := strconv.ParseUint(parts[3], 10, 8)
	n.feature, n.threshold = uint8(feature), uint8(threshold)
	return n, false, err
}
