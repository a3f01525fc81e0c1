package gibbs

import (
	"math"

	"github.com/wenmai/wenmai/modeling/corpus"
)

// On a short text, a chain often settles with two themes in one topic and never
// parts them. That shows early in its log-likelihood, and trials cost little there.
const (
	trialTokens = 10_000
	trials      = 8
	trialSweeps = learnFrom
)

// bestStart returns the seed of the likeliest of a few short chains. A long text,
// or a fit of fewer sweeps than the trials would take, keeps its own seed.
func bestStart(workers *crew, text *corpus.Corpus, config Config, p plan) (uint64, error) {
	if len(text.Tokens) > trialTokens || config.Sweeps <= trials*trialSweeps {
		return config.Seed, nil
	}
	// The chain's own streams are numbered from 0.
	seeds := stream(config.Seed, -1)
	best, highest := config.Seed, math.Inf(-1)
	for range trials {
		logLikelihood, err := trial(workers, text, config, p)
		if err != nil {
			return 0, err
		}
		if logLikelihood > highest {
			best, highest = config.Seed, logLikelihood
		}
		config.Seed = seeds.Uint64()
	}
	return best, nil
}

func trial(workers *crew, text *corpus.Corpus, config Config, p plan) (float64, error) {
	c, err := newChain(workers, text, config, p)
	if err != nil {
		return 0, err
	}
	for range trialSweeps {
		if err := c.sweep(); err != nil {
			return 0, err
		}
	}
	counted, err := c.census()
	if err != nil {
		return 0, err
	}
	return counted.logLikelihood(c.priors), nil
}
