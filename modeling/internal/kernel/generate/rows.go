package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// table is the parameters data, stride and index, which choose rows of a matrix.
type table struct{ data, strideBytes, index, rows reg.Register }

func loadTable() table {
	t := table{address("data"), build.Load(build.Param("stride"), build.GP64()), address("index"), length("index")}
	build.SHLQ(operand.U8(3), t.strideBytes)
	return t
}

// row returns the address of row index[i+ahead].
func (t table) row(i reg.Register, ahead int) reg.Register {
	row := build.GP64()
	build.MOVLQSX(operand.Mem{Base: t.index, Index: i, Scale: indexBytes, Disp: ahead * indexBytes}, row)
	build.IMULQ(t.strideBytes, row)
	build.ADDQ(t.data, row)
	return row
}

// prefetch asks for the start of count rows that will soon be needed, if they
// are among the index's first reach. That may be past its length, where a sparse
// matrix's next row lies.
func (t table) prefetch(label string, i reg.Register, count, lines int) {
	const ahead, lineBytes = 12, 64
	last := build.GP64()
	build.LEAQ(operand.Mem{Base: i, Disp: ahead + count}, last)
	build.CMPQ(last, inFrame("reach"))
	build.JG(operand.LabelRef(label))
	for j := range count {
		row := t.row(i, ahead+j)
		for line := range lines {
			build.PREFETCHT0(operand.Mem{Base: row, Disp: line * lineBytes})
		}
	}
	build.Label(label)
}

func zero() reg.Register {
	r := build.GP64()
	build.XORQ(r, r)
	return r
}

// whileLeft repeats body, raising i by step, as long as i+step ≤ n.
func whileLeft(label string, i, n reg.Register, step int, body func()) {
	last := build.GP64()
	build.LEAQ(operand.Mem{Base: n, Disp: -step}, last)
	build.JMP(operand.LabelRef(label + "_test"))
	build.Label(label)
	body()
	build.ADDQ(operand.U32(step), i)
	build.Label(label + "_test")
	build.CMPQ(i, last)
	build.JLE(operand.LabelRef(label))
}

func number(slice, i reg.Register) operand.Mem {
	return operand.Mem{Base: slice, Index: i, Scale: numberBytes}
}

// dots takes four rows at a time, so that one transposing sum finishes them all.
func dots() {
	begin("dots", "out, v, data []float64, stride int, index []int32, reach int")
	out, v, width, t, i := address("out"), address("v"), length("v"), loadTable(), zero()

	laneSums := func(label string, count int) []reg.VecVirtual {
		t.prefetch(label+"_start", i, count, 3) // The processor follows a longer row by itself.
		rows, sums := make([]reg.Register, count), make([]reg.VecVirtual, count)
		for j := range rows {
			rows[j], sums[j] = t.row(i, j), build.YMM()
			build.VXORPD(sums[j], sums[j], sums[j])
		}
		k := zero()
		build.Label(label)
		factor := load(number(v, k))
		for j, row := range rows {
			build.VADDPD(mul(factor, number(row, k)), sums[j], sums[j])
		}
		build.ADDQ(operand.U8(lanes), k)
		build.CMPQ(k, width)
		build.JL(operand.LabelRef(label))
		return sums
	}

	whileLeft("four", i, t.rows, lanes, func() {
		s := laneSums("four_columns", lanes)
		first, second := apply(build.VHADDPD, s[0], s[1]), apply(build.VHADDPD, s[2], s[3])
		crossed, straight := build.YMM(), build.YMM()
		build.VPERM2F128(operand.U8(0x21), second, first, crossed)
		build.VBLENDPD(operand.U8(0b1100), second, first, straight)
		build.VMOVUPD(add(straight, crossed), number(out, i))
	})
	whileLeft("one", i, t.rows, 1, func() {
		s := laneSums("one_columns", 1)
		pairs, high := apply(build.VHADDPD, s[0], s[0]), build.XMM()
		build.VEXTRACTF128(operand.U8(1), pairs, high)
		build.VADDSD(high, pairs.AsX(), high)
		build.VMOVSD(high, number(out, i))
	})
	end()
}

// addRows keeps a strip of dst in registers while it passes over the rows.
func addRows() {
	const widestStrip = 12
	begin("addRows", "dst, weights, data []float64, stride int, index []int32, reach int")
	dst, left, weights, t := address("dst"), length("dst"), address("weights"), loadTable()

	build.Label("choose")
	for registers := widestStrip; registers > 0; registers-- {
		build.CMPQ(left, operand.U8(registers*lanes))
		build.JGE(operand.LabelRef(fmt.Sprint("strip", registers)))
	}
	build.JMP(operand.LabelRef("done"))

	for registers := widestStrip; registers > 0; registers-- {
		build.Label(fmt.Sprint("strip", registers))
		sums := make([]reg.VecVirtual, registers)
		for j := range sums {
			sums[j] = load(operand.Mem{Base: dst, Disp: j * registerBytes})
		}
		i := zero()
		whileLeft(fmt.Sprint("rows", registers), i, t.rows, 1, func() {
			t.prefetch(fmt.Sprint("row", registers), i, 1, registers/2+1)
			row, weight := t.row(i, 0), build.YMM()
			build.VBROADCASTSD(number(weights, i), weight)
			for j, sum := range sums {
				build.VADDPD(mul(weight, operand.Mem{Base: row, Disp: j * registerBytes}), sum, sum)
			}
		})
		for j, sum := range sums {
			build.VMOVUPD(sum, operand.Mem{Base: dst, Disp: j * registerBytes})
		}
		build.ADDQ(operand.U32(registers*registerBytes), dst)
		build.ADDQ(operand.U32(registers*registerBytes), t.data)
		build.SUBQ(operand.U8(registers*lanes), left)
		build.JZ(operand.LabelRef("done"))
		build.JMP(operand.LabelRef("choose"))
	}
	end()
}
