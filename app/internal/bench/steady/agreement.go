package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/topics/tuning"
)

// fitSeeds fits the text once for each seed.
func fitSeeds(ctx context.Context, p *prepare.Prepared, s topics.Settings) ([]*topics.Run, error) {
	s.Topics = *number
	var runs []*topics.Run
	for seed := range *seeds {
		s.Seed = uint64(seed + 1)
		run, err := topics.Fit(ctx, p, s, nil)
		if err != nil {
			return nil, err
		}
		runs = append(runs, run)
	}
	return runs, nil
}

func mean(runs []*topics.Run, value func(*topics.Run) float64) (sum float64) {
	for _, run := range runs {
		sum += value(run)
	}
	return sum / float64(len(runs))
}

// agreement adds up, over pairs of runs, the topics, those matched one to one at
// a cosine of 0.8, and the words that a topic's ten heaviest share with its match's.
type agreement struct{ topics, matched, shared float64 }

func (a *agreement) add(one, other *topics.Run) {
	for k, match := range one.MatchTopics(other) {
		a.topics++
		if match.Index < 0 {
			continue
		}
		if match.Score >= 0.8 {
			a.matched++
		}
		theirs := heaviest(other, match.Index)
		for _, word := range heaviest(one, k) {
			if slices.Contains(theirs, word) {
				a.shared++
			}
		}
	}
}

func (a agreement) String() string {
	return fmt.Sprintf("%.0f%%, %.1f", 100*a.matched/a.topics, a.shared/a.topics)
}

func heaviest(run *topics.Run, k int) (words []string) {
	for _, word := range run.RankWords(k, 10, 1) {
		words = append(words, word.Text)
	}
	return words
}

func amongAll(runs []*topics.Run) (a agreement) {
	for i, run := range runs {
		for _, other := range runs[:i] {
			a.add(run, other)
		}
	}
	return a
}

// seedsRow compares every pair of seeds, and each seed with a run that lacks the fiftieth commonest word.
func seedsRow(ctx context.Context, s subject) (string, error) {
	runs, err := fitSeeds(ctx, s.Prepared, topics.Settings{})
	if err != nil {
		return "", err
	}
	singles, err := fitSeeds(ctx, s.Prepared, topics.Settings{Chains: 1})
	if err != nil {
		return "", err
	}
	word := s.Vocabulary[min(49, len(s.Vocabulary)-1)]
	less, err := s.preparer.Prepare(ctx, s.Books, prepare.Settings{Choices: prepare.Choices{{Action: prepare.StopWord, Word: word}}}, nil)
	if err != nil {
		return "", err
	}
	after, err := topics.Fit(ctx, less, topics.Settings{Topics: *number}, nil)
	if err != nil {
		return "", err
	}
	var stopped agreement
	for _, run := range runs {
		stopped.add(run, after)
	}
	quality, err := qualityCells(ctx, runs, singles)
	weak := mean(runs, func(r *topics.Run) float64 { return float64(r.CountTopics(topics.Verdict.Weak)) })
	return fmt.Sprintf("%d | %d | %.1f | %s (%s) | %s | %s", runs[0].Topics(), runs[0].Model.Options.Chains, weak, amongAll(runs), amongAll(singles), stopped, quality), err
}

// qualityCells sets the consensus beside one chain: the seeds' mean coherence and
// diversity, and the first seed's perplexity on the same five folds.
func qualityCells(ctx context.Context, consensus, singles []*topics.Run) (string, error) {
	var perplexity, coherence, diversity [2]float64
	for i, runs := range [][]*topics.Run{consensus, singles} {
		var err error
		perplexity[i], err = tuning.MeasurePerplexity(ctx, runs[0], nil)
		if err != nil {
			return "", err
		}
		coherence[i] = mean(runs, func(r *topics.Run) float64 { return r.Measures().Overall.Coherence })
		diversity[i] = mean(runs, func(r *topics.Run) float64 { return r.Measures().Overall.Diversity })
	}
	return fmt.Sprintf("%.0f (%.0f) | %.3f (%.3f) | %.2f (%.2f)", perplexity[0], perplexity[1], coherence[0], coherence[1], diversity[0], diversity[1]), nil
}
