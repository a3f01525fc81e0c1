package gibbs

import "github.com/wenmai/wenmai/modeling/corpus"

// plan says how a sweep is cut up. Drawing tokens together lets each see
// counts that are slightly out of date, which matters less the more tokens
// there are; a small corpus is drawn one token at a time, exactly.
type plan struct {
	// groups is the number of groups of documents, and of words: the side of the grid.
	groups int
	// width is the number of tokens that the dense sampler draws together.
	width int
	// sparse chooses the sparse sampler.
	sparse bool
	// kernel runs the dense sampler's inner loop.
	kernel func(*denseRun)
}

const (
	// tokensPerLane keeps the tokens drawn together to a small part of the text.
	tokensPerLane = 512
	// leastBlock is about the fewest tokens that repay handing a block to a thread.
	leastBlock = 1500
	mostGroups = 32
	// sparseFrom is the K from which the sparse sampler is the faster.
	sparseFrom = 1 << 20
)

func planFor(text *corpus.Corpus, topics int) plan {
	tokens := len(text.Tokens)
	p := plan{groups: 1, width: 1, sparse: topics >= sparseFrom, kernel: fastestKernel()}
	for next := 2; next <= min(mostGroups, text.Documents()) && next*next*leastBlock <= tokens; next *= 2 {
		p.groups = next
	}
	if !p.sparse {
		p.width = min(max(tokens/tokensPerLane, 1), lanes)
	}
	return p
}
