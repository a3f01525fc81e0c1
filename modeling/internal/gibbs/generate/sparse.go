package main

import (
	asm "github.com/mmcloughlin/avo/build"
	op "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func argument(name string) op.Mem {
	return op.Mem{Base: asm.Load(asm.Param(name).Base(), asm.GP64())}
}

// sumVectors returns, from the function, the sum of a step's vectors over the named slice's length.
func sumVectors(slice string, step func(i reg.Register) reg.VecVirtual) {
	length, i, sum := asm.Load(asm.Param(slice).Len(), asm.GP64()), load(op.U32(0)), zero()
	asm.Label("next")
	asm.VADDPS(step(i), sum, sum)
	asm.ADDQ(op.Imm(lanes), i)
	asm.CMPQ(i, length)
	asm.JB(op.LabelRef("next"))
	total, half := sum.AsX(), asm.XMM()
	asm.VEXTRACTF128(op.Imm(1), sum, half)
	asm.VADDPS(half, total, total)
	asm.VMOVHLPS(total, total, half)
	asm.VADDPS(half, total, total)
	asm.VMOVSHDUP(total, half)
	asm.VADDSS(half, total, total)
	asm.VZEROUPPER()
	asm.Store(total, asm.ReturnIndex(0))
	asm.RET()
}

func factors() {
	asm.Implement("factorsAVX2")
	factors, doc, alpha, reciprocals := argument("factors"), argument("doc"), argument("alpha"), argument("reciprocals")
	sumVectors("factors", func(i reg.Register) reg.VecVirtual {
		factor := asm.YMM()
		asm.VCVTDQ2PS(doc.Idx(i, 4), factor)
		asm.VADDPS(alpha.Idx(i, 4), factor, factor)
		asm.VMULPS(reciprocals.Idx(i, 4), factor, factor)
		asm.VMOVUPS(factor, factors.Idx(i, 4))
		return factor
	})
}

func weighList() {
	asm.Implement("weighListAVX2")
	counts, topics, factors := argument("counts"), argument("topics"), argument("factors")
	numbers := asm.GLOBL("laneNumbers", asm.RODATA|asm.NOPTR)
	for lane := range lanes {
		asm.DATA(4*lane, op.U32(lane))
	}
	// A lane is in the list while its entry's number is below the length.
	length, entries, step := asm.YMM(), asm.YMM(), broadcast(asm.ConstData("laneCount", op.U32(lanes)))
	asm.VMOVQ(asm.Load(asm.Param("topics").Len(), asm.GP64()), length.AsX())
	asm.VPBROADCASTD(length.AsX(), length)
	asm.VMOVDQU(numbers, entries)
	sumVectors("topics", func(i reg.Register) reg.VecVirtual {
		inList, topic, count, weight := asm.YMM(), asm.YMM(), asm.YMM(), zero()
		asm.VPCMPGTD(entries, length, inList)
		asm.VPADDD(step, entries, entries)
		asm.VPMOVZXWD(topics.Idx(i, 2), topic)
		asm.VCVTDQ2PS(counts.Idx(i, 4), count)
		asm.VGATHERDPS(inList, factors.Idx(topic, 4), weight)
		asm.VMULPS(count, weight, weight)
		return weight
	})
}

func prefetchList() {
	const cacheLine = 64
	asm.Implement("prefetchList")
	for _, name := range []string{"counts", "topics"} {
		start := op.Mem{Base: asm.Load(asm.Param(name), asm.GP64())}
		asm.PREFETCHT0(start)
		asm.PREFETCHT0(start.Offset(cacheLine))
	}
	asm.RET()
}
