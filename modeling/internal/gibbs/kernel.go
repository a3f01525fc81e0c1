package gibbs

// kernels are the inner loops. The vector ones do the same operations in the
// same order as the plain ones, and so give the same bits. To that end a product
// is converted before it is added, which stops arm64 from fusing the two.
type kernels struct {
	// drawDense samples a whole run of tokens.
	drawDense func(*denseRun)
	// factors sets each factor to (doc + alpha) · reciprocal, and returns their sum.
	factors func(factors []float32, doc []int32, alpha, reciprocals []float32) float32
	// weighList returns Σ counts[i] · factors[topics[i]].
	weighList func(counts []int32, topics []uint16, factors []float32) float32
	// prefetch asks for the start of a list to be brought into the cache.
	prefetch func(counts *int32, topics *uint16)
}

var plainKernels = kernels{drawPlain, factorsPlain, weighListPlain, func(*int32, *uint16) {}}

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
	for column := range columns {
		var sum float32
		for k := uint(column); k < uint(len(doc)); k += lanes {
			sum += float32((float32(doc[k]) + alpha[k]) * reciprocals[k] * (float32(word[k]) + beta))
			running[k] = sum
		}
		columns[column] = sum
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

func factorsPlain(factors []float32, doc []int32, alpha, reciprocals []float32) float32 {
	var columns [lanes]float32
	for k := range factors {
		factors[k] = float32((float32(doc[k]) + alpha[k]) * reciprocals[k])
		columns[k%lanes] += factors[k]
	}
	return sumLanes(&columns)
}

func weighListPlain(counts []int32, topics []uint16, factors []float32) float32 {
	var columns [lanes]float32
	for i, k := range topics {
		columns[i%lanes] += float32(float32(counts[i]) * factors[k])
	}
	return sumLanes(&columns)
}

// sumLanes adds as a vector does, by halves.
func sumLanes(v *[lanes]float32) float32 {
	return ((v[0] + v[4]) + (v[2] + v[6])) + ((v[1] + v[5]) + (v[3] + v[7]))
}
