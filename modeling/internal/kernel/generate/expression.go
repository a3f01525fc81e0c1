package main

import (
	"fmt"
	"math"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// vector is four numbers in a register. The functions here emit one
// instruction each, so that a kernel reads like its Go twin.
type vector = reg.VecVirtual

func apply(instruction func(b, a, result operand.Op), a vector, b operand.Op) vector {
	result := build.YMM()
	instruction(b, a, result)
	return result
}

// applyMaskable is apply for the instructions that AVX-512 gave further operands.
func applyMaskable(instruction func(...operand.Op), a vector, b operand.Op) vector {
	return apply(func(b, a, result operand.Op) { instruction(b, a, result) }, a, b)
}

func add(a vector, b operand.Op) vector     { return applyMaskable(build.VADDPD, a, b) }
func sub(a vector, b operand.Op) vector     { return applyMaskable(build.VSUBPD, a, b) }
func mul(a vector, b operand.Op) vector     { return applyMaskable(build.VMULPD, a, b) }
func div(a vector, b operand.Op) vector     { return applyMaskable(build.VDIVPD, a, b) }
func larger(a vector, b operand.Op) vector  { return applyMaskable(build.VMAXPD, a, b) }
func addBits(a vector, b operand.Op) vector { return applyMaskable(build.VPADDQ, a, b) }

func load(from operand.Mem) vector {
	v := build.YMM()
	build.VMOVUPD(from, v)
	return v
}

func parameter(name string) vector {
	v := build.YMM()
	build.VBROADCASTSD(inFrame(name), v)
	return v
}

var constants = map[uint64]operand.Mem{}

// bits returns a constant in memory that has the pattern in every lane.
func bits(pattern uint64) operand.Mem {
	if _, ok := constants[pattern]; !ok {
		constants[pattern] = build.GLOBL(fmt.Sprint("constant", len(constants)), build.RODATA|build.NOPTR)
		for lane := range lanes {
			build.DATA(lane*numberBytes, operand.U64(pattern))
		}
	}
	return constants[pattern]
}

func constant(value float64) operand.Mem { return bits(math.Float64bits(value)) }

func polynomial(x vector, coefficients []float64) vector {
	sum := load(constant(coefficients[0]))
	for _, c := range coefficients[1:] {
		sum = add(mul(sum, x), constant(c))
	}
	return sum
}
