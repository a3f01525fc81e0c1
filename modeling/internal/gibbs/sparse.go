package gibbs

import "slices"

// sparse keeps, for each word, only the topics that it has. With
// c(k) = (n(d,k) + α_k) / (n(k) + Σβ), a token's weights fall into two parts,
//
//	p(k) ∝ c(k) · n(k,w) + c(k) · β_w,
//
// of which the first is short and holds most of the mass, and the second has a
// sum that is kept up as a document goes by. See Yao, Mimno and McCallum (2009),
// "Efficient methods for topic model inference on streaming document collections".
type sparse struct {
	chain *chain
	lists []list
	// topics and tallies hold the lists' entries, each list's roughly by falling count.
	topics  []uint16
	tallies []int32
	// runs holds each group of words' working space.
	runs []*sparseRun
}

// list is where a word's entries are.
type list struct{ start, length int32 }

type sparseRun struct {
	// reciprocals is 1/(n(k) + Σβ) and factors is c(k), with zeros past K.
	reciprocals, factors, running []float32
}

func newSparse(c *chain, frequency []int) *sparse {
	room := slices.Clone(frequency)
	for _, g := range c.guides {
		room[g.Word]++
	}
	s, entries := &sparse{chain: c}, 0
	for _, w := range c.words.idOf {
		s.lists = append(s.lists, list{start: int32(entries)})
		entries += min(room[w], c.topics)
	}
	s.topics, s.tallies = make([]uint16, entries), make([]int32, entries)
	for range c.groups {
		s.runs = append(s.runs, &sparseRun{ownLines[float32](c.stride), ownLines[float32](c.stride), ownLines[float32](c.stride)})
	}
	return s
}

func (s *sparse) counts(word int) ([]int32, []uint16) {
	l := s.lists[word]
	return s.tallies[l.start:][:l.length], s.topics[l.start:][:l.length]
}

func (s *sparse) add(word int32, topic uint16, by int32) {
	counts, topics := s.counts(int(word))
	l, i := &s.lists[word], slices.Index(topics, topic)
	if i < 0 {
		s.topics[l.start+l.length], s.tallies[l.start+l.length] = topic, by
		l.length++
		return
	}
	counts[i] += by
	if counts[i] == 0 {
		l.length--
		counts[i], topics[i] = counts[l.length], topics[l.length]
	} else if ahead := i / 2; counts[i] > counts[ahead] {
		counts[i], counts[ahead] = counts[ahead], counts[i]
		topics[i], topics[ahead] = topics[ahead], topics[i]
	}
}

// Products are converted before they are added, which stops arm64 from fusing the two.
func (s *sparse) draw(wordGroup int, b *block, from, to int, totals []int32) {
	c, r := s.chain, s.runs[wordGroup]
	alpha, betaSum := c.weights.alpha, c.weights.betaSum
	for k, n := range totals {
		r.reciprocals[k] = 1 / (float32(n) + betaSum)
	}
	var doc []int32
	var factorSum float64
	count := func(k uint16, by int32) {
		doc[k] += by
		totals[k] += by
		r.reciprocals[k] = 1 / (float32(totals[k]) + betaSum)
		factor := float32((float32(doc[k]) + alpha[k]) * r.reciprocals[k])
		factorSum += float64(factor) - float64(r.factors[k])
		r.factors[k] = factor
	}
	for slot := from; slot < to; slot++ {
		t, old := b.tokens[slot], b.topics[slot]
		if slot == from || t.doc != b.tokens[slot-1].doc {
			doc = c.docTopic[int(t.doc)*c.stride:][:c.stride]
			factorSum = r.setFactors(doc, alpha)
		}
		count(old, -1)
		counts, topics := s.counts(int(t.word))
		own, beta := r.weigh(counts, topics, old), c.weights.beta[t.word]
		target := float32(b.random.uniform(0) * (own + float32(beta*float32(factorSum))))
		var topic uint16
		if target < own {
			i := 0
			for r.running[i] <= target {
				i++
			}
			topic = topics[i]
		} else {
			topic = uint16(min(r.findFactor((target-own)/beta), c.topics-1))
		}
		count(topic, +1)
		if topic != old {
			s.add(t.word, old, -1)
			s.add(t.word, topic, +1)
			b.topics[slot] = topic
		}
	}
}

// setFactors works out c(k) for a document, and returns their sum.
func (r *sparseRun) setFactors(doc []int32, alpha []float32) float64 {
	sum := 0.0
	for k := 0; k < len(doc); k += 4 {
		n, a, reciprocals, f := doc[k:k+4:k+4], alpha[k:k+4:k+4], r.reciprocals[k:k+4:k+4], r.factors[k:k+4:k+4]
		f0, f1 := float32((float32(n[0])+a[0])*reciprocals[0]), float32((float32(n[1])+a[1])*reciprocals[1])
		f2, f3 := float32((float32(n[2])+a[2])*reciprocals[2]), float32((float32(n[3])+a[3])*reciprocals[3])
		f[0], f[1], f[2], f[3] = f0, f1, f2, f3
		sum += float64((f0 + f1) + (f2 + f3))
	}
	return sum
}

// weigh sums c(k) · n(k,w) along a word's list, leaving out one token of the old topic.
func (r *sparseRun) weigh(counts []int32, topics []uint16, old uint16) float32 {
	var sum float32
	counts, running, factors := counts[:len(topics)], r.running[:len(topics)], r.factors
	for i, k := range topics {
		n := counts[i]
		if k == old {
			n--
		}
		sum += float32(float32(n) * factors[k])
		running[i] = sum
	}
	return sum
}

// findFactor returns the topic at which the sum of c(k) passes the target.
func (r *sparseRun) findFactor(target float32) int {
	k := 0
	for ; k+lanes < len(r.factors); k += lanes {
		f := r.factors[k : k+lanes : k+lanes]
		line := ((f[0] + f[1]) + (f[2] + f[3])) + ((f[4] + f[5]) + (f[6] + f[7]))
		if line > target {
			break
		}
		target -= line
	}
	for ; k+1 < len(r.factors) && r.factors[k] <= target; k++ {
		target -= r.factors[k]
	}
	return k
}
