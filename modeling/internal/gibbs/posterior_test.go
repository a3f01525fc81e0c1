package gibbs

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/wenmai/wenmai/modeling/corpus"
	"github.com/wenmai/wenmai/modeling/internal/guide"
)

// urnLogLikelihood works out ln p(words, topics) a token at a time, by the
// chain rule, and so shares no formula with the code under test.
func urnLogLikelihood(text *corpus.Corpus, config Config, topics []uint16) float64 {
	p := newPriors(config, text.Words)
	urns := make([][]float64, config.Topics)
	for k := range urns {
		for w := range int32(text.Words) {
			urns[k] = append(urns[k], p.betaOf(w))
		}
	}
	for _, g := range guide.Weigh(config.Guides, text.WordCounts()) {
		urns[g.Topic][g.Word] += float64(g.Count)
	}
	sum := 0.0
	for d := range text.Documents() {
		doc := append([]float64(nil), p.alpha...)
		for i, w := range text.Document(d) {
			k := topics[text.Starts[d]+i]
			sum += math.Log(doc[k] / floats.Sum(doc) * urns[k][w] / floats.Sum(urns[k]))
			doc[k]++
			urns[k][w]++
		}
	}
	return sum
}

// exactPosterior enumerates every assignment, numbered as digits in base K.
func exactPosterior(text *corpus.Corpus, config Config) []float64 {
	posterior := make([]float64, int(math.Pow(float64(config.Topics), float64(len(text.Tokens)))))
	topics := make([]uint16, len(text.Tokens))
	for state := range posterior {
		for i, rest := len(topics)-1, state; i >= 0; i, rest = i-1, rest/config.Topics {
			topics[i] = uint16(rest % config.Topics)
		}
		posterior[state] = math.Exp(urnLogLikelihood(text, config, topics))
	}
	floats.Scale(1/floats.Sum(posterior), posterior)
	return posterior
}

func TestChainsEndInTheExactPosterior(t *testing.T) {
	eight := corpus.New(3, [][]int32{{0, 0, 1, 2}, {}, {2, 2, 1}, {0}})
	two := corpus.New(2, [][]int32{{0, 1}})
	cases := map[string]struct {
		text   *corpus.Corpus
		config Config
	}{
		"vector priors": {eight, Config{Topics: 2, Alpha: []float64{0.7, 1.4}, Beta: []float64{0.4, 0.9, 0.6}}},
		"a guide":       {eight, Config{Topics: 2, Alpha: []float64{1}, Beta: []float64{0.8}, Guides: [][]int32{{1}}}},
		"three vectors": {two, Config{Topics: 19, Alpha: floats.Span(make([]float64, 19), 0.2, 1), Beta: []float64{0.5}}},
	}
	for name, c := range cases {
		for samplerName, planned := range samplers {
			t.Run(name+"/"+samplerName, func(t *testing.T) {
				if testing.Short() {
					t.Skip("slow")
				}
				const chains = 5000
				config, posterior := c.config, exactPosterior(c.text, c.config)
				config.Sweeps = 12
				seen := make([]float64, len(posterior))
				for config.Seed = range uint64(chains) {
					state := 0
					for _, k := range mustFit(t, c.text, config, planned).TokenTopics {
						state = state*config.Topics + int(k)
					}
					seen[state]++
				}
				chiSquared := 0.0
				for state, p := range posterior {
					excess := seen[state] - chains*p
					chiSquared += excess * excess / (chains * p)
				}
				if limit := (distuv.ChiSquared{K: float64(len(posterior) - 1)}).Quantile(0.9999); chiSquared > limit {
					t.Errorf("χ² = %.0f over %d assignments, want under %.0f", chiSquared, len(posterior), limit)
				}
			})
		}
	}
}

func TestLogLikelihoodIsThatOfTheTokensTopics(t *testing.T) {
	text := plant(4, 12, 130, 200, []float64{0.3})
	for name, config := range map[string]Config{
		"learned":      {},
		"guided":       {Guides: [][]int32{{0, 1, 1}, {1, 30}}},
		"vector beta":  {Beta: floats.Span(make([]float64, text.Words), 0.01, 2), Guides: [][]int32{{5}}},
		"fixed priors": {Alpha: []float64{0.1, 0.2, 0.3, 0.4, 0.5}, Beta: []float64{0.1}},
	} {
		for samplerName, planned := range samplers {
			var got float64
			config := config
			config.Topics, config.Sweeps, config.Report = 5, 17, func(p Progress) { got = p.LogLikelihood }
			result := mustFit(t, text, config, planned)
			config.Alpha, config.Beta = result.Alpha, result.Beta
			if want := urnLogLikelihood(text, config, result.TokenTopics); math.Abs(got-want) > 1e-9*-want {
				t.Errorf("%s, %s: log-likelihood = %v, want %v", name, samplerName, got, want)
			}
		}
	}
}

// Batches and blocks see slightly old counts. That must not show in where the chain settles.
func TestBatchesAndBlocksSettleWhereTheExactSamplerDoes(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	text := plant(4, 50, 120, 50, []float64{0.5})
	level := func(planned planner) float64 {
		sum, points := 0.0, 0.0
		mustFit(t, text, Config{Topics: 4, Sweeps: 2000, Alpha: []float64{0.5}, Beta: []float64{0.1}, Report: func(p Progress) {
			if p.Measured && p.Sweep > 300 {
				sum, points = sum+p.LogLikelihood, points+1
			}
		}}, planned)
		return sum / points
	}
	exact := level(func(p *plan) { p.groups, p.width = 1, 1 })
	if got := level(samplers["default"]); math.Abs(got/exact-1) > 0.001 {
		t.Errorf("mean log-likelihood = %.0f, and %.0f when drawn one token at a time", got, exact)
	}
}
