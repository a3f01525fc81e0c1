package analysis

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat/distuv"
)

var simulations = flag.Int("simulations", 200, "generated texts for each design of comparison")

// sample is generated chapters in groups.
type sample struct {
	chapters
	groups [][]int
}

// compare also holds every interval to its P.
func (s sample) compare(t *testing.T) []GroupPair {
	t.Helper()
	pairs, err := ComparePairs(t.Context(), s.values, s.lengths, s.books, s.groups)
	if err != nil {
		t.Fatal(err)
	}
	for _, pair := range pairs {
		for _, d := range pair.Topics {
			if excludesZero := d.Low > 0 || d.High < 0; excludesZero != (d.P <= level) || d.A-d.B < d.Low || d.A-d.B > d.High {
				t.Fatalf("the interval is not that of the test: %+v", d)
			}
		}
	}
	return pairs
}

func overallP(pairs []GroupPair) float64 {
	p := 1.0
	for _, pair := range pairs {
		p = min(p, pair.P)
	}
	return p
}

// novel is one drifting book of 20 topics, cut into ranges that end at ends; the last has the shift.
// A part of each chapter's mixture, noise, is its own.
func novel(random *rand.Rand, ends []int, rho, noise, shift float64) sample {
	n, split := ends[len(ends)-1], ends[len(ends)-2]
	values, lengths := driftingBook(random, n, 20, split, rho, shift)
	if noise > 0 {
		own, _ := driftingBook(random, n, 20, split, 0, shift)
		values.Apply(func(row, k int, drift float64) float64 { return (1-noise)*drift + noise*own.At(row, k) }, values)
	}
	s, first := sample{chapters: chapters{values, lengths, make([]int, n)}}, 0
	for _, end := range ends {
		s.groups, first = append(s.groups, span(first, end)), end
	}
	return s
}

// shelf has so many books in each group. Each has a mixture of 10 topics and a length of
// its own; in the last group, three topics move by shift standard deviations of the books.
func shelf(random *rand.Rand, sizes []int, shift float64) sample {
	const each, topics = 8, 10
	groupOf := ownDeal(sizes)
	own, _ := driftingBook(random, len(groupOf), topics, len(groupOf)-sizes[len(sizes)-1], 0, shift)
	s := sample{chapters{values: mat.NewDense(each*len(groupOf), topics, nil)}, make([][]int, len(sizes))}
	for book, g := range groupOf {
		size := math.Exp(0.5 * random.NormFloat64())
		drift, lengths := driftingBook(random, each, topics, 0, 0.5, 0)
		for i, length := range lengths {
			row := book*each + i
			mixture := floats.MulTo(s.values.RawRowView(row), drift.RawRowView(i), own.RawRowView(book))
			divide(mixture, floats.Sum(mixture))
			s.lengths = append(s.lengths, size*length)
			s.books, s.groups[g] = append(s.books, book), append(s.groups[g], row)
		}
	}
	return s
}

// simulate reports how often a design is rejected with no difference, and with a rise and a fall of two standard deviations.
func simulate(t *testing.T, leastPower float64, generate func(random *rand.Rand, shift float64) sample) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	rejected := func(shift float64, texts int) float64 {
		count := 0.0
		for range texts {
			if overallP(generate(random, shift).compare(t)) <= level {
				count++
			}
		}
		return count / float64(texts)
	}
	size, rise, fall := rejected(0, *simulations), rejected(2, *simulations/8), rejected(-2, *simulations/8)
	t.Logf("rejects %.1f%% with no difference, %.0f%% with a rise and %.0f%% with a fall", 100*size, 100*rise, 100*fall)
	// From 2,000 texts on the bound is 7%. Fewer cannot tell that from 5%, and get what chance allows.
	byChance := level + distuv.UnitNormal.Quantile(0.999)*math.Sqrt(level*(1-level)/float64(*simulations))
	if most := max(0.07, byChance); size > most || min(rise, fall) < leastPower {
		t.Errorf("want at most %.1f%%, and at least %.0f%% twice", 100*most, 100*leastPower)
	}
}

func TestRangesOfChaptersKeepTheSizeOfTheTest(t *testing.T) {
	for _, c := range []struct {
		ends              []int
		rho, noise, power float64
	}{
		{[]int{80, 120}, 0.5, 0, 0.75}, {[]int{80, 120}, 0, 0, 0.9}, {[]int{80, 120}, 0.7, 0, 0.35}, {[]int{80, 120}, 0.9, 0.5, 0.35}, {[]int{80, 120}, 0.9, 0, 0},
		{[]int{110, 120}, 0.5, 0, 0}, {[]int{30, 60}, 0.5, 0, 0.35}, {[]int{12, 24}, 0.3, 0, 0.1}, {[]int{20, 40, 60}, 0.5, 0, 0.1},
	} {
		t.Run(fmt.Sprintf("to %v, ρ %v, noise %v", c.ends, c.rho, c.noise), func(t *testing.T) {
			simulate(t, c.power, func(random *rand.Rand, shift float64) sample { return novel(random, c.ends, c.rho, c.noise, shift) })
		})
	}
}

func TestBooksKeepTheSizeOfTheTest(t *testing.T) {
	for _, c := range []struct {
		sizes []int
		power float64
	}{
		{[]int{2, 2}, 0}, {[]int{2, 3}, 0}, {[]int{2, 4}, 0}, {[]int{3, 3}, 0}, {[]int{2, 5}, 0}, {[]int{3, 4}, 0}, {[]int{4, 4}, 0},
		{[]int{2, 10}, 0}, {[]int{5, 5}, 0.15}, {[]int{6, 6}, 0.25}, {[]int{2, 2, 2}, 0}, {[]int{2, 2, 3}, 0},
	} {
		t.Run(fmt.Sprint(c.sizes), func(t *testing.T) {
			simulate(t, c.power, func(random *rand.Rand, shift float64) sample { return shelf(random, c.sizes, shift) })
		})
	}
}
