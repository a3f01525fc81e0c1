package gibbs

import (
	"context"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"github.com/wenmai/wenmai/modeling/corpus"
	"github.com/wenmai/wenmai/modeling/internal/kernel"
)

// The merging is a run for every two drafts, up to mostMergeRuns, of mergeSweeps
// each. The start is among its samples, as a little blur predicts new text better.
const mostMergeRuns, mergeSweeps = 8, 12

// never is a sweep that no run reaches.
const never = math.MaxInt

// Merge makes one fit of many drafts, where topic k of draft i belongs to topic groups[i][k].
//
// The mean of the drafts is blurred, since a word that chains put in different
// topics is then in all of them. So each token takes its topic from one of the
// drafts at random, and a few sweeps sharpen that mixture. A long run would
// wander off as any chain does; several short ones are averaged instead.
// Learned priors are the drafts' means, and the tokens' topics are the first run's.
func Merge(ctx context.Context, text *corpus.Corpus, config Config, drafts []*Result, groups [][]int) (*Result, error) {
	p := planFor(text, config.Topics)
	workers := hire(ctx, config.Threads, p.groups)
	defer workers.dismiss()
	alpha, beta := make([]float64, config.Topics), 0.0
	for i, draft := range drafts {
		for k, group := range groups[i] {
			alpha[group] += draft.Alpha[k] / float64(len(drafts))
		}
		beta += draft.Beta[0] / float64(len(drafts))
	}
	var mean *Result
	seeds := stream(config.Seed, -1)
	runs := min(mostMergeRuns, (len(drafts)+1)/2)
	for run := range runs {
		c := emptyChain(workers, text, config, p)
		c.guess(alpha, beta)
		err := c.start(seeds.Uint64(), func(_, index int, source *rand.Rand) uint16 {
			i := source.Uint64N(uint64(len(drafts)))
			return uint16(groups[i][drafts[i].TokenTopics[index]])
		})
		if err != nil {
			return nil, err
		}
		result, err := c.run(&schedule{burnIn: -1, last: mergeSweeps, learnFrom: never, sampleEvery: draftSampleEvery}, nil)
		if err != nil {
			return nil, err
		}
		if run == 0 {
			mean = result
			continue
		}
		kernel.Add(mean.TopicWord, result.TopicWord)
		kernel.Add(mean.DocTopic, result.DocTopic)
	}
	floats.Scale(1/float64(runs), mean.TopicWord)
	floats.Scale(1/float64(runs), mean.DocTopic)
	return mean, nil
}
