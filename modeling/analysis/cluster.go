package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// Merge joins two nodes of a Tree.
type Merge struct {
	Left, Right int
	Height      float64
}

// Tree is a hierarchical clustering of n leaves as n−1 merges, lowest first.
// Nodes 0 to n−1 are the leaves, and merge i makes node n+i.
type Tree []Merge

// Cluster joins the rows of points by Ward's method. It follows chains of nearest
// neighbours (Murtagh 1983), in quadratic time and linear memory. Two clusters of
// sizes a and b merge at √(2ab/(a+b)) times the distance between their centres.
func Cluster(ctx context.Context, points *mat.Dense) (Tree, error) {
	centres := mat.DenseCopyOf(points)
	n, _ := centres.Dims()
	// A cluster lives in the slot of its first leaf.
	sizes, heights, live := make([]float64, n), make([]float64, n), make([]int, n)
	for i := range n {
		sizes[i], live[i] = 1, i
	}
	cost := func(a, b int) float64 {
		return 2 * sizes[a] * sizes[b] / (sizes[a] + sizes[b]) * squaredDistance(centres.RawRowView(a), centres.RawRowView(b))
	}
	var tree Tree
	var chain []int
	for len(live) > 1 {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if len(chain) == 0 {
			chain = append(chain, live[0])
		}
		tip, previous, least := chain[len(chain)-1], -1, math.Inf(1)
		if len(chain) > 1 {
			previous = chain[len(chain)-2]
			least = cost(tip, previous)
		}
		nearest := previous // It wins ties, or the chain could circle.
		for _, other := range live {
			if c := cost(tip, other); other != tip && c < least {
				nearest, least = other, c
			}
		}
		if nearest != previous {
			chain = append(chain, nearest)
			continue
		}
		chain = chain[:len(chain)-2]
		a, b := min(tip, nearest), max(tip, nearest)
		heights[a] = max(math.Sqrt(least), heights[a], heights[b]) // Rounding must not put a parent below its child.
		tree = append(tree, Merge{a, b, heights[a]})
		floats.Scale(sizes[a]/(sizes[a]+sizes[b]), centres.RawRowView(a))
		floats.AddScaled(centres.RawRowView(a), sizes[b]/(sizes[a]+sizes[b]), centres.RawRowView(b))
		sizes[a] += sizes[b]
		live = slices.DeleteFunc(live, func(slot int) bool { return slot == b })
	}
	slices.SortStableFunc(tree, func(a, b Merge) int { return cmp.Compare(a.Height, b.Height) })
	nodes := make([]int, n)
	for slot := range nodes {
		nodes[slot] = slot
	}
	for i, m := range tree {
		tree[i].Left, tree[i].Right = nodes[m.Left], nodes[m.Right]
		nodes[m.Left] = n + i
	}
	return tree, nil
}

func squaredDistance(a, b []float64) float64 {
	sum := 0.0
	for k, x := range a {
		d := x - b[k]
		sum += d * d
	}
	return sum
}

// Order returns the leaves as a dendrogram shows them, the earlier branch first.
func (t Tree) Order() []int {
	n := len(t) + 1
	order := make([]int, 0, n)
	for stack := []int{2*n - 2}; len(stack) > 0; {
		node := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if node < n {
			order = append(order, node)
		} else {
			stack = append(stack, t[node-n].Right, t[node-n].Left)
		}
	}
	return order
}

// Cut returns each leaf's cluster when the tree is cut into so many, numbered
// from 0 in order of first appearance.
func (t Tree) Cut(clusters int) []int {
	n := len(t) + 1
	roots := make([]int, 2*n-1)
	for node := range roots {
		roots[node] = node
	}
	for i := n - max(clusters, 1) - 1; i >= 0; i-- {
		roots[t[i].Left], roots[t[i].Right] = roots[n+i], roots[n+i]
	}
	return renumber(roots[:n])
}

// NaturalCut returns the number of clusters, from 2 to most, whose next merge
// stands highest above the last. A tree of one leaf, or of equal ones, gives 1.
func (t Tree) NaturalCut(most int) int {
	best, widest := min(len(t)+1, 2), 0.0
	if len(t) == 0 || t[len(t)-1].Height == 0 {
		return 1
	}
	for clusters := 2; clusters <= min(most, len(t)); clusters++ {
		above, below := t[len(t)-clusters+1].Height, t[len(t)-clusters].Height
		if gap := 1 - below/above; gap > widest {
			best, widest = clusters, gap
		}
	}
	return best
}

// renumber numbers labels from 0 in order of first appearance.
func renumber(labels []int) []int {
	numbers := map[int]int{}
	for i, label := range labels {
		if _, ok := numbers[label]; !ok {
			numbers[label] = len(numbers)
		}
		labels[i] = numbers[label]
	}
	return labels
}
