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

func TestCompareKeepsItsSizeAndHasPower(t *testing.T) {
	books := 1000
	if testing.Short() {
		books = 200
	}
	for _, c := range []struct{ topics, split int }{{20, 80}, {10, 60}} {
		random := rand.New(rand.NewPCG(1, 2))
		var rejected [3]float64
		covered := 0.0
		for range books {
			for i, shift := range []float64{0, 2, -2} {
				shares, lengths := driftingBook(random, 120, c.topics, c.split, 0.5, shift)
				test := compareAt(t, shares, lengths, c.split)
				if test.P <= 0.05 {
					rejected[i] += 1 / float64(books)
				}
				for _, d := range test.Topics {
					if shift == 0 && d.Low <= 0 && 0 <= d.High {
						covered += 1 / float64(books*c.topics)
					}
				}
			}
		}
		t.Logf("%+v: rejected %.3f with no shift, a rise and a fall; intervals cover %.3f", c, rejected, covered)
		if rejected[0] > 0.10 || min(rejected[1], rejected[2]) < 0.80 || covered < 0.92 || covered > 0.98 {
			t.Errorf("%+v: want at most 0.10, at least 0.80 twice, and cover near 0.95", c)
		}
	}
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
	lengths[1] = 0
	if _, err := CompareGroups(t.Context(), shares, lengths, make([]int, 6), span(0, 2), span(2, 6)); !errors.Is(err, ErrTooLittleText) {
		t.Errorf("a group of one chapter with words: %v", err)
	}
}

// Every book has a mixture of its own, which says nothing about its group.
func TestCompareShufflesWholeBooksWhereItCan(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	const shelves, chapters = 100, 30
	rejected := 0
	for range shelves {
		own, _ := driftingBook(random, 10, 8, 0, 0, 0)
		shares, lengths := driftingBook(random, 10*chapters, 8, 0, 0, 0)
		books := make([]int, len(lengths))
		for c := range books {
			books[c] = c / chapters
			floats.Add(shares.RawRowView(c), own.RawRowView(books[c]))
		}
		test, err := CompareGroups(t.Context(), shares, lengths, books, span(0, 5*chapters), span(5*chapters, 10*chapters))
		if err != nil || !test.WholeBooks {
			t.Fatalf("whole books: %v, %v", test.WholeBooks, err)
		}
		if test.P <= 0.05 {
			rejected++
		}
	}
	if rejected > shelves/10 {
		t.Errorf("rejected %d of %d shelves", rejected, shelves)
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
