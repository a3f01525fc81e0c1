package gibbs

import (
	"math/rand/v2"
	"slices"

	"github.com/wenmai/wenmai/modeling/corpus"
	"github.com/wenmai/wenmai/modeling/internal/guide"
)

// sampler keeps n(k,w), the guides' weights included, and draws topics.
type sampler interface {
	// add raises a count.
	add(word int32, topic uint16, by int32)
	// counts returns a word's counts and their topics. Zeros may be left out.
	counts(word int) ([]int32, []uint16)
	// draw samples a block's tokens from one slot to another, and keeps
	// totals up to date. Calls for different groups of words may overlap.
	draw(wordGroup int, b *block, from, to int, totals []int32)
}

// chain is the state of the Markov chain. Counts are integers, so they stay
// exact however large they grow.
type chain struct {
	*grid
	workers *crew
	// topics is K, and stride is K rounded up to whole vectors.
	topics, stride int
	priors         priors
	weights        weights
	sampler        sampler
	// guides sit in the counts like tokens that are never drawn.
	guides []guide.Weight
	// docTopic is n(d,k), a row of stride counts for each document.
	docTopic []int32
	// totals is n(k), and ownTotals each group of words' copy during a round.
	totals    []int32
	ownTotals [][]int32
	lengths   []bin
}

// ownLines returns a slice that shares no cache line with what other threads write.
func ownLines[T int32 | float32](n int) []T {
	const line = 32
	return make([]T, (n+line-1)/line*line+line)[:n]
}

// newChain returns a chain at a random start.
func newChain(workers *crew, text *corpus.Corpus, config Config, p plan) (*chain, error) {
	c := emptyChain(workers, text, config, p)
	near := newGuideFinder(text, config.Guides)
	return c, c.start(config.Seed, func(d, index int, source *rand.Rand) uint16 {
		topic, guided := near.topic(d, index, source)
		if !guided {
			topic = uint16(source.Uint64N(uint64(c.topics)))
		}
		return topic
	})
}

// emptyChain returns a chain whose tokens have no topics yet.
func emptyChain(workers *crew, text *corpus.Corpus, config Config, p plan) *chain {
	frequency := text.WordCounts()
	c := &chain{
		grid: newGrid(text, frequency, p), workers: workers,
		topics: config.Topics, stride: (config.Topics + lanes - 1) / lanes * lanes,
		priors: newPriors(config, text.Words), guides: config.Anchors,
	}
	if c.guides == nil {
		c.guides = guide.Weigh(config.Guides, frequency)
	}
	c.docTopic = make([]int32, text.Documents()*c.stride)
	c.totals = make([]int32, c.stride)
	for range c.groups {
		c.ownTotals = append(c.ownTotals, ownLines[int32](c.stride))
	}
	var lengths histogram
	for d := range text.Documents() {
		lengths.add(int32(text.Length(d)))
	}
	c.lengths = lengths.bins()
	c.weights = weights{alpha: make([]float32, c.stride), beta: make([]float32, text.Words)}
	c.weights.set(c.priors, c.words.idOf)
	if c.sparse {
		c.sampler = newSparse(c, frequency)
	} else {
		c.sampler = newDense(c)
	}
	return c
}

// start gives every token a topic, by its document and its index in the corpus, and counts them.
func (c *chain) start(seed uint64, topicOf func(d, index int, source *rand.Rand) uint16) error {
	err := c.workers.each(c.groups, func(docGroup int) {
		source := stream(seed, docGroup)
		c.walk(docGroup, c.workers.stopped, func(index int, t token, b *block, slot int) {
			b.tokens[slot], b.topics[slot] = t, topicOf(int(c.docs.idOf[t.doc]), index, source)
		})
		for i := range c.blocks[docGroup] {
			c.blocks[docGroup][i].random.seed(source)
		}
	})
	if err != nil {
		return err
	}
	for _, g := range c.guides {
		c.sampler.add(c.words.rowOf[g.Word], g.Topic, g.Count)
		c.totals[g.Topic] += g.Count
	}
	return c.visitBlocks(func(_ int, b *block, from, to int, totals []int32) {
		for slot := from; slot < to; slot++ {
			t, topic := b.tokens[slot], b.topics[slot]
			c.docTopic[int(t.doc)*c.stride+int(topic)]++
			c.sampler.add(t.word, topic, 1)
			totals[topic]++
		}
	})
}

// sweep draws every token's topic once.
func (c *chain) sweep() error { return c.visitBlocks(c.sampler.draw) }

// visitBlocks goes through the grid a diagonal at a time. A block sees its own
// changes to the topics' totals at once, and the others' after the diagonal.
func (c *chain) visitBlocks(visit func(wordGroup int, b *block, from, to int, totals []int32)) error {
	for diagonal := range c.groups {
		err := c.workers.each(c.groups, func(wordGroup int) {
			b, totals := &c.blocks[(wordGroup+diagonal)%c.groups][wordGroup], c.ownTotals[wordGroup]
			copy(totals, c.totals)
			step := betweenChecks / c.width * c.width
			for from := 0; from < len(b.tokens) && !c.workers.stopped(); from += step {
				visit(wordGroup, b, from, min(from+step, len(b.tokens)), totals)
			}
		})
		if err != nil {
			return err
		}
		before := slices.Clone(c.totals)
		for _, own := range c.ownTotals {
			for k, n := range own {
				c.totals[k] += n - before[k]
			}
		}
	}
	return nil
}

func (c *chain) docCounts(row int) []int32 { return c.docTopic[row*c.stride:][:c.topics] }

func (c *chain) learn(counted *census) {
	c.priors.learn(counted)
	c.weights.set(c.priors, c.words.idOf)
}

// tokenTopics returns the current sample in the corpus's order.
func (c *chain) tokenTopics() ([]uint16, error) {
	topics := make([]uint16, len(c.text.Tokens))
	return topics, c.workers.each(c.groups, func(docGroup int) {
		c.walk(docGroup, c.workers.stopped, func(index int, _ token, b *block, slot int) {
			topics[index] = b.topics[slot]
		})
	})
}
