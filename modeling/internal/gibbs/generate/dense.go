package main

import (
	"fmt"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/gotypes"
	op "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	tokenBytes = 8
	// lineBytes is one line of running sums: a vector for each token of the batch.
	lineBytes = lanes * vectorBytes
)

// kernel holds the places of what outlives a step. A batch has a token a lane.
type kernel struct {
	run gotypes.Component
	// On the stack: single values, then one for each lane.
	tokens, topics, left, batch, rowBytes      op.Mem
	docRows, wordRows, betas, columns, targets op.Mem
}

func drawDense() {
	asm.Implement("drawAVX2")
	k := &kernel{
		run:    asm.Dereference(asm.Param("r")),
		tokens: asm.AllocLocal(8), topics: asm.AllocLocal(8), left: asm.AllocLocal(8),
		batch: asm.AllocLocal(8), rowBytes: asm.AllocLocal(8),
		docRows: asm.AllocLocal(8 * lanes), wordRows: asm.AllocLocal(8 * lanes),
		betas: asm.AllocLocal(vectorBytes), columns: asm.AllocLocal(vectorBytes), targets: asm.AllocLocal(vectorBytes),
	}
	k.begin()
	asm.Label("batch")
	k.takeOut()
	k.invertTotals()
	sums := append(k.weigh(0), k.weigh(lanes/2)...)
	k.findColumns(transpose(sums), k.uniform())
	k.putBack(k.findLines())
	k.advance()
	asm.JG(op.LabelRef("batch"))
	asm.VZEROUPPER()
	asm.RET()
}

// slice loads the address of the first element of one of the run's slices.
func (k *kernel) slice(name string) op.Mem {
	return op.Mem{Base: load(address(k.run.Field(name).Base()))}
}

func (k *kernel) weights(name string) op.Mem {
	return op.Mem{Base: load(address(k.run.Field("weights").Field(name).Base()))}
}

// eachToken repeats a step for as many lanes as the batch has tokens.
func (k *kernel) eachToken(name string, step func(lane int)) {
	for lane := range lanes {
		if lane > 0 {
			asm.CMPQ(k.batch, op.Imm(uint64(lane)))
			asm.JE(op.LabelRef(name))
		}
		step(lane)
	}
	asm.Label(name)
}

// eachVector loops over a row, and gives the step its offset in bytes.
func (k *kernel) eachVector(name string, step func(offset reg.Register)) {
	offset := asm.GP64()
	asm.XORL(offset.As32(), offset.As32())
	asm.Label(name)
	step(offset)
	asm.ADDQ(op.Imm(vectorBytes), offset)
	asm.CMPQ(offset, k.rowBytes)
	asm.JB(op.LabelRef(name))
}

func (k *kernel) begin() {
	asm.MOVQ(k.slice("tokens").Base, k.tokens)
	asm.MOVQ(k.slice("topics").Base, k.topics)
	asm.MOVQ(load(address(k.run.Field("tokens").Len())), k.left)
	rowBytes := load(address(k.run.Field("totals").Len()))
	asm.SHLQ(op.Imm(2), rowBytes)
	asm.MOVQ(rowBytes, k.rowBytes)
	asm.Comment("A lane without a token still computes, so give it a row to read.")
	totals := k.slice("totals").Base
	for lane := range lanes {
		asm.MOVQ(totals, k.docRows.Offset(8*lane))
		asm.MOVQ(totals, k.wordRows.Offset(8*lane))
		asm.MOVL(op.U32(0), k.betas.Offset(4*lane))
	}
}

func (k *kernel) takeOut() {
	asm.Comment("Take the batch's tokens out of the counts.")
	batch := load(address(k.run.Field("width")))
	asm.CMPQ(batch, k.left)
	asm.CMOVQGT(k.left, batch)
	asm.MOVQ(batch, k.batch)
	tokens, topics, rowBytes := op.Mem{Base: load(k.tokens)}, op.Mem{Base: load(k.topics)}, load(k.rowBytes)
	docTopic, topicWord, totals, betas := k.slice("docTopic"), k.slice("topicWord"), k.slice("totals"), k.weights("beta")
	k.eachToken("taken", func(lane int) {
		doc, word, topic, beta := asm.GP64(), asm.GP64(), asm.GP64(), asm.GP32()
		asm.MOVL(tokens.Offset(tokenBytes*lane), doc.As32())
		asm.MOVL(tokens.Offset(tokenBytes*lane+4), word.As32())
		asm.MOVWQZX(topics.Offset(2*lane), topic)
		asm.MOVL(betas.Idx(word, 4), beta)
		asm.MOVL(beta, k.betas.Offset(4*lane))
		for _, row := range []struct {
			number      reg.Register
			table, keep op.Mem
		}{{doc, docTopic, k.docRows}, {word, topicWord, k.wordRows}} {
			asm.IMULQ(rowBytes, row.number)
			asm.ADDQ(row.table.Base, row.number)
			asm.MOVQ(row.number, row.keep.Offset(8*lane))
			asm.DECL(op.Mem{Base: row.number}.Idx(topic, 4))
		}
		asm.DECL(totals.Idx(topic, 4))
	})
}

