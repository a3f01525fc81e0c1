package analysis

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// driftingBook has topic logits that follow a stationary AR(1) of unit variance.
// From chapter split on, the first three are moved by shift.
func driftingBook(random *rand.Rand, chapters, topics, split int, rho, shift float64) (*mat.Dense, []float64) {
	shares, lengths, logits := mat.NewDense(chapters, topics, nil), make([]float64, chapters), make([]float64, topics)
	for k := range logits {
		logits[k] = random.NormFloat64()
	}
	for c := range chapters {
		row := shares.RawRowView(c)
		for k := range logits {
			logits[k] = rho*logits[k] + math.Sqrt(1-rho*rho)*random.NormFloat64()
			row[k] = math.Exp(logits[k])
			if c >= split && k < 3 {
				row[k] *= math.Exp(shift)
			}
		}
		divide(row, floats.Sum(row))
		lengths[c] = float64(700 + random.IntN(600))
	}
	return shares, lengths
}

func span(from, to int) []int {
	var rows []int
	for ; from < to; from++ {
		rows = append(rows, from)
	}
	return rows
}

func compareAt(t *testing.T, shares *mat.Dense, lengths []float64, split int) GroupTest {
	t.Helper()
	test, err := CompareGroups(t.Context(), shares, lengths, make([]int, len(lengths)), span(0, split), span(split, len(lengths)))
	if err != nil {
		t.Fatal(err)
	}
	return test
}

func TestCompareKnowsItsLimits(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	shares, lengths := driftingBook(random, 120, 20, 80, 0.9, 0)
	if got := compareAt(t, shares, lengths, 80).Correlation; got < 0.7 {
		t.Errorf("a slow drift has correlation %.2f", got)
	}
	shares, lengths = driftingBook(random, 6, 5, 3, 0, 6)
	if test := compareAt(t, shares, lengths, 3); test.LeastP <= 0.05 || test.P < test.LeastP {
		t.Errorf("six chapters give P = %v, least %v", test.P, test.LeastP)
	}
	for _, d := range compareAt(t, shares, lengths, 3).Topics {
		if d.Low != -1 || d.High != 1 {
			t.Errorf("a test that cannot reach 0.05 rules something out: %+v", d)
		}
	}
	lengths[1] = 0
	if _, err := CompareGroups(t.Context(), shares, lengths, make([]int, 6), span(0, 2), span(2, 6)); !errors.Is(err, ErrTooLittleText) {
		t.Errorf("a group of one chapter with words: %v", err)
	}
}

func TestKeywords(t *testing.T) {
	got := Keywords([]int{30, 60, 10}, []int{10, 90, 0}, 5)
	// G² of the table (30, 70; 10, 90), by hand.
	want := 2 * (30*math.Log(1.5) + 10*math.Log(0.5) + 70*math.Log(70.0/80) + 90*math.Log(90.0/80))
	if len(got) != 2 || got[0].ID != 2 || !near(got[1].LogLikelihood, want) || !near(got[1].LogRatio, math.Log2(3)) {
		t.Errorf("got %+v, want words 2 and 0, the latter with G² %v", got, want)
	}
}

func TestTheLeastPOfWholeBooksIsReached(t *testing.T) {
	for _, c := range []struct {
		sizes []int
		want  float64
	}{{[]int{2, 2}, 1.0 / 3}, {[]int{2, 3}, 0.1}, {[]int{3, 3}, 0.1}, {[]int{2, 5}, 1.0 / 21}, {[]int{3, 4}, 1.0 / 35}, {[]int{2, 2, 2}, 1.0 / 15}} {
		s := shelf(rand.New(rand.NewPCG(1, 1)), c.sizes, 0)
		for g, rows := range s.groups {
			for _, row := range rows {
				s.values.Set(row, 0, s.values.At(row, 0)+float64(100*g))
			}
		}
		pairs := s.compare(t)
		if first := pairs[0]; !first.WholeBooks || first.Blocks != len(ownDeal(c.sizes)) || !near(first.LeastP, c.want) || !near(overallP(pairs), c.want) {
			t.Errorf("%v books: P = %v, want %v; %+v", c.sizes, overallP(pairs), c.want, first)
		}
	}
}

func TestABookInTwoGroupsIsNotShuffledWhole(t *testing.T) {
	s := shelf(rand.New(rand.NewPCG(1, 1)), []int{3, 3}, 0)
	last := len(s.groups[0]) - 1
	s.groups = [][]int{s.groups[0][:last], span(last, len(s.lengths))}
	if s.compare(t)[0].WholeBooks {
		t.Error("whole books were shuffled")
	}
}

// Style and word lists give rates and scores, in any unit and of either sign.
func TestCompareTakesAnyMeasure(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	values, lengths := mat.NewDense(80, 5, nil), make([]float64, 80)
	for row := range lengths {
		later, noise := float64(row/40), random.NormFloat64()
		values.SetRow(row, []float64{0.3, 0, 4000 + 100*random.NormFloat64(), noise + 3*later, 1e-6 * (noise + 3*later)})
		lengths[row] = float64(500 + random.IntN(1000))
	}
	got := compareAt(t, values, lengths, 40).Topics
	if got[0].P != 1 || got[1].P != 1 || got[2].P <= level || got[3].P > level || got[4].P != got[3].P {
		t.Errorf("want two constants, chance, and one difference in two units: %+v", got)
	}
	if d := got[3]; d.Low > -3 || d.High < -3 || d.High-d.Low > 2 {
		t.Errorf("a difference of −3 has the interval %+v", d)
	}
}
