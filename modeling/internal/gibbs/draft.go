package gibbs

import (
	"context"

	"github.com/wenmai/wenmai/modeling/corpus"
)

// DraftSweeps is the usual length of a chain that serves a consensus.
const DraftSweeps = 120

const (
	// Priors to be learned are first held at these over K, two or three times what a
	// novel ends with. The topics then part slowly and along the text's main lines, so
	// that short chains agree nearly as long ones do. Any higher, and some topics starve.
	warmAlpha, warmBeta, warmest = 4.0, 3.0, 0.3
	// All in sweeps.
	warmSweeps, draftSampling, draftSampleEvery = 70, 20, 4
)

// Draft runs one of the chains of a consensus.
func Draft(ctx context.Context, text *corpus.Corpus, config Config) (*Result, error) {
	if len(text.Tokens) > mostTokens {
		return nil, errTooManyTokens
	}
	p := planFor(text, config.Topics)
	workers := hire(ctx, config.Threads, p.groups)
	defer workers.dismiss()
	c, err := newChain(workers, text, config, p)
	if err != nil {
		return nil, err
	}
	topics := float64(config.Topics)
	c.guess([]float64{min(warmAlpha/topics, warmest)}, min(warmBeta/topics, warmest))
	burnIn := config.Sweeps - min(config.Sweeps/6, draftSampling)
	return c.run(&schedule{
		tolerance: config.Tolerance, burnIn: burnIn, last: config.Sweeps,
		learnFrom: min(warmSweeps, burnIn*warmSweeps/(DraftSweeps-draftSampling)), sampleEvery: draftSampleEvery,
	}, config.Report)
}

// guess sets the priors that are to be learned. Alpha is one value or K.
func (c *chain) guess(alpha []float64, beta float64) {
	if c.priors.learnAlpha {
		for k := range c.priors.alpha {
			c.priors.alpha[k] = alpha[k%len(alpha)]
		}
	}
	if c.priors.learnBeta {
		c.priors.beta[0] = beta
	}
	c.weights.set(c.priors, c.words.idOf)
}
