package gibbs

// drawPlain is the dense kernel in plain Go. The vector kernel does the same
// operations in the same order, and so gives the same bits.
func drawPlain(r *denseRun) {
	for from := 0; from < len(r.tokens); from += r.width {
		to := min(from+r.width, len(r.tokens))
		r.count(from, to, -1)
		for k, n := range r.totals {
			r.reciprocals[k] = 1 / (float32(n) + r.weights.betaSum)
		}
		for lane := range lanes {
			if u := r.random.uniform(lane); from+lane < to {
				r.topics[from+lane] = r.choose(r.tokens[from+lane], u)
			}
		}
		r.count(from, to, +1)
	}
}

func (r *denseRun) count(from, to int, by int32) {
	stride := len(r.totals)
	for i := from; i < to; i++ {
		t, k := r.tokens[i], int(r.topics[i])
		r.docTopic[int(t.doc)*stride+k] += by
		r.topicWord[int(t.word)*stride+k] += by
		r.totals[k] += by
	}
}

// choose returns the topic at the fraction u of a token's weights. These are
// laid out eight to a line and summed down the columns, so it finds the column
// first and then the line.
func (r *denseRun) choose(t token, u float32) uint16 {
	stride := len(r.totals)
	doc, word := r.docTopic[int(t.doc)*stride:][:stride], r.topicWord[int(t.word)*stride:][:stride]
	alpha, beta := r.weights.alpha[:stride], r.weights.beta[t.word]
	reciprocals, running := r.reciprocals[:stride], r.running[:stride]
	var columns [lanes]float32
	for k := range doc {
		// The outer conversion stops arm64 from fusing the product with the sum.
		columns[k%lanes] += float32((float32(doc[k]) + alpha[k]) * reciprocals[k] * (float32(word[k]) + beta))
		running[k] = columns[k%lanes]
	}
	for i := 1; i < lanes; i++ {
		columns[i] += columns[i-1]
	}
	target := float32(u * columns[lanes-1])
	k, passed := 0, float32(0)
	for k < lanes-1 && columns[k] <= target {
		passed = columns[k]
		k++
	}
	for target -= passed; k+lanes < stride && running[k] <= target; {
		k += lanes
	}
	return uint16(min(k, r.lastTopic)) // Rounding may, very rarely, reach the padding.
}
