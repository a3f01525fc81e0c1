package analysis

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// Graph lists each node's neighbours, scored by their similarity.
type Graph [][]Scored

// Neighbours links each row of points, as Embed makes them, with the √n rows
// most like it (at most 15), both ways. A link weighs their cosine times
// the Jaccard overlap of their neighbourhoods: in a novel all chapters are
// somewhat alike, and by cosine alone one label would flood them all.
func Neighbours(ctx context.Context, points *mat.Dense) (Graph, error) {
	n, _ := points.Dims()
	links := min(int(math.Sqrt(float64(n))), 15)
	nearest := make(Graph, n)
	for i := range nearest {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		nearest[i] = append(Best(n, links, func(j int) float64 {
			if j == i {
				return math.NaN()
			}
			return ifPositive(floats.Dot(points.RawRowView(i), points.RawRowView(j)))
		}), Scored{Index: i})
	}
	graph := make(Graph, n)
	for i, own := range nearest {
		for _, near := range own {
			if near.Index == i || graph.linked(i, near.Index) {
				continue
			}
			shared := 0
			for _, theirs := range nearest[near.Index] {
				if nearest.linked(i, theirs.Index) {
					shared++
				}
			}
			overlap := float64(shared) / float64(len(own)+len(nearest[near.Index])-shared)
			weight := near.Score * overlap
			graph[i] = append(graph[i], Scored{near.Index, weight})
			graph[near.Index] = append(graph[near.Index], Scored{i, weight})
		}
	}
	return graph, nil
}

func (g Graph) linked(from, to int) bool {
	return slices.ContainsFunc(g[from], func(s Scored) bool { return s.Index == to })
}

// Communities returns each node's community by label propagation (Raghavan,
// Albert and Kumara 2007): in a seeded order, every node takes the label that
// weighs most among its neighbours, until none changes.
func (g Graph) Communities(seed uint64) []int {
	labels, votes := make([]int, len(g)), make([]float64, len(g))
	for i := range labels {
		labels[i] = i
	}
	order := rand.New(rand.NewPCG(seed, 0)).Perm(len(g))
	// Each change adds to the weight inside communities, so this ends.
	for changed := true; changed; {
		changed = false
		for _, i := range order {
			for _, near := range g[i] {
				votes[labels[near.Index]] += near.Score
			}
			for _, near := range g[i] {
				if label := labels[near.Index]; votes[label] > votes[labels[i]]+1e-12 {
					labels[i], changed = label, true
				}
			}
			for _, near := range g[i] {
				votes[labels[near.Index]] = 0
			}
		}
	}
	return renumber(labels)
}

// Spread carries labels from the nodes that have one (0 and up; −1 for none) to
// the rest (Zhou and others 2004). Each label starts with the same weight, however
// many nodes bear it. It returns each node's label and that label's part of the
// weight that reached it; a node that no label reaches gets −1.
func (g Graph) Spread(ctx context.Context, given []int) ([]Scored, error) {
	const rounds, passedOn = 60, 0.9
	labels := max(slices.Max(given), 0) + 1
	bearers, degrees := make([]float64, labels), make([]float64, len(g))
	for i, label := range given {
		if label >= 0 {
			bearers[label]++
		}
		for _, near := range g[i] {
			degrees[i] += near.Score
		}
	}
	weights, next := mat.NewDense(len(g), labels, nil), mat.NewDense(len(g), labels, nil)
	for range rounds {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		next.Zero()
		for i, label := range given {
			row := next.RawRowView(i)
			for _, near := range g[i] {
				floats.AddScaled(row, passedOn*near.Score/math.Sqrt(degrees[i]*degrees[near.Index]), weights.RawRowView(near.Index))
			}
			if label >= 0 {
				row[label] += 1 / bearers[label]
			}
		}
		weights, next = next, weights
	}
	spread := make([]Scored, len(g))
	for i, label := range given {
		row := weights.RawRowView(i)
		switch total := floats.Sum(row); {
		case label >= 0:
			spread[i] = Scored{label, 1}
		case total > 0:
			spread[i] = Scored{floats.MaxIdx(row), floats.Max(row) / total}
		default:
			spread[i] = Scored{Index: -1}
		}
	}
	return spread, nil
}
