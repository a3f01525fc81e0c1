package pipeline

import (
	"context"
	"slices"
	"time"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/modeling"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// Choice is the outcome of a plan.
type Choice struct {
	Candidates []Candidate
	// Recommended indexes Candidates.
	Recommended int
}

// Candidate is one of a plan's settings, with how well it did.
type Candidate struct {
	Settings ModelSettings
	// Method is the method's name, and Merit has the topics, perplexity, coherence and stability.
	Method string
	analysis.Merit
	// Score weighs the measures together, from 0 to 1.
	Score float64
	// Refits says how well each topic came back.
	Refits     *Stability
	FitSeconds float64
	// Model is the fit to the whole text. It need not be stored, as Adopt can make it again.
	Model *modeling.Model `json:"-"`
}

// Choose runs a whole plan on this computer.
func Choose(ctx context.Context, p *Prepared, plan Plan, report Reporter) (*Choice, error) {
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
func (plan Plan) Collect(ctx context.Context, p *Prepared, results []TaskResult) (*Choice, error) {
	if missing := plan.Missing(results); len(missing) > 0 {
		return nil, locale.E("Fits still missing: %d of %d. Run those first.", len(missing), len(plan.Tasks()))
	}
	found := byTask(results)
	choice := &Choice{}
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
			Topics: whole.Model.Topics(), Spare: analysis.SpareTopics(profiles, whole.Model.Shares),
			Perplexity: refits.Perplexity, Coherence: measures.Overall.Coherence, Stability: refits.Mean(),
		})
		choice.Candidates = append(choice.Candidates, Candidate{
			Settings: settings, Method: whole.Model.Method, Merit: merits[i],
			Refits: refits, FitSeconds: whole.FitSeconds, Model: whole.Model,
		})
	}
	var scores []float64
	choice.Recommended, scores = analysis.Recommend(merits)
	for i, score := range scores {
		choice.Candidates[i].Score = score
	}
	return choice, nil
}

// Adopt returns a candidate as a run, with its stability and this choice attached.
// It fits again only where the candidate's model was not kept.
func (c *Choice) Adopt(ctx context.Context, p *Prepared, candidate int, report Reporter) (run *Run, err error) {
	chosen := c.Candidates[candidate]
	if chosen.Model == nil {
		run, err = Fit(ctx, p, chosen.Settings, report)
	} else {
		run, err = NewRun(ctx, p, chosen.Settings, chosen.Model, Notes{FitSeconds: chosen.FitSeconds, Time: time.Now().Truncate(time.Second)})
	}
	if err != nil {
		return nil, err
	}
	if chosen.Refits != nil && len(chosen.Refits.Topics) == run.Topics() {
		run = run.WithStability(chosen.Refits)
	}
	return run.WithChoice(c), nil
}

// Stability is how well a run's topics come back when it is fitted again on parts of the text.
type Stability struct {
	Refits int
	Topics []analysis.Recurrence
	// Perplexity comes from the same refits; it is 0 where it has no meaning.
	Perplexity float64
}

// Mean returns the topics' mean similarity to their matches.
func (s *Stability) Mean() float64 {
	sum := 0.0
	for _, topic := range s.Topics {
		sum += topic.Similarity
	}
	return sum / float64(len(s.Topics))
}

// stability holds topics against a candidate's refits, taken in the plan's order
// so that sums do not depend on which finished first.
func (plan Plan) stability(candidate int, topics []analysis.Profile, found map[Task]TaskResult) *Stability {
	var refits [][]analysis.Profile
	var heldOut analysis.HeldOut
	for _, task := range plan.Tasks() {
		if task.Candidate == candidate && task.Kind == FoldTask {
			refits = append(refits, found[task].Profiles)
			heldOut = heldOut.Add(found[task].HeldOut)
		}
	}
	shuffled := found[Task{Candidate: candidate, Kind: ShuffledTask}].Profiles
	return &Stability{len(refits), analysis.Recurrences(topics, refits, shuffled), heldOut.Perplexity()}
}

// StabilityPlan is the plan that CheckStability follows, for its Estimate.
func (r *Run) StabilityPlan() Plan {
	settings := r.Settings
	settings.Topics = r.Topics()
	return Plan{Candidates: []ModelSettings{settings}, Seeds: stabilitySeeds}
}

const stabilitySeeds = 2

// FullyChecked reports whether the run has as many refits as CheckStability makes. An adopted one has fewer.
func (r *Run) FullyChecked() bool {
	return r.Stability != nil && r.Stability.Refits >= stabilitySeeds*defaultFolds
}

// CheckStability fits the run again ten times, each on a random 80% of the
// passages, and once on shuffled text. WithStability attaches the result.
func (r *Run) CheckStability(ctx context.Context, report Reporter) (*Stability, error) {
	return r.refit(ctx, r.StabilityPlan(), report, ShuffledTask, FoldTask)
}

// MeasurePerplexity cross-validates the run's settings on five folds. WithPerplexity attaches the result.
func (r *Run) MeasurePerplexity(ctx context.Context, report Reporter) (float64, error) {
	if !r.Method().Perplexity {
		return 0, locale.E("This method gives no probabilities, so it has no perplexity. Judge it by coherence and stability.")
	}
	refits, err := r.refit(ctx, Plan{Candidates: r.StabilityPlan().Candidates}, report, FoldTask)
	if err != nil {
		return 0, err
	}
	return refits.Perplexity, nil
}

func (r *Run) refit(ctx context.Context, plan Plan, report Reporter, kinds ...TaskKind) (*Stability, error) {
	tasks := slices.DeleteFunc(plan.Tasks(), func(t Task) bool { return !slices.Contains(kinds, t.Kind) })
	results, err := plan.gather(ctx, r.Prepared, tasks, report)
	if err != nil {
		return nil, err
	}
	return plan.stability(0, r.profiles(), byTask(results)), nil
}
