package tuning

import (
	"context"
	"slices"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// stability holds topics against a candidate's refits, taken in the plan's order
// so that sums do not depend on which finished first.
func (plan Plan) stability(candidate int, profiles []analysis.Profile, found map[Task]TaskResult) *topics.Stability {
	var refits [][]analysis.Profile
	var heldOut analysis.HeldOut
	for _, task := range plan.Tasks() {
		if task.Candidate == candidate && task.Kind == FoldTask {
			refits = append(refits, found[task].Profiles)
			heldOut = heldOut.Add(found[task].HeldOut)
		}
	}
	shuffled := found[Task{Candidate: candidate, Kind: ShuffledTask}].Profiles
	return &topics.Stability{Refits: len(refits), Topics: analysis.Recurrences(profiles, refits, shuffled), Perplexity: heldOut.Perplexity()}
}

// StabilityPlan is the plan that CheckStability follows, for its Estimate.
func StabilityPlan(r *topics.Run) Plan {
	settings := r.Settings
	settings.Topics = r.Topics()
	return Plan{Candidates: []topics.Settings{settings}, Seeds: stabilitySeeds}
}

const stabilitySeeds = 2

// FullyChecked reports whether the run has as many refits as CheckStability makes. An adopted one has fewer.
func FullyChecked(r *topics.Run) bool {
	return r.Stability != nil && r.Stability.Refits >= stabilitySeeds*defaultFolds
}

// CheckStability fits the run again ten times, each on a random 80% of the
// passages, and once on shuffled text. WithStability attaches the result.
func CheckStability(ctx context.Context, r *topics.Run, report progress.Reporter) (*topics.Stability, error) {
	stability, err := refit(ctx, r, StabilityPlan(r), report, ShuffledTask, FoldTask)
	if err != nil || len(r.Model.Support) > 0 {
		return stability, err
	}
	return stability, discountAccidents(ctx, r.Prepared, r.Settings, stability)
}

// MeasurePerplexity cross-validates the run's settings on five folds. WithPerplexity attaches the result.
func MeasurePerplexity(ctx context.Context, r *topics.Run, report progress.Reporter) (float64, error) {
	if !r.Method().Perplexity {
		return 0, locale.E("This method gives no probabilities, so it has no perplexity. Judge it by coherence and stability.")
	}
	refits, err := refit(ctx, r, Plan{Candidates: StabilityPlan(r).Candidates}, report, FoldTask)
	if err != nil {
		return 0, err
	}
	return refits.Perplexity, nil
}

func refit(ctx context.Context, r *topics.Run, plan Plan, report progress.Reporter, kinds ...TaskKind) (*topics.Stability, error) {
	tasks := slices.DeleteFunc(plan.Tasks(), func(t Task) bool { return !slices.Contains(kinds, t.Kind) })
	results, err := plan.gather(ctx, r.Prepared, tasks, report)
	if err != nil {
		return nil, err
	}
	return plan.stability(0, r.Profiles(), byTask(results)), nil
}
