package analysis

import (
	"context"
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
)

// ErrTooLittleText says that a group has fewer than two chapters with words.
var ErrTooLittleText = errors.New("each group needs at least two chapters with words in them")

// Difference is one topic, or other measure, in two groups of chapters.
type Difference struct {
	// A and B are its means, weighted by length.
	A, B float64
	// Low and High bound A−B, with 95% confidence for all the differences at once.
	// They exclude zero exactly where P is at most 0.05. Where no P could be, they
	// span every possible difference, which for shares is −1 to 1.
	Low, High float64
	// Effect is A−B in standard deviations of the chapters within their groups.
	Effect float64
	// P is corrected for the number of topics, and of pairs of groups.
	P float64
}

// GroupTest says whether two groups of chapters differ in their topics.
type GroupTest struct {
	// P is for any difference at all: the least of the topics' P.
	P      float64
	Topics []Difference
	// Blocks were shuffled; WholeBooks says that each was a book.
	Blocks     int
	WholeBooks bool
	// LeastP is the smallest P that so few blocks could give.
	LeastP float64
	// Correlation is that of neighbouring chapters. The test allows for it, but
	// above about 0.7 at the cost of much power, unless it shuffled whole books.
	Correlation float64
}

// GroupPair is two of several groups, by their indices, and how they differ.
type GroupPair struct {
	A, B int
	GroupTest
}

// CompareGroups tests rows a against rows b, as ComparePairs does.
func CompareGroups(ctx context.Context, topics *mat.Dense, lengths []float64, books, a, b []int) (GroupTest, error) {
	pairs, err := ComparePairs(ctx, topics, lengths, books, [][]int{a, b})
	if err != nil {
		return GroupTest{}, err
	}
	return pairs[0].GroupTest, nil
}

// ComparePairs tests every pair of two or more groups in every column of values,
// as one family. A row is a chapter, in the order of the text, and a column any
// measure of it: a topic's share, a rate, a mean length. A group lists rows in
// ascending order, books gives each row's book, and rows of length zero are passed
// over. The pairs come in the order (0,1), (0,2), …, (1,2), …; the least of their
// P is the P of any difference at all.
//
// Where every group has two or more books of its own, whole books are shuffled
// between the groups. Otherwise blocks of neighbouring chapters are, which shows
// only that these very chapters differ. Each difference, in standard errors, is
// held against the largest of every shuffle (max-T; Westfall and Young 1993).
func ComparePairs(ctx context.Context, values *mat.Dense, lengths []float64, books []int, groups [][]int) ([]GroupPair, error) {
	c := chapters{values, lengths, books}
	groups = slices.Clone(groups)
	for g := range groups {
		groups[g] = slices.DeleteFunc(slices.Clone(groups[g]), func(row int) bool { return lengths[row] == 0 })
	}
	if len(groups) < 2 || slices.ContainsFunc(groups, func(rows []int) bool { return len(rows) < 2 }) {
		return nil, ErrTooLittleText
	}
	d := c.design(groups)
	shuffler := newShuffler(c, d)
	largest, err := shuffler.largestOfDeals(ctx)
	if err != nil {
		return nil, err
	}
	shared := GroupTest{P: 1, Blocks: len(d.blocks), WholeBooks: d.wholeBooks, LeastP: leastP(d.sizes), Correlation: d.correlation}
	seen := shuffler.observed()
	spreads, ranges := c.spreads(groups), c.ranges(groups)
	var pairs []GroupPair
	for a := range groups {
		for b := a + 1; b < len(groups); b++ {
			pair := GroupPair{a, b, shared}
			for k, spread := range spreads {
				difference := Difference{A: seen.means.At(a, k), B: seen.means.At(b, k)}
				if spread > 0 {
					difference.Effect = (difference.A - difference.B) / spread
				}
				difference.test(seen.standardError(a, b, k)*d.allowance(a, b, k), largest)
				difference.limit(shared.LeastP, ranges[k])
				pair.P = min(pair.P, difference.P)
				pair.Topics = append(pair.Topics, difference)
			}
			pairs = append(pairs, pair)
		}
	}
	return pairs, nil
}

// level is the size of the test that the intervals belong to.
const level = 0.05

// test reads both the P and the interval from the largest statistics of the deals, which ascend.
func (d *Difference) test(standardError float64, largest []float64) {
	// A deal that ties with the text's own counts against it, whatever the rounding.
	const slack = 1 + 1e-7
	size, deals := math.Abs(d.A-d.B), len(largest)
	margin := func(statistic float64) float64 { return statistic * standardError * slack }
	below, _ := slices.BinarySearchFunc(largest, size, func(statistic, size float64) int {
		if margin(statistic) < size {
			return -1
		}
		return 1
	})
	d.P = float64(deals-below) / float64(deals)
	critical := margin(largest[deals-1-int(level*float64(deals)+1e-9)])
	d.Low, d.High = d.A-d.B-critical, d.A-d.B+critical
}

// limit keeps P to what the blocks can give, and the interval to the most that groups can differ by.
func (d *Difference) limit(leastP, most float64) {
	d.P, d.Low, d.High = max(d.P, leastP), max(d.Low, -most), min(d.High, most)
	if leastP > level {
		d.Low, d.High = -most, most
	}
}

// chapters are the rows that are compared.
type chapters struct {
	values  *mat.Dense
	lengths []float64
	books   []int
}

func (c chapters) measures() int { return c.values.RawMatrix().Cols }

func (c chapters) column(rows []int, k int) []float64 {
	values := make([]float64, len(rows))
	for i, row := range rows {
		values[i] = c.values.At(row, k)
	}
	return values
}

// spreads returns each measure's standard deviation over the chapters, within their groups.
func (c chapters) spreads(groups [][]int) []float64 {
	spreads := make([]float64, c.measures())
	for k := range spreads {
		var squares, freedom float64
		for _, rows := range groups {
			squares += stat.Variance(c.column(rows, k), nil) * float64(len(rows)-1)
			freedom += float64(len(rows) - 1)
		}
		spreads[k] = math.Sqrt(squares / freedom)
	}
	return spreads
}

// ranges returns the most that two groups could differ by: a measure's range, and at least a share's.
func (c chapters) ranges(groups [][]int) []float64 {
	ranges, rows := make([]float64, c.measures()), slices.Concat(groups...)
	for k := range ranges {
		column := c.column(rows, k)
		ranges[k] = max(1, slices.Max(column)-slices.Min(column))
	}
	return ranges
}
