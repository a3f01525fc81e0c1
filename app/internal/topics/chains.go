package topics

import (
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/modeling"
)

const fewestChains = 4

// consensusByDefault is true of the one method whose chains are quick enough.
func consensusByDefault(method modeling.Method) bool {
	return method.Name == modeling.Methods()[0].Name
}

// ChainsFor returns how many chains are run on a text for so many topics. Whoever
// sets the iterations or the tolerance, and no chains, means those of one fit.
func (s Settings) ChainsFor(p *prepare.Prepared, topics int) int {
	switch {
	case s.Chains != 0:
		return s.Chains
	case !consensusByDefault(s.ChosenMethod()) || s.Iterations != 0 || s.Tolerance != nil:
		return 1
	}
	// Grouping takes time in the square of the pooled topics.
	const mostPooled = 1600
	return max(fewestChains, min(suitedChains(len(p.Corpus.Tokens)), mostPooled/max(topics, 1)))
}

// suitedChains gives a short text many chains, which it needs and which cost little,
// and a shelf of novels as many as take the time of one long chain.
func suitedChains(tokens int) int {
	for _, step := range []struct{ tokens, chains int }{
		{25_000, 96}, {40_000, 64}, {55_000, 48}, {150_000, 32}, {400_000, 24}, {1_200_000, 16}, {4_000_000, 8},
	} {
		if tokens <= step.tokens {
			return step.chains
		}
	}
	return fewestChains
}
