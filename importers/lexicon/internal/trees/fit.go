package trees

import (
	"math"
	"math/rand/v2"
)

// Levels bounds a feature's values.
const Levels = 64

// Example is a labelled row of features.
type Example struct {
	// Book and Word say whose row it is. Fit never looks at them.
	Book, Word string
	Row        []uint8
	Label      Label
	Weight     float64
}

// Settings size a model.
type Settings struct {
	Trees, Depth int
	// Rate is the part of each tree's step that is taken.
	Rate float64
}

// Sizes are those of Wenmai's models, by their names.
var Sizes = map[string]Settings{
	"screen":  {Trees: 40, Depth: 5, Rate: 0.35},
	"chinese": {Trees: 400, Depth: 5, Rate: 0.08},
	"english": {Trees: 250, Depth: 4, Rate: 0.08},
}

const (
	// Each tree sees these parts of the features and of the examples, so that none is leant on alone.
	featureShare, exampleShare = 0.3, 0.5
	// shrinkage is the L2 penalty on a node's odds.
	shrinkage = 10.0
	// leastGain is the fall in loss that is worth a branch.
	leastGain = 1.0
	// longestStep bounds a Newton step, in log odds, where the curvature is slight.
	longestStep = 3.0
)

// slope holds the weighted gradient and curvature of the loss for each of the odds.
type slope struct{ gradient, curvature [2]float64 }

func (s *slope) add(t *slope) {
	s.gradient[0] += t.gradient[0]
	s.gradient[1] += t.gradient[1]
	s.curvature[0] += t.curvature[0]
	s.curvature[1] += t.curvature[1]
}

func (s slope) minus(t slope) slope {
	for k := range 2 {
		s.gradient[k] -= t.gradient[k]
		s.curvature[k] -= t.curvature[k]
	}
	return s
}

// gain is twice the fall in loss from one Newton step (Chen and Guestrin 2016, eq. 6).
func (s slope) gain() (sum float64) {
	for k := range 2 {
		sum += s.gradient[k] * s.gradient[k] / (s.curvature[k] + shrinkage)
	}
	return sum
}

type fitter struct {
	Settings
	model    *Model
	examples []Example
	odds     []Odds
	slopes   []slope
	// offered are the features that the present tree may ask for.
	offered []int
}

// Fit minimises the examples' weighted cross-entropy. The same examples give the same model.
func Fit(features []string, examples []Example, settings Settings) *Model {
	f := fitter{Settings: settings, model: &Model{features: features}, examples: examples}
	f.odds, f.slopes = make([]Odds, len(examples)), make([]slope, len(examples))
	random := rand.New(rand.NewPCG(1, 1))
	for range settings.Trees {
		var rows []int32
		for i, e := range examples {
			if random.Float64() < exampleShare {
				rows, f.slopes[i] = append(rows, int32(i)), slopeOf(e, f.odds[i].Chances())
			}
		}
		f.offered = random.Perm(len(features))[:int(math.Ceil(featureShare*float64(len(features))))]
		root := int32(len(f.model.nodes))
		f.model.roots = append(f.model.roots, root)
		f.grow(rows, settings.Depth)
		for i, e := range examples {
			f.odds[i] = f.model.added(f.odds[i], root, e.Row)
		}
	}
	return f.model
}

func slopeOf(e Example, chances Chances) (s slope) {
	for k, label := range [...]Label{Person, Place} {
		p := chances[label]
		s.gradient[k], s.curvature[k] = e.Weight*p, e.Weight*p*(1-p)
		if e.Label == label {
			s.gradient[k] -= e.Weight
		}
	}
	return s
}

// grow appends the tree for some rows.
func (f *fitter) grow(rows []int32, depth int) {
	var total slope
	for _, i := range rows {
		total.add(&f.slopes[i])
	}
	var n node
	for k := range n.odds {
		step := max(-longestStep, min(longestStep, -total.gradient[k]/(total.curvature[k]+shrinkage)))
		n.odds[k] = float32(math.Round(f.Rate*step*resolution) / resolution)
	}
	splits := false
	if depth > 0 {
		n.feature, n.threshold, splits = f.bestSplit(rows, total)
	}
	at := len(f.model.nodes)
	f.model.nodes = append(f.model.nodes, n)
	if !splits {
		return
	}
	var lower, upper []int32
	for _, i := range rows {
		if f.examples[i].Row[n.feature] > n.threshold {
			upper = append(upper, i)
		} else {
			lower = append(lower, i)
		}
	}
	f.grow(lower, depth-1)
	f.model.nodes[at].upper = int32(len(f.model.nodes))
	f.grow(upper, depth-1)
}

func (f *fitter) bestSplit(rows []int32, total slope) (feature, threshold uint8, found bool) {
	histograms := make([][Levels]slope, len(f.offered))
	for _, i := range rows {
		row, s := f.examples[i].Row, &f.slopes[i]
		for h, column := range f.offered {
			histograms[h][row[column]].add(s)
		}
	}
	best := total.gain() + leastGain
	for h, column := range f.offered {
		var lower slope
		for level := range Levels - 1 {
			lower.add(&histograms[h][level])
			if gain := lower.gain() + total.minus(lower).gain(); gain > best {
				best, feature, threshold, found = gain, uint8(column), uint8(level), true
			}
		}
	}
	return feature, threshold, found
}
