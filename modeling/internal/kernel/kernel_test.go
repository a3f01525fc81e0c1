package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mathext"
)

// guarded returns n random numbers of many sizes, with NaNs on either side that
// a stray read would spread, and the whole array, to show a stray write.
func guarded(random *rand.Rand, n int) (values, whole []float64) {
	whole = slices.Repeat([]float64{math.NaN()}, n+2*Lanes+1)
	values = whole[Lanes+1:][:n]
	for i := range values {
		values[i] = math.Exp(8 * random.NormFloat64())
	}
	return values, whole
}

func sameBits(a, b []float64) bool {
	return slices.EqualFunc(a, b, func(x, y float64) bool { return math.Float64bits(x) == math.Float64bits(y) })
}

// checkTwins runs a kernel and its twin on copies of one destination.
func checkTwins(t *testing.T, name string, random *rand.Rand, n int, kernel, twin func(dst []float64)) {
	t.Helper()
	dst, got := guarded(random, n)
	want := slices.Clone(got)
	kernel(dst)
	twin(want[Lanes+1:][:n])
	if !sameBits(got, want) {
		t.Errorf("%s of %d: got %v, want %v", name, n, got, want)
	}
}

func TestKernelsGiveTheirTwinsBits(t *testing.T) {
	if !vectorised {
		t.Skip("only the twins run here")
	}
	random := rand.New(rand.NewPCG(1, 1))
	for n := range 120 {
		a, _ := guarded(random, n)
		b, _ := guarded(random, n)
		signed := make([]float64, n)
		for i := range signed {
			signed[i] = 40 * random.NormFloat64()
		}
		check := func(name string, n int, kernel, twin func([]float64)) { checkTwins(t, name, random, n, kernel, twin) }
		check("Add", n, func(d []float64) { Add(d, a) }, func(d []float64) { addPlain(d, a) })
		check("Multiply", n, func(d []float64) { Multiply(d, a, b) }, func(d []float64) { multiplyPlain(d, a, b) })
		check("Divide", n, func(d []float64) { Divide(d, a, b) }, func(d []float64) { dividePlain(d, a, b) })
		check("Rescale", n, func(d []float64) { Rescale(d, a, signed) }, func(d []float64) { rescalePlain(d, a, signed, Floor) })
		check("AddAndScale", n, func(d []float64) { AddAndScale(d, a, 0.1) }, func(d []float64) { addAndScalePlain(d, a, 0.1) })
		check("Positive", n, func(d []float64) { Positive(d, signed) }, func(d []float64) { positivePlain(d, signed) })
		check("Log", n, func(d []float64) { Log(d, a) }, func(d []float64) { logPlain(d, a) })
		check("Exp", n, func(d []float64) { Exp(d, signed, 3) }, func(d []float64) { expPlain(d, signed, 3) })
		check("Digamma", n, func(d []float64) { Digamma(d, a) }, func(d []float64) { digammaPlain(d, a) })

		m := NewMatrix(9, n+1)
		m.data, _ = guarded(random, len(m.data))
		v, _ := guarded(random, m.stride)
		index := make([]int32, random.IntN(30))
		for i := range index {
			index[i] = random.Int32N(9)
		}
		weights, _ := guarded(random, len(index))
		check("Dots", len(index), func(d []float64) { Dots(d, v, m, index) },
			func(d []float64) { dotsPlain(d, v, m.data, m.stride, index) })
		check("AddRows", m.stride, func(d []float64) { addRows(d, m, index, weights, len(index)) },
			func(d []float64) { addRowsPlain(d, weights, m.data, m.stride, index) })
	}
}

func TestSpecialFunctionsAreAccurate(t *testing.T) {
	check := func(name string, x, got, want, tolerance float64) {
		if math.Abs(got-want) > tolerance {
			t.Fatalf("%s(%v) = %v, want %v", name, x, got, want)
		}
	}
	got := make([]float64, 1)
	for power := -68.0; power < 68; power += 0.0137 {
		x := math.Exp(power)
		Exp(got, []float64{power}, 0)
		check("Exp", power, got[0], x, 1e-15*x)
		Log(got, []float64{x})
		check("Log", x, got[0], math.Log(x), 1e-15*math.Abs(power))
		Digamma(got, []float64{x})
		check("Digamma", x, got[0], mathext.Digamma(x), 1e-10*(1+math.Abs(got[0])))
	}
	const eulerGamma = 0.57721566490153286
	Digamma(got, []float64{1})
	check("Digamma", 1, got[0], -eulerGamma, 1e-12)
	Exp(got, []float64{-1e6}, 0)
	check("Exp", -1e6, got[0], Floor, Floor/10)
}
