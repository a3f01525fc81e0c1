package gibbs

import "golang.org/x/sys/cpu"

// dense weighs every topic for every token, eight topics to an instruction.
type dense struct {
	chain *chain
	// topicWord is n(k,w), a row of stride counts for each word.
	topicWord []int32
	allTopics []uint16
	// runs holds each group of words' working space.
	runs []*denseRun
}

// readAhead is the capacity that a run's tokens must have beyond their length:
// the vector kernel looks there for rows to prefetch.
const readAhead = 3 * lanes

// denseRun is a run of tokens with all that a kernel needs to draw them.
type denseRun struct {
	random generator
	tokens []token
	topics []uint16
	// docTopic and topicWord have rows as long as totals, which is whole vectors.
	docTopic, topicWord, totals []int32
	weights                     weights
	// width tokens are taken out of the counts, drawn and put back together.
	width     int
	lastTopic int
	// reciprocals (a row) and running (a row for each lane) are scratch.
	reciprocals, running []float32
	_                    cpu.CacheLinePad
}

func newDense(c *chain) *dense {
	s := &dense{chain: c, topicWord: make([]int32, c.text.Words*c.stride), allTopics: sequence[uint16](c.topics)}
	for range c.groups {
		s.runs = append(s.runs, &denseRun{
			docTopic: c.docTopic, topicWord: s.topicWord, width: c.width, lastTopic: c.topics - 1,
			reciprocals: ownLines[float32](c.stride), running: ownLines[float32](lanes * c.stride),
		})
	}
	return s
}

func (s *dense) add(word int32, topic uint16, by int32) {
	s.topicWord[int(word)*s.chain.stride+int(topic)] += by
}

func (s *dense) counts(word int) ([]int32, []uint16) {
	return s.topicWord[word*s.chain.stride:][:s.chain.topics], s.allTopics
}

func (s *dense) draw(wordGroup int, b *block, from, to int, totals []int32) {
	r := s.runs[wordGroup]
	r.random, r.tokens, r.topics = b.random, b.tokens[from:to], b.topics[from:to]
	r.totals, r.weights = totals, s.chain.weights
	s.chain.kernels.drawDense(r)
	b.random = r.random
}