// rowsAhead returns the word rows of the batch after next.
func (k *kernel) rowsAhead() []op.Mem {
	tokens, topicWord := op.Mem{Base: load(k.tokens)}, k.slice("topicWord")
	var rows []op.Mem
	for lane := range lanes {
		row := asm.GP64()
		asm.MOVL(tokens.Offset(tokenBytes*(2*lanes+lane)+4), row.As32())
		asm.IMULQ(k.rowBytes, row)
		asm.ADDQ(topicWord.Base, row)
		rows = append(rows, op.Mem{Base: row})
	}
	return rows
}

func (k *kernel) invertTotals() {
	asm.Comment("reciprocals = 1 / (totals + betaSum). Meanwhile fetch rows that will soon be needed.")
	ahead := k.rowsAhead()
	totals, reciprocals := k.slice("totals"), k.slice("reciprocals")
	one, betaSum := broadcast(asm.ConstData("one", op.F32(1))), broadcast(address(k.run.Field("weights").Field("betaSum")))
	k.eachVector("invert", func(offset reg.Register) {
		for _, row := range ahead {
			asm.PREFETCHT0(row.Idx(offset, 1))
		}
		total := asm.YMM()
		asm.VCVTDQ2PS(totals.Idx(offset, 1), total)
		asm.VADDPS(betaSum, total, total)
		asm.VDIVPS(total, one, total)
		asm.VMOVUPS(total, reciprocals.Idx(offset, 1))
	})
}

// weigh handles half a batch, which is what the registers hold, and returns each token's column sums.
func (k *kernel) weigh(first int) []reg.VecVirtual {
	asm.Comment("Sum (doc + alpha) * reciprocals * (word + beta) down the columns.")
	var docs, words []op.Mem
	var betas, sums []reg.VecVirtual
	for lane := first; lane < first+lanes/2; lane++ {
		docs = append(docs, op.Mem{Base: load(k.docRows.Offset(8 * lane))})
		words = append(words, op.Mem{Base: load(k.wordRows.Offset(8 * lane))})
		betas = append(betas, broadcast(k.betas.Offset(4*lane)))
		sums = append(sums, zero())
	}
	alpha, reciprocals, running := k.weights("alpha"), k.slice("reciprocals"), k.slice("running")
	k.eachVector(fmt.Sprint("weigh", first), func(offset reg.Register) {
		reciprocal := asm.YMM()
		asm.VMOVUPS(reciprocals.Idx(offset, 1), reciprocal)
		for i, sum := range sums {
			doc, word := asm.YMM(), asm.YMM()
			asm.VCVTDQ2PS(docs[i].Idx(offset, 1), doc)
			asm.VCVTDQ2PS(words[i].Idx(offset, 1), word)
			asm.VADDPS(alpha.Idx(offset, 1), doc, doc)
			asm.VADDPS(betas[i], word, word)
			asm.VMULPS(reciprocal, doc, doc)
			asm.VMULPS(word, doc, doc)
			asm.VADDPS(doc, sum, sum)
			asm.VMOVUPS(sum, running.Idx(offset, lanes).Offset(vectorBytes*(first+i)))
		}
	})
	return sums
}

// uniform steps the eight generators.
func (k *kernel) uniform() reg.VecVirtual {
	asm.Comment("xoshiro128+")
	state := func(i int) op.Mem { return address(k.run.Field("random").Index(i).Index(0)) }
	a, b, c, d, spare, u := asm.YMM(), asm.YMM(), asm.YMM(), asm.YMM(), asm.YMM(), asm.YMM()
	for i, part := range []reg.Register{a, b, c, d} {
		asm.VMOVDQU(state(i), part)
	}
	asm.VPADDD(a, d, u)
	asm.VPSLLD(op.Imm(9), b, spare)
	asm.VPXOR(a, c, c)
	asm.VPXOR(b, d, d)
	asm.VPXOR(c, b, b)
	asm.VPXOR(d, a, a)
	asm.VPXOR(spare, c, c)
	asm.VPSLLD(op.Imm(11), d, spare)
	asm.VPSRLD(op.Imm(32-11), d, d)
	asm.VPOR(spare, d, d)
	for i, part := range []reg.Register{a, b, c, d} {
		asm.VMOVDQU(part, state(i))
	}
	asm.VPSRLD(op.Imm(8), u, u)
	asm.VCVTDQ2PS(u, u)
	asm.VMULPS(broadcast(asm.ConstData("step", op.F32(0x1p-24))), u, u)
	return u
}

