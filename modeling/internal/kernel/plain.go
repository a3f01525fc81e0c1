package kernel

import (
	"math"

	"github.com/wenmai/wenmai/modeling/internal/kernel/series"
)

// These are the twins of the assembly. They round where it rounds: a product is
// converted before it is added, or the compiler would fuse the two on arm64.

// Dot returns Σ a[i]·b[i], summed in four lanes as a register would.
func Dot(a, b []float64) float64 {
	var s0, s1, s2, s3 float64
	b = b[:len(a)]
	for ; len(a) >= Lanes && len(b) >= Lanes; a, b = a[Lanes:], b[Lanes:] {
		s0 += float64(a[0] * b[0])
		s1 += float64(a[1] * b[1])
		s2 += float64(a[2] * b[2])
		s3 += float64(a[3] * b[3])
	}
	for i, value := range a {
		s0 += float64(value * b[i])
	}
	return (s0 + s1) + (s2 + s3)
}

func dotsPlain(out, v, data []float64, stride int, index []int32) {
	for i, r := range index {
		out[i] = Dot(v, data[int(r)*stride:])
	}
}

func addRowsPlain(dst, weights, data []float64, stride int, index []int32) {
	for k := 0; k < len(dst); k += Lanes {
		sum := (*[Lanes]float64)(dst[k:])
		s0, s1, s2, s3 := sum[0], sum[1], sum[2], sum[3]
		for i, r := range index {
			weight, row := weights[i], (*[Lanes]float64)(data[int(r)*stride+k:])
			s0 += float64(weight * row[0])
			s1 += float64(weight * row[1])
			s2 += float64(weight * row[2])
			s3 += float64(weight * row[3])
		}
		sum[0], sum[1], sum[2], sum[3] = s0, s1, s2, s3
	}
}

func addPlain(dst, a []float64) {
	for i, value := range a[:len(dst)] {
		dst[i] += value
	}
}

func multiplyPlain(dst, a, b []float64) {
	for i := range dst {
		dst[i] = a[i] * b[i]
	}
}

func dividePlain(dst, a, b []float64) {
	for i := range dst {
		dst[i] = a[i] / b[i]
	}
}

func rescalePlain(dst, a, b []float64, floor float64) {
	for i := range dst {
		dst[i] = larger(dst[i]*a[i]*b[i], floor)
	}
}

func addAndScalePlain(dst, scale []float64, extra float64) {
	for i := range dst {
		dst[i] = (dst[i] + extra) * scale[i]
	}
}

func positivePlain(dst, x []float64) {
	for i := range dst {
		dst[i] = larger(x[i], 0)
	}
}

func logPlain(dst, x []float64) {
	for i := range dst {
		dst[i] = logarithm(x[i])
	}
}

// logarithm writes x as 2ⁿ·m with m from √½ to √2, and sums the series of ln m.
func logarithm(x float64) float64 {
	bits := math.Float64bits(x) + (series.OneBits - series.RootHalfBits)
	n := math.Float64frombits(bits>>series.FractionBits|series.IntegerBits) - series.IntegerBias
	m := math.Float64frombits(bits&series.FractionMask + series.RootHalfBits)
	s := (m - 1) / (m + 1)
	return float64(n*math.Ln2) + float64(s*polynomial(s*s, series.Log[:]))
}

// expPlain writes x as n·ln 2 + r, sums the series of exp r, and adds n to its exponent.
func expPlain(dst, x []float64, shift float64) {
	for i := range dst {
		y := larger(x[i]-shift, series.LeastExponent)
		rounded := float64(y*math.Log2E) + series.Rounder
		n := rounded - series.Rounder
		r := y - float64(n*series.Ln2High) - float64(n*series.Ln2Low)
		dst[i] = math.Float64frombits(math.Float64bits(polynomial(r, series.Exp[:])) + math.Float64bits(rounded)<<series.FractionBits)
	}
}

// digammaPlain uses Ψ(x) = Ψ(x+n) − Σ 1/(x+i), with the sum kept as one fraction to spare divisions.
func digammaPlain(dst, x []float64) {
	for i := range dst {
		above, below, y := 1.0, x[i], x[i]+1
		for range series.DigammaShift - 1 {
			above, below, y = float64(above*y)+below, float64(below*y), y+1
		}
		inverse := 1 / y
		square := inverse * inverse
		tail := float64(inverse*0.5) + float64(square*polynomial(square, series.Digamma[:]))
		dst[i] = logarithm(y) - tail - above/below
	}
}

func polynomial(x float64, coefficients []float64) float64 {
	sum := coefficients[0]
	for _, c := range coefficients[1:] {
		sum = float64(sum*x) + c
	}
	return sum
}
