package main

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/stat"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/topics/tuning"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// shuffled returns the text with the model's words dealt out at random. Its documents must be passages.
func shuffled(p *prepare.Prepared, seed uint64) *prepare.Prepared {
	noise := *p
	noise.Corpus = analysis.Shuffle(p.Corpus, seed)
	noise.PassageCorpus = noise.Corpus
	return &noise
}

// shuffledRow shuffles and fits anew for each seed, and checks the stability too.
func shuffledRow(ctx context.Context, s subject) (string, error) {
	var all, weak, supported, stable int
	highest := 0.0
	for seed := uint64(1); seed <= uint64(*seeds); seed++ {
		run, err := topics.Fit(ctx, shuffled(s.Prepared, seed), topics.Settings{Topics: *number, Seed: seed}, nil)
		if err != nil {
			return "", err
		}
		// Only a topic that is not weak can be called stable.
		if run.CountTopics(topics.Verdict.Weak) < run.Topics() {
			stability, err := tuning.CheckStability(ctx, run, nil)
			if err != nil {
				return "", err
			}
			run = run.WithStability(stability)
		}
		all, highest = all+run.Topics(), max(highest, slices.Max(run.Model.Support))
		weak += run.CountTopics(topics.Verdict.Weak)
		supported += run.CountTopics(topics.Verdict.WellSupported)
		stable += run.CountTopics(topics.Verdict.Stable)
	}
	return fmt.Sprintf("%d | %.2f | %d | %d | %d", all, highest, all-weak, supported, stable), nil
}

func choiceRow(ctx context.Context, s subject) (string, error) {
	choose := func(p *prepare.Prepared, seed int) (string, float64, error) {
		t, err := tuning.Choose(ctx, p, tuning.TopicsPlan(p, topics.Settings{Seed: uint64(seed)}, nil, nil), nil)
		if err != nil {
			return "", 0, err
		}
		if t.NoTopics {
			return "no topics", t.Gain(), nil
		}
		return strconv.Itoa(t.Candidates[t.Recommended].Topics), t.Gain(), nil
	}
	answers, gains := make([]string, *seeds), make([]float64, *seeds)
	for i := range answers {
		var err error
		answers[i], gains[i], err = choose(s.Prepared, i+1)
		if err != nil {
			return "", err
		}
	}
	answer, gain, err := choose(shuffled(s.Prepared, 1), 1)
	return fmt.Sprintf("%s | %.1f%% | %s | %.1f%%", strings.Join(answers, ", "), 100*stat.Mean(gains, nil), answer, 100*gain), err
}

// shortRow tries other passages and gentler filters.
func shortRow(ctx context.Context, s subject) (string, error) {
	var cells []string
	for _, settings := range []prepare.Settings{{}, {PassageLength: 150}, {PassageLength: 400}, {PassageLength: 600}, {KeepFiller: true}, {MinDocs: 1}} {
		p, err := s.preparer.Prepare(ctx, s.Books, settings, nil)
		if err != nil {
			return "", err
		}
		runs, err := fitSeeds(ctx, p, topics.Settings{Chains: 24})
		if err != nil {
			return "", err
		}
		support := mean(runs, func(r *topics.Run) float64 { return stat.Mean(r.Model.Support, nil) })
		cells = append(cells, fmt.Sprintf("%.2f (%d words)", support, len(p.Corpus.Tokens)))
	}
	return strings.Join(cells, " | "), nil
}

func guideRow(ctx context.Context, s subject) (string, error) {
	runs, err := fitSeeds(ctx, s.Prepared, topics.Settings{Guides: [][]string{strings.Fields(*guide)}})
	if err != nil {
		return "", err
	}
	var cells []string
	for _, run := range runs {
		for _, k := range run.Model.GuidedTopics {
			cells = append(cells, fmt.Sprintf("%.1f%%: %s (as shown: %s)", 100*run.Model.Shares[k], strings.Join(heaviest(run, k), " "), strings.Join(run.TopTexts(k, 10), " ")))
		}
	}
	return strings.Join(cells, "; "), nil
}

func acrossRow(ctx context.Context, s subject) (string, error) {
	ofOneBook := func(run *topics.Run) string {
		count := 0
		for k := range run.Topics() {
			if slices.Max(run.InBooks(k)) >= 0.85 {
				count++
			}
		}
		return fmt.Sprintf("%d of %d", count, run.Topics())
	}
	runs, err := fitSeeds(ctx, s.Prepared, topics.Settings{})
	if err != nil {
		return "", err
	}
	var counts []string
	for _, run := range runs {
		counts = append(counts, ofOneBook(run))
	}
	plain, err := topics.Fit(ctx, s.Prepared, topics.Settings{Topics: *number, Chains: 1, AcrossBooks: topics.Off}, nil)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("%.0f%% | %s | %s", 100*runs[0].Model.Thinned, strings.Join(counts, ", "), ofOneBook(plain)), nil
}