// findColumns takes a vector for each column, with a token in each lane.
func (k *kernel) findColumns(columns []reg.VecVirtual, target reg.VecVirtual) {
	asm.Comment("Find each token's column, and what is left of its target there.")
	for i := 1; i < lanes; i++ {
		asm.VADDPS(columns[i-1], columns[i], columns[i])
	}
	asm.VMULPS(columns[lanes-1], target, target)
	const lessOrEqual = 2
	column, passed := zero(), zero()
	for _, sum := range columns[:lanes-1] {
		below := asm.YMM()
		asm.VCMPPS(op.Imm(lessOrEqual), target, sum, below)
		asm.VPSUBD(below, column, column)
		asm.VANDPS(sum, below, below)
		asm.VMAXPS(below, passed, passed)
	}
	asm.VSUBPS(passed, target, target)
	asm.VMOVDQU(column, k.columns)
	asm.VMOVUPS(target, k.targets)
}

// findLines bisects all eight columns at once, without a branch on the data.
// It returns each token's place in the running sums, counted in floats from its lane's start.
func (k *kernel) findLines() []reg.GPVirtual {
	asm.Comment("Find each token's line. Floats that are not negative compare as integers do.")
	var places []reg.GPVirtual
	for lane := range lanes {
		places = append(places, asm.GP64())
		asm.MOVL(k.columns.Offset(4*lane), places[lane].As32())
	}
	lines := load(k.rowBytes)
	asm.SHRQ(op.Imm(5), lines)
	running := k.slice("running")
	asm.JMP(op.LabelRef("narrowed"))
	asm.Label("bisect")
	half := load(lines)
	asm.SHRQ(op.Imm(1), half)
	asm.SUBQ(half, lines)
	asm.SHLQ(op.Imm(6), half)
	for lane, place := range places {
		middle, target := asm.GP64(), asm.GP32()
		asm.LEAQ(op.Mem{Base: place}.Idx(half, 1), middle)
		asm.MOVL(k.targets.Offset(4*lane), target)
		asm.CMPL(running.Idx(middle, 4).Offset(vectorBytes*lane-lineBytes), target)
		asm.CMOVQLE(middle, place)
	}
	asm.Label("narrowed")
	asm.CMPQ(lines, op.Imm(1))
	asm.JA(op.LabelRef("bisect"))
	return places
}

func (k *kernel) putBack(places []reg.GPVirtual) {
	asm.Comment("Put the tokens back under their new topics.")
	topics, totals, lastTopic := op.Mem{Base: load(k.topics)}, k.slice("totals"), load(address(k.run.Field("lastTopic")))
	k.eachToken("restored", func(lane int) {
		topic := places[lane]
		asm.SHRQ(op.Imm(3), topic)
		asm.ORL(k.columns.Offset(4*lane), topic.As32())
		asm.CMPQ(topic, lastTopic)
		asm.CMOVQGT(lastTopic, topic)
		asm.MOVW(topic.As16(), topics.Offset(2*lane))
		asm.INCL(op.Mem{Base: load(k.docRows.Offset(8 * lane))}.Idx(topic, 4))
		asm.INCL(op.Mem{Base: load(k.wordRows.Offset(8 * lane))}.Idx(topic, 4))
		asm.INCL(totals.Idx(topic, 4))
	})
}

// advance moves to the next batch, and leaves the flags of the tokens that remain.
func (k *kernel) advance() {
	batch := load(k.batch)
	for _, pointer := range []struct {
		place op.Mem
		size  uint8
	}{{k.tokens, tokenBytes}, {k.topics, 2}} {
		next := load(pointer.place)
		asm.LEAQ(op.Mem{Base: next}.Idx(batch, pointer.size), next)
		asm.MOVQ(next, pointer.place)
	}
	asm.SUBQ(batch, k.left)
}

// transpose turns eight vectors' rows into columns.
func transpose(rows []reg.VecVirtual) []reg.VecVirtual {
	asm.Comment("Transpose.")
	// A stage mixes each vector with the one at some distance, into a low and a high part.
	stage := func(distance int, mix func(a, b, low, high op.Op)) {
		for i := range rows {
			if i&distance == 0 {
				low, high := asm.YMM(), asm.YMM()
				mix(rows[i], rows[i+distance], low, high)
				rows[i], rows[i+distance] = low, high
			}
		}
	}
	stage(1, func(a, b, low, high op.Op) { asm.VUNPCKLPS(b, a, low); asm.VUNPCKHPS(b, a, high) })
	stage(2, func(a, b, low, high op.Op) { asm.VUNPCKLPD(b, a, low); asm.VUNPCKHPD(b, a, high) })
	stage(4, func(a, b, low, high op.Op) {
		asm.VINSERTF128(op.Imm(1), b.(reg.VecVirtual).AsX(), a, low)
		asm.VPERM2F128(op.Imm(0x31), b, a, high)
	})
	return []reg.VecVirtual{rows[0], rows[2], rows[1], rows[3], rows[4], rows[6], rows[5], rows[7]}
}
