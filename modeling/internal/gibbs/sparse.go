package gibbs

import (
	"slices"

	"golang.org/x/sys/cpu"
)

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
	weights     weights
	doc, totals []int32
	// reciprocals is 1/(n(k) + Σβ) and factors is c(k), with zeros past K.
	reciprocals, factors []float32
	factorSum            float64
	_                    cpu.CacheLinePad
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
	entries += lanes // The vector kernel reads whole vectors.
	s.topics, s.tallies = make([]uint16, entries), make([]int32, entries)
	for range c.groups {
		s.runs = append(s.runs, &sparseRun{reciprocals: ownLines[float32](c.stride), factors: ownLines[float32](c.stride)})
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
	if ahead := i / 2; counts[i] > counts[ahead] {
		counts[i], counts[ahead] = counts[ahead], counts[i]
		topics[i], topics[ahead] = topics[ahead], topics[i]
	}
}

func (s *sparse) draw(wordGroup int, b *block, from, to int, totals []int32) {
	c, r := s.chain, s.runs[wordGroup]
	r.totals, r.weights = totals, c.weights
	for k, n := range totals {
		r.reciprocals[k] = 1 / (float32(n) + r.weights.betaSum)
	}
	for slot := from; slot < to; slot++ {
		t, old := b.tokens[slot], b.topics[slot]
		if slot == from || t.doc != b.tokens[slot-1].doc {
			r.doc = c.docTopic[int(t.doc)*c.stride:][:c.stride]
			r.factorSum = float64(c.kernels.factors(r.factors, r.doc, r.weights.alpha, r.reciprocals))
		}
		soon := s.lists[b.tokens[min(slot+2, to-1)].word].start
		c.kernels.prefetch(&s.tallies[soon], &s.topics[soon])
		counts, topics := s.counts(int(t.word))
		entry := slices.Index(topics, old)
		counts[entry]--
		r.count(old, -1)

		own, beta := c.kernels.weighList(counts, topics, r.factors), r.weights.beta[t.word]
		target := float32(b.random.uniform(0) * (own + float32(beta*float32(r.factorSum))))
		var topic uint16
		if target < own {
			topic = r.findEntry(counts, topics, target)
		} else {
			topic = uint16(min(r.findFactor((target-own)/beta), c.topics-1))
		}

		r.count(topic, +1)
		if topic == old {
			counts[entry]++
			continue
		}
		if counts[entry] == 0 {
			last := len(counts) - 1
			counts[entry], topics[entry] = counts[last], topics[last]
			s.lists[t.word].length--
		}
		s.add(t.word, topic, 1)
		b.topics[slot] = topic
	}
}

// count changes a topic's count in the document and in all.
func (r *sparseRun) count(k uint16, by int32) {
	r.doc[k] += by
	r.totals[k] += by
	r.reciprocals[k] = 1 / (float32(r.totals[k]) + r.weights.betaSum)
	factor := float32((float32(r.doc[k]) + r.weights.alpha[k]) * r.reciprocals[k])
	r.factorSum += float64(factor) - float64(r.factors[k])
	r.factors[k] = factor
}

// findEntry returns the topic at which the sum of c(k) · n(k,w) passes the target.
func (r *sparseRun) findEntry(counts []int32, topics []uint16, target float32) uint16 {
	last := len(topics) - 1
	for i, k := range topics[:last] {
		if target -= float32(float32(counts[i]) * r.factors[k]); target < 0 {
			return k
		}
	}
	return topics[last]
}

// findFactor returns the topic at which the sum of c(k) passes the target.
func (r *sparseRun) findFactor(target float32) int {
	k := 0
	for ; k+lanes < len(r.factors); k += lanes {
		line := sumLanes((*[lanes]float32)(r.factors[k:]))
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
