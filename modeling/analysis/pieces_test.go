package analysis

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat/mds"

	"github.com/wenmai/wenmai/modeling/corpus"
)

// threeActs has 20 chapters about each of topics 0, 1 and 2 in turn, and some of topic 3 throughout.
func threeActs() (shares *mat.Dense, lengths []float64, acts []int) {
	random := rand.New(rand.NewPCG(7, 7))
	shares = mat.NewDense(60, 4, nil)
	for c := range 60 {
		row := shares.RawRowView(c)
		for k := range row {
			row[k] = 0.1 * random.Float64()
		}
		row[c/20]++
		row[3] += 0.3
		divide(row, floats.Sum(row))
		lengths, acts = append(lengths, 100), append(acts, c/20)
	}
	return shares, lengths, acts
}

func TestPoolingWeighsByLength(t *testing.T) {
	shares, lengths := mat.NewDense(3, 2, []float64{1, 0, 0, 1, 0.4, 0.6}), []float64{3, 1, 0}
	if got := Pool(shares, lengths, []int{0, 2, 3, 3}).RawMatrix().Data; !allNear(got, []float64{0.75, 0.25, 0.4, 0.6, 0, 0}) {
		t.Errorf("pooled: %v", got)
	}
	even, middles := Resample(shares, lengths, 2)
	if got := even.RawMatrix().Data; !allNear(got, []float64{1, 0, 0.5, 0.5}) || !slices.Equal(middles, []int{0, 1}) {
		t.Errorf("resampled: %v at %v", got, middles)
	}
	own := 3 / (3 + math.Exp(-0.5))
	if got := Smooth(shares, lengths, 1).RawRowView(0); !allNear(got, []float64{own, 1 - own}) {
		t.Errorf("smoothed: %v", got)
	}
}

func TestChangesFindTheActs(t *testing.T) {
	shares, lengths, _ := threeActs()
	for _, signed := range []bool{false, true} {
		changes := Changes(shares, lengths, signed, 5, 2)
		slices.SortFunc(changes, func(a, b Change) int { return a.Row - b.Row })
		for i, c := range changes {
			if c.Row != 20*(i+1) || c.Falling != i || c.Rising != i+1 {
				t.Errorf("change %d: %+v", i, c)
			}
		}
	}
	if got := Changes(mat.NewDense(4, 1, []float64{1, 1, 1, 1}), lengths[:4], false, 1, 3); got != nil {
		t.Errorf("a constant text changes: %v", got)
	}
}

func TestDistancesByHand(t *testing.T) {
	p, q := []float64{1, 0}, []float64{0, 1}
	if !near(JensenShannon(p, q), 1) || JensenShannon(p, p) != 0 || Cosine(p, []float64{0, 0}) != 0 {
		t.Error("the ends of the ranges are wrong")
	}
	if got := KullbackLeibler(p, q); !near(got, 0.999*math.Log2(1999)) {
		t.Errorf("KL = %v", got)
	}
	got := WordCosines(corpus.New(3, [][]int32{{0, 0, 1}, {1, 2}, {}}), []float64{1, 2, 2}, 0)
	if !allNear(got, []float64{1, 0.5, 0}) {
		t.Errorf("cosines in word space: %v", got)
	}
}

func TestClustersAndCommunitiesFindTheActs(t *testing.T) {
	shares, _, acts := threeActs()
	points := Embed(shares, false)
	tree, err := Cluster(t.Context(), points)
	if err != nil || tree.NaturalCut(8) != 3 || !slices.Equal(tree.Cut(3), acts) {
		t.Fatalf("%d clusters %v, %v", tree.NaturalCut(8), tree.Cut(3), err)
	}
	var shown []int
	for _, leaf := range tree.Order() {
		shown = append(shown, acts[leaf])
	}
	if len(shown) != 60 || len(slices.Compact(shown)) != 3 {
		t.Errorf("the leaf order splits an act: %v", tree.Order())
	}
	graph, _ := Neighbours(t.Context(), points)
	actOf := map[int]int{}
	for c, community := range graph.Communities(1) {
		if act, ok := actOf[community]; ok && act != acts[c] {
			t.Errorf("community %d spans acts", community)
		}
		actOf[community] = acts[c]
	}
	if len(actOf) > 9 {
		t.Errorf("%d communities", len(actOf))
	}
	given := slices.Repeat([]int{-1}, 60)
	given[3], given[25] = 0, 1
	spread, _ := graph.Spread(t.Context(), given)
	for c, tag := range spread {
		if want := []int{0, 1, -1}[acts[c]]; tag.Index != want || want >= 0 && tag.Score < 0.9 {
			t.Errorf("chapter %d got %+v, want tag %d", c, tag, want)
		}
	}
}

func TestWardByHand(t *testing.T) {
	tree, _ := Cluster(t.Context(), mat.NewDense(4, 1, []float64{0, 10, 2, 11}))
	want := Tree{{1, 3, 1}, {0, 2, 2}, {5, 4, 9.5 * math.Sqrt2}}
	if !slices.EqualFunc(tree, want, func(a, b Merge) bool { return a.Left == b.Left && a.Right == b.Right && near(a.Height, b.Height) }) {
		t.Errorf("got %v, want %v", tree, want)
	}
	for n := 1; n < 5; n++ {
		if tree, _ := Cluster(t.Context(), mat.NewDense(n, 2, nil)); len(tree.Order()) != n || tree.NaturalCut(5) != 1 || len(tree.Cut(9)) != n {
			t.Errorf("%d equal points: %v", n, tree)
		}
	}
}

func TestMapPointsIsClassicalScaling(t *testing.T) {
	shares, _, _ := threeActs()
	points := Embed(shares, false)
	distances := mat.NewSymDense(60, nil)
	for i := range 60 {
		for j := range i {
			distances.SetSym(i, j, floats.Distance(points.RawRowView(i), points.RawRowView(j), 2))
		}
	}
	var scaled mat.Dense
	axes, spreads := mds.TorgersonScaling(&scaled, make([]float64, 60), distances)
	want, got := newMap(60, spreads[:axes], scaled.At), MapPoints(points)
	if !allNear(got.X, want.X) || !allNear(got.Y, want.Y) || !near(got.Kept, want.Kept) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestMapTopicsKeepsLikeTopicsTogether(t *testing.T) {
	topics := Profiles(twoTopics())
	m := MapTopics([]Profile{topics[0], topics[1], topics[0]})
	if !near(m.X[0], m.X[2]) || near(m.X[0], m.X[1]) {
		t.Errorf("got %+v", m)
	}
	if one := MapTopics(topics[:1]); !allNear(one.X, []float64{0}) {
		t.Errorf("one topic: %+v", one)
	}
}

func TestConcentrations(t *testing.T) {
	shares, lengths, _ := threeActs()
	got := Concentrations(Pool(shares, lengths, []int{0, 20, 40, 60}), []float64{1, 1, 1}, false)
	if got[1].Piece != 1 || got[1].Part < 0.85 || got[1].Focus < 0.3 || got[3].Focus > 0.01 {
		t.Errorf("got %+v", got)
	}
}
