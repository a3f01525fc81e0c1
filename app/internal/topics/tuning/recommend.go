package tuning

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/modeling/corpus"
)

// leastGain is how much better than plain frequencies topics must predict to be worth the name.
const leastGain = 0.015

// recommend holds the candidates against having no topics at all, and where all
// have a perplexity, chooses by that. Coherence and stability change more from
// seed to seed than from one number of topics to the next.
func (plan Plan) recommend(ctx context.Context, p *prepare.Prepared, t *topics.Tuning) (err error) {
	if t.Lowest() >= 0 {
		t.Baseline, err = plan.baseline(ctx, p)
		if err != nil {
			return err
		}
	}
	var singles []*topics.Stability
	for _, c := range t.Candidates {
		if c.Support == nil && t.Gain() < leastGain {
			singles = append(singles, c.Refits)
		}
	}
	if err := discountAccidents(ctx, p, plan.Candidates[0], singles...); err != nil {
		return err
	}
	t.NoTopics = t.Gain() < leastGain && !slices.ContainsFunc(t.Candidates, hasStableTopic) &&
		slices.ContainsFunc(t.Candidates, func(c topics.Candidate) bool { return c.Topics > 1 })
	if t.ByGaps() {
		t.Recommended = amongClose(t, topics.SuitedTopics(p))
	}
	return nil
}

// amongClose chooses among the candidates that predict about as well as the best:
// a sound one, and then the nearest to the number that suits the text's length. Failing
// that, the best supported with no spare topics; or else the number that they really use.
func amongClose(t *topics.Tuning, suited int) int {
	var all, near, sound []int
	for i, c := range t.Candidates {
		all = append(all, i)
		if t.Gap(i) > topics.CloseGap {
			continue
		}
		near = append(near, i)
		if c.Sound() {
			sound = append(sound, i)
		}
	}
	nearest := func(candidates []int, number int) int {
		distance := func(i int) float64 { return math.Abs(math.Log(float64(t.Candidates[i].Topics) / float64(number))) }
		return slices.MinFunc(candidates, func(a, b int) int {
			return cmp.Or(cmp.Compare(distance(a), distance(b)), cmp.Compare(t.Candidates[b].Score, t.Candidates[a].Score))
		})
	}
	if sound != nil {
		return nearest(sound, suited)
	}
	weak := slices.DeleteFunc(slices.Clone(near), func(i int) bool { return t.Candidates[i].Spare > 0 })
	if len(weak) > 0 {
		return slices.MaxFunc(weak, func(a, b int) int { return cmp.Compare(*t.Candidates[a].Support, *t.Candidates[b].Support) })
	}
	fewest := t.Candidates[nearest(near, 1)]
	return nearest(all, max(1, fewest.Topics-fewest.Spare))
}

func hasStableTopic(c topics.Candidate) bool {
	for k, recurrence := range c.Refits.Topics {
		verdict := topics.Standing(c.Model, k)
		verdict.Found, verdict.Refits = recurrence.Found, c.Refits.Refits
		if verdict.Stable() && !verdict.Guided {
			return true
		}
	}
	return false
}

// baseline returns the perplexity of the words' plain frequencies on the plan's folds.
// They are smoothed as suits them best, or a model's prior would pass for topics.
func (plan Plan) baseline(ctx context.Context, p *prepare.Prepared) (float64, error) {
	settings := plan.Candidates[0]
	_, options, err := settings.Resolve(p)
	if err != nil {
		return 0, err
	}
	passages, smoothings := settings.FittedPassages(p), []float64{0, 0.5, 1, 2, 4, 16}
	scores := make([]analysis.HeldOut, len(smoothings))
	for _, task := range plan.Tasks() {
		if task.Candidate != 0 || task.Kind != FoldTask {
			continue
		}
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		train, test := leaveOut(p, passages, options.Seed+uint64(task.Seed), task.Fold, plan.folds())
		counts, predicted := train.WordCounts(), predictedWords(train, test)
		for i, smoothing := range smoothings {
			scores[i] = scores[i].Add(scoreFrequencies(counts, smoothing, predicted))
		}
	}
	lowest := math.Inf(1)
	for _, score := range scores {
		lowest = min(lowest, score.Perplexity())
	}
	return lowest, nil
}

// predictedWords returns the tokens that analysis.ScoreHeldOut predicts: of each
// document's words that the training text has, every second one.
func predictedWords(train, test *corpus.Corpus) (predicted []int32) {
	counts := train.WordCounts()
	for d := range test.Documents() {
		known := slices.DeleteFunc(slices.Clone(test.Document(d)), func(w int32) bool { return counts[w] == 0 })
		for i := 1; i < len(known); i += 2 {
			predicted = append(predicted, known[i])
		}
	}
	return predicted
}

func scoreFrequencies(counts []int, smoothing float64, predicted []int32) analysis.HeldOut {
	total := 0.0
	for _, count := range counts {
		if count > 0 {
			total += float64(count) + smoothing
		}
	}
	score := analysis.HeldOut{Tokens: len(predicted)}
	for _, w := range predicted {
		score.LogLikelihood += math.Log((float64(counts[w]) + smoothing) / total)
	}
	return score
}
