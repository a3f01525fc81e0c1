package tuning

import (
	"context"
	"slices"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/modeling"
)

// discountAccidents clears the counts of topics found again where the text has no
// topics at all. Refits share most of their text, and so its accidents, and a single
// fit has no support to tell those by. So a small consensus is asked, whatever the method.
func discountAccidents(ctx context.Context, p *prepare.Prepared, s topics.Settings, checks ...*topics.Stability) error {
	const chains, mostTopics = 8, 5
	if len(checks) == 0 {
		return nil
	}
	options := modeling.Options{Topics: mostTopics, Chains: chains, Seed: 1, Threads: s.Threads}
	probe, err := topics.FitModel(ctx, modeling.Methods()[0], s.FittedPassages(p), nil, options, true, nil)
	if err != nil || slices.Max(probe.Support) > 0 {
		return err
	}
	for _, check := range checks {
		for k := range check.Topics {
			check.Topics[k].Found = 0
		}
	}
	return nil
}
