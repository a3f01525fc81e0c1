package analysis

import (
	"context"
	"errors"
	"iter"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/combin"
	"gonum.org/v1/gonum/stat/distuv"
)

// mostArrangements are tried; where there are more, so many are drawn at random.
const mostArrangements = 5000

// ErrTooLittleText says that a group has fewer than two chapters with words.
var ErrTooLittleText = errors.New("each group needs at least two chapters with words in them")

// Difference is one topic in two groups of chapters.
type Difference struct {
	// A and B are its means, weighted by length.
	A, B float64
	// Low and High bound A−B with 95% confidence, for this topic taken alone.
	Low, High float64
	// Effect is A−B in standard deviations of the chapters within their groups.
	Effect float64
	// P is corrected for the number of topics.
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
	// Correlation is that of neighbouring chapters. Above about 0.7 the test
	// finds differences too often, unless it shuffled whole books.
	Correlation float64
}

// CompareGroups tests rows a against rows b, both ascending; books gives each
// row's book. Neighbouring chapters are alike, so it shuffles blocks of them
// between the groups, and holds each topic's standardised difference against the
// largest of every shuffle (max-T; Westfall and Young 1993). It tests square
// roots: shares are so skewed that a few peaks would hide a topic's fading.
func CompareGroups(ctx context.Context, topics *mat.Dense, lengths []float64, books, a, b []int) (GroupTest, error) {
	empty := func(row int) bool { return lengths[row] == 0 }
	a, b = slices.DeleteFunc(slices.Clone(a), empty), slices.DeleteFunc(slices.Clone(b), empty)
	if min(len(a), len(b)) < 2 {
		return GroupTest{}, ErrTooLittleText
	}
	test := GroupTest{Correlation: lagOne(topics, lengths, slices.Concat(runs(a, books), runs(b, books)))}
	inA, inB, wholeBooks := chooseBlocks(a, b, books, test.Correlation)
	roots := mat.DenseCopyOf(topics)
	signedRoots(roots.RawMatrix().Data)
	var blocks, rootBlocks []block
	for _, rows := range slices.Concat(inA, inB) {
		blocks = append(blocks, meanOf(topics, lengths, rows))
		rootBlocks = append(rootBlocks, meanOf(roots, lengths, rows))
	}
	test.Blocks, test.WholeBooks = len(blocks), wholeBooks
	test.LeastP = 1 / min(arrangements(len(inA), len(inB)), mostArrangements)
	if len(inA) == len(inB) && test.LeastP > 1.0/mostArrangements {
		test.LeastP *= 2 // Swapping the groups changes nothing.
	}
	p, err := maxT(ctx, rootBlocks, len(inA))
	if err != nil {
		return GroupTest{}, err
	}
	test.P = floats.Min(p)
	meanA, meanB := meanOf(topics, lengths, a).topics, meanOf(topics, lengths, b).topics
	for k := range p {
		d := Difference{A: meanA[k], B: meanB[k], P: p[k]}
		varianceA, varianceB := chapterVariance(topics, a, k), chapterVariance(topics, b, k)
		within := (varianceA*float64(len(a)-1) + varianceB*float64(len(b)-1)) / float64(len(a)+len(b)-2)
		if within > 0 {
			d.Effect = (d.A - d.B) / math.Sqrt(within)
		}
		margin := margin95(
			meanError(blocks[:len(inA)], k, d.A, within/float64(len(a)), len(a), test.Correlation),
			meanError(blocks[len(inA):], k, d.B, within/float64(len(b)), len(b), test.Correlation))
		d.Low, d.High = d.A-d.B-margin, d.A-d.B+margin
		test.Topics = append(test.Topics, d)
	}
	return test, nil
}

// maxT returns each topic's corrected p-value, where the first inA blocks are group A.
func maxT(ctx context.Context, blocks []block, inA int) ([]float64, error) {
	k := len(blocks[0].topics)
	// With each topic centred and standardised over the blocks, the difference
	// between the groups follows from group A's weighted sum alone.
	standard, column, lengths := mat.NewDense(len(blocks), k, nil), make([]float64, len(blocks)), make([]float64, len(blocks))
	for t := range k {
		for i, b := range blocks {
			column[i], lengths[i] = b.topics[t], b.length
		}
		if mean, sd := stat.PopMeanStdDev(column, lengths); sd > 1e-12 {
			for i, value := range column {
				standard.Set(i, t, lengths[i]*(value-mean)/sd)
			}
		}
	}
	total := floats.Sum(lengths)
	statistics := func(chosen []int, into []float64) []float64 {
		clear(into)
		length := 0.0
		for _, i := range chosen {
			floats.Add(into, standard.RawRowView(i))
			length += lengths[i]
		}
		divide(into, math.Sqrt(length*(total-length)))
		return into
	}
	var observed []float64
	p, shuffled, tried := make([]float64, k), make([]float64, k), 0.0
	for chosen := range deals(len(blocks), inA) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if observed == nil {
			observed = statistics(chosen, make([]float64, k))
		}
		largest := floats.Norm(statistics(chosen, shuffled), math.Inf(1))
		for t, seen := range observed {
			if largest >= math.Abs(seen)-1e-9 {
				p[t]++
			}
		}
		tried++
	}
	for t := range p {
		p[t] /= tried
	}
	return p, nil
}

// deals yields the ways to choose k of n blocks, the first k first: all of
// them, or a fixed random sample where they are too many.
func deals(n, k int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		if arrangements(k, n-k) <= mostArrangements {
			chosen := make([]int, k)
			for all := combin.NewCombinationGenerator(n, k); all.Next(); {
				if !yield(all.Combination(chosen)) {
					return
				}
			}
			return
		}
		random, order := rand.New(rand.NewPCG(1, 0)), make([]int, n)
		for i := range order {
			order[i] = i
		}
		for range mostArrangements {
			if !yield(order[:k]) {
				return
			}
			random.Shuffle(n, func(i, j int) { order[i], order[j] = order[j], order[i] })
		}
	}
}

func chapterVariance(topics *mat.Dense, rows []int, k int) float64 {
	values := make([]float64, len(rows))
	for i, row := range rows {
		values[i] = topics.At(row, k)
	}
	return stat.Variance(values, nil)
}

// uncertainty is the variance of a group's mean, and its degrees of freedom.
type uncertainty struct{ variance, freedom float64 }

// meanError measures a group's uncertainty from the scatter of its blocks. One
// block has no scatter, so then the variance for independent chapters is widened
// by (1+ρ)/(1−ρ), as for a first-order autoregression.
func meanError(blocks []block, k int, mean, independent float64, chapters int, correlation float64) uncertainty {
	if len(blocks) == 1 {
		rho := max(0, min(correlation, 0.9))
		return uncertainty{independent * (1 + rho) / (1 - rho), float64(chapters - 1)}
	}
	var squares, length float64
	for _, b := range blocks {
		squares += b.length * b.length * (b.topics[k] - mean) * (b.topics[k] - mean)
		length += b.length
	}
	n := float64(len(blocks))
	return uncertainty{squares / (length * length) * n / (n - 1), n - 1}
}

// margin95 is half the width of Welch's interval.
func margin95(a, b uncertainty) float64 {
	variance := a.variance + b.variance
	if variance < 1e-30 {
		return 0
	}
	freedom := variance * variance / (a.variance*a.variance/a.freedom + b.variance*b.variance/b.freedom)
	return distuv.StudentsT{Sigma: 1, Nu: freedom}.Quantile(0.975) * math.Sqrt(variance)
}
