package assign

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat/combin"
)

func TestAssignAgreesWithTryingEveryPairing(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 200 {
		rows := 1 + random.IntN(5)
		columns := rows + random.IntN(2)
		costs := mat.NewDense(rows, columns, nil)
		costs.Apply(func(int, int, float64) float64 { return float64(random.IntN(9) - 4) }, costs)
		total := func(partners []int) (sum float64) {
			for i, j := range partners {
				sum += costs.At(i, j)
			}
			return sum
		}
		least := math.Inf(1)
		for _, partners := range combin.Permutations(columns, rows) {
			least = min(least, total(partners))
		}
		got := Cheapest(rows, columns, costs.At)
		if total(got) != least || len(slices.Compact(slices.Sorted(slices.Values(got)))) != rows {
			t.Fatalf("%v costs %v, not %v", got, total(got), least)
		}
	}
}
