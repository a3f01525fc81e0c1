package tuning

import (
	"context"
	"time"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/assets"
	"github.com/wenmai/wenmai/modeling"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// Choose runs a whole plan on this computer.
func Choose(ctx context.Context, p *prepare.Prepared, plan Plan, report progress.Reporter) (*topics.Tuning, error) {
	results, err := plan.gather(ctx, p, plan.Tasks(), report)
	if err != nil {
		return nil, err
	}
	report.Step(locale.M("Measuring the topics…"), 0, 0)
	return plan.Collect(ctx, p, results)
}

// Missing returns the places in Tasks of those that have no result.
func (plan Plan) Missing(results []TaskResult) []int {
	found := byTask(results)
	var missing []int
	for i, task := range plan.Tasks() {
		if result, ok := found[task]; !ok || task.Kind == WholeTask && result.Model == nil {
			missing = append(missing, i)
		}
	}
	return missing
}

func byTask(results []TaskResult) map[Task]TaskResult {
	found := map[Task]TaskResult{}
	for _, result := range results {
		found[result.Task] = result
	}
	return found
}

// Collect weighs the candidates, given every task's result in any order.
func (plan Plan) Collect(ctx context.Context, p *prepare.Prepared, results []TaskResult) (*topics.Tuning, error) {
	if missing := plan.Missing(results); len(missing) > 0 {
		return nil, locale.E("Fits still missing: %d of %d. Run those first.", len(missing), len(plan.Tasks()))
	}
	found := byTask(results)
	weighed := &topics.Tuning{}
	var merits []analysis.Merit
	for i, settings := range plan.Candidates {
		whole := found[Task{Candidate: i, Kind: WholeTask}]
		measures, err := analysis.Measure(ctx, whole.Model, p.PassageCorpus)
		if err != nil {
			return nil, err
		}
		profiles := analysis.Profiles(whole.Model)
		refits := plan.stability(i, profiles, found)
		merits = append(merits, analysis.Merit{
			Topics: whole.Model.Topics(), Spare: spareTopics(whole.Model, profiles),
			Perplexity: refits.Perplexity, Coherence: measures.Overall.Coherence, Stability: refits.Mean(),
		})
		weighed.Candidates = append(weighed.Candidates, topics.Candidate{
			Settings: settings, Method: whole.Model.Method, Merit: merits[i],
			Support: topics.MeanSupport(whole.Model), Refits: refits, FitSeconds: whole.FitSeconds, Model: whole.Model,
		})
	}
	var scores []float64
	weighed.Recommended, scores = analysis.Recommend(merits)
	for i, score := range scores {
		weighed.Candidates[i].Score = score
	}
	if plan.ByScore {
		return weighed, nil
	}
	return weighed, plan.recommend(ctx, p, weighed)
}

// spareTopics leaves out a held topic, which is there because it was asked for, however small.
func spareTopics(m *modeling.Model, profiles []analysis.Profile) int {
	var free []analysis.Profile
	var shares []float64
	for k, profile := range profiles {
		if !topics.Standing(m, k).Held() {
			free, shares = append(free, profile), append(shares, m.Shares[k])
		}
	}
	return analysis.SpareTopics(free, shares)
}

// Adopt returns a candidate as a run, with its stability and the tuning attached.
// It fits again only where the candidate's model was not kept.
func Adopt(ctx context.Context, p *prepare.Prepared, weighed *topics.Tuning, candidate int, report progress.Reporter) (run *topics.Run, err error) {
	chosen := weighed.Candidates[candidate]
	if chosen.Model == nil {
		run, err = topics.Fit(ctx, p, chosen.Settings, report)
	} else {
		run, err = topics.NewRun(ctx, p, chosen.Settings, chosen.Model, topics.Notes{FitSeconds: chosen.FitSeconds, Time: time.Now().Truncate(time.Second), Version: assets.Version})
	}
	if err != nil {
		return nil, err
	}
	if chosen.Refits != nil && len(chosen.Refits.Topics) == run.Topics() {
		run = run.WithStability(chosen.Refits)
	}
	return run.WithTuning(weighed), nil
}
