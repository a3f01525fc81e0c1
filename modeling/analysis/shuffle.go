package analysis

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
)

// shuffler deals blocks between groups, and measures the groups' differences.
//
// Its statistic is t = (√A − √B) / s for the groups' means A and B, where s comes
// from the scatter of the blocks' roots within their groups. Shares and rates are so
// skewed that, without roots, a few peaks would hide a topic's fading. As
// A − B = (√A − √B)(√A + √B), the same t is A − B over s(√A + √B), which gives an
// interval for the plain difference. A measure with negative values is taken as it is.
type shuffler struct {
	sizes   []int
	lengths []float64
	// precisions are one over the blocks' variances, up to a factor. A longer block of
	// chapters is surer, but books differ by what they are about, however long they are.
	precisions []float64
	// means has a row for each block, and scores their roots, less the mean root.
	means, scores *mat.Dense
	rooted        []bool
	// squares is each measure's whole sum of squared scores.
	squares []float64
}

func newShuffler(c chapters, d design) *shuffler {
	blocks, measures := len(d.blocks), c.measures()
	s := &shuffler{sizes: d.sizes, means: mat.NewDense(blocks, measures, nil), scores: mat.NewDense(blocks, measures, nil)}
	for i, rows := range d.blocks {
		mean, length := c.meanOf(rows)
		s.means.SetRow(i, mean)
		s.lengths = append(s.lengths, length)
	}
	s.precisions = s.lengths
	if d.wholeBooks {
		s.precisions = slices.Repeat([]float64{1}, blocks)
	}
	rows := slices.Concat(d.blocks...)
	for k := range measures {
		rooted := slices.Min(c.column(rows, k)) >= 0
		scores := mat.Col(nil, k, s.means)
		if rooted {
			signedRoots(scores)
		}
		floats.AddConst(-stat.Mean(scores, s.precisions), scores)
		s.scores.SetCol(k, scores)
		floats.Mul(scores, scores)
		s.rooted, s.squares = append(s.rooted, rooted), append(s.squares, floats.Dot(scores, s.precisions))
	}
	return s
}

// dealt is the groups that one deal makes.
type dealt struct {
	// means, halves and scoreSums have a row for each group. Two groups' halves add up
	// to what turns a difference of scores into one of means.
	means, halves, scoreSums *mat.Dense
	// variances are those of the groups' means, and scatter is each measure's within them, up to one factor.
	lengths, precisions, variances, scatter []float64
}

func (s *shuffler) newDealt() *dealt {
	groups, measures := len(s.sizes), len(s.squares)
	return &dealt{
		means: mat.NewDense(groups, measures, nil), halves: mat.NewDense(groups, measures, nil), scoreSums: mat.NewDense(groups, measures, nil),
		lengths: make([]float64, groups), precisions: make([]float64, groups), variances: make([]float64, groups), scatter: make([]float64, measures),
	}
}

// observed returns the groups as they really are.
func (s *shuffler) observed() *dealt {
	d := s.newDealt()
	s.deal(ownDeal(s.sizes), d)
	return d
}

func (s *shuffler) deal(groupOf []int, d *dealt) {
	d.means.Zero()
	d.scoreSums.Zero()
	clear(d.lengths)
	clear(d.precisions)
	clear(d.variances)
	for i, g := range groupOf {
		floats.AddScaled(d.means.RawRowView(g), s.lengths[i], s.means.RawRowView(i))
		floats.AddScaled(d.scoreSums.RawRowView(g), s.precisions[i], s.scores.RawRowView(i))
		d.lengths[g] += s.lengths[i]
		d.precisions[g] += s.precisions[i]
		d.variances[g] += s.lengths[i] * s.lengths[i] / s.precisions[i]
	}
	copy(d.scatter, s.squares)
	for g, length := range d.lengths {
		d.variances[g] /= length * length
		means, halves := d.means.RawRowView(g), d.halves.RawRowView(g)
		for k, sum := range d.scoreSums.RawRowView(g) {
			means[k] /= length
			d.scatter[k] -= sum * sum / d.precisions[g]
			halves[k] = 0.5
			if s.rooted[k] {
				halves[k] = math.Sqrt(means[k])
			}
		}
	}
	for k, within := range d.scatter {
		// Groups with no scatter at all must still rank above the rest, and a constant measure below.
		d.scatter[k] = math.Sqrt(max(within, 1e-6*s.squares[k]))
	}
}

// standardError is that of the difference in measure k between groups a and b, up to
// a factor that all deals share. The least one keeps rounding from passing for a difference.
func (d *dealt) standardError(a, b, k int) float64 {
	least := 1e-9*(math.Abs(d.means.At(a, k))+math.Abs(d.means.At(b, k))) + 1e-300
	return max(least, d.scatter[k]*math.Sqrt(d.variances[a]+d.variances[b])*(d.halves.At(a, k)+d.halves.At(b, k)))
}

// largest is the largest statistic of any pair of groups and any measure.
func (d *dealt) largest() float64 {
	// Where nothing varies there is nothing to exceed, and yet no difference.
	largest := 1e-3
	for a := range d.lengths {
		for b := range a {
			meansA, meansB := d.means.RawRowView(a), d.means.RawRowView(b)
			for k := range d.scatter {
				largest = max(largest, math.Abs(meansA[k]-meansB[k])/d.standardError(a, b, k))
			}
		}
	}
	return largest
}

// largestOfDeals returns every deal's largest statistic, in ascending order.
func (s *shuffler) largestOfDeals(ctx context.Context) ([]float64, error) {
	var largest []float64
	d := s.newDealt()
	for groupOf := range deals(s.sizes) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		s.deal(groupOf, d)
		largest = append(largest, d.largest())
	}
	slices.Sort(largest)
	return largest, nil
}
