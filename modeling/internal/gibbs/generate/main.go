// Command generate writes the Gibbs kernels in AVX2 assembly. Each mirrors its
// plain twin step by step, as the two must give the same bits.
package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/gotypes"
	op "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	lanes       = 8
	vectorBytes = 4 * lanes
)

func main() {
	asm.Package("github.com/wenmai/wenmai/modeling/internal/gibbs")
	asm.ConstraintExpr("!noasm,!purego")
	drawDense()
	factors()
	weighList()
	prefetchList()
	asm.Generate()
}

func address(c gotypes.Component) op.Mem {
	resolved, err := c.Resolve()
	if err != nil {
		panic(err)
	}
	return resolved.Addr
}

func load(from op.Op) reg.GPVirtual {
	r := asm.GP64()
	asm.MOVQ(from, r)
	return r
}

func broadcast(value op.Mem) reg.VecVirtual {
	v := asm.YMM()
	asm.VBROADCASTSS(value, v)
	return v
}

func zero() reg.VecVirtual {
	v := asm.YMM()
	asm.VXORPS(v, v, v)
	return v
}
