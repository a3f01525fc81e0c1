package main

import (
	"math"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/wenmai/wenmai/modeling/internal/kernel/series"
)

// elementwise finishes a function that sets each dst[i] from the inputs' i-th
// numbers. The last few go through the same instructions one at a time.
func elementwise(compute func(in ...vector) vector, inputs ...string) {
	dst, n, i := address("dst"), length("dst"), zero()
	sources, in := make([]reg.Register, len(inputs)), make([]vector, len(inputs))
	for j, name := range inputs {
		sources[j] = address(name)
	}
	whileLeft("four", i, n, lanes, func() {
		for j, source := range sources {
			in[j] = load(number(source, i))
		}
		build.VMOVUPD(compute(in...), number(dst, i))
	})
	whileLeft("one", i, n, 1, func() {
		for j, source := range sources {
			in[j] = build.YMM()
			build.VBROADCASTSD(number(source, i), in[j])
		}
		build.VMOVSD(compute(in...).AsX(), number(dst, i))
	})
	end()
}

func arithmetic() {
	begin("add", "dst, a []float64")
	elementwise(func(in ...vector) vector { return add(in[0], in[1]) }, "dst", "a")

	begin("multiply", "dst, a, b []float64")
	elementwise(func(in ...vector) vector { return mul(in[0], in[1]) }, "a", "b")

	begin("divide", "dst, a, b []float64")
	elementwise(func(in ...vector) vector { return div(in[0], in[1]) }, "a", "b")

	begin("rescale", "dst, a, b []float64, floor float64")
	floor := parameter("floor")
	elementwise(func(in ...vector) vector { return larger(mul(mul(in[0], in[1]), in[2]), floor) }, "dst", "a", "b")

	begin("addAndScale", "dst, scale []float64, extra float64")
	extra := parameter("extra")
	elementwise(func(in ...vector) vector { return mul(add(in[0], extra), in[1]) }, "dst", "scale")

	begin("positive", "dst, x []float64")
	elementwise(func(in ...vector) vector { return larger(in[0], constant(0)) }, "x")
}

// specialFunctions follows the Go twins step for step; they explain the formulas.
func specialFunctions() {
	begin("log", "dst, x []float64")
	elementwise(func(in ...vector) vector { return logarithm(in[0]) }, "x")

	begin("exp", "dst, x []float64, shift float64")
	shift := parameter("shift")
	elementwise(func(in ...vector) vector { return exponential(sub(in[0], shift)) }, "x")

	begin("digamma", "dst, x []float64")
	elementwise(func(in ...vector) vector { return digamma(in[0]) }, "x")
}

func logarithm(x vector) vector {
	shifted := addBits(x, bits(series.OneBits-series.RootHalfBits))
	exponent := applyMaskable(build.VPSRLQ, shifted, operand.U8(series.FractionBits))
	n := sub(apply(build.VPOR, exponent, bits(series.IntegerBits)), constant(series.IntegerBias))
	m := addBits(apply(build.VPAND, shifted, bits(series.FractionMask)), bits(series.RootHalfBits))
	s := div(sub(m, constant(1)), add(m, constant(1)))
	return add(mul(n, constant(math.Ln2)), mul(s, polynomial(mul(s, s), series.Log[:])))
}

func exponential(x vector) vector {
	y := larger(x, constant(series.LeastExponent))
	rounded := add(mul(y, constant(math.Log2E)), constant(series.Rounder))
	n := sub(rounded, constant(series.Rounder))
	r := sub(sub(y, mul(n, constant(series.Ln2High))), mul(n, constant(series.Ln2Low)))
	return addBits(polynomial(r, series.Exp[:]), applyMaskable(build.VPSLLQ, rounded, operand.U8(series.FractionBits)))
}

func digamma(x vector) vector {
	one := load(constant(1))
	above, below, y := one, x, add(x, one)
	for range series.DigammaShift - 1 {
		above, below, y = add(mul(above, y), below), mul(below, y), add(y, one)
	}
	inverse := div(one, y)
	square := mul(inverse, inverse)
	tail := add(mul(inverse, constant(0.5)), mul(square, polynomial(square, series.Digamma[:])))
	return sub(sub(logarithm(y), tail), div(above, below))
}
