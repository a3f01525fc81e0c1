package workspace

import (
	"context"
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/wenmai/wenmai/app/internal/analyses/compare"
	"github.com/wenmai/wenmai/app/internal/export"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/study"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/modeling"
)

var roughSeeds = flag.Int("rough-seeds", 4, "the number of random sequences of actions to try")

// roughActions are what a restless user might do next, whatever is under way.
func roughActions(d *desk, random *rand.Rand) []func() {
	novel, saved := d.novel(), filepath.Join(d.folder, "rough.wenmai")
	withRun := func(act func(*topics.Run)) func() {
		return func() {
			if run := d.project.Run(); run != nil {
				act(run)
			}
		}
	}
	withText := func(act func(i int)) func() {
		return func() {
			if texts := d.project.Texts; len(texts) > 0 {
				act(random.IntN(len(texts)))
			}
		}
	}
	return []func(){
		d.Run, d.Run, d.Run, d.Cancel, d.Undo, d.Redo, d.AddSample, d.copyForRecovery,
		func() { d.Add([]string{novel}, AnyRole) },
		func() { d.quickly(2 + random.IntN(6)) },
		func() {
			methods := modeling.Methods()
			method := methods[random.IntN(len(methods))]
			d.ChangeModel("", func(s *topics.Settings) { *s = s.For(method); s.Iterations = 20 })
		},
		func() {
			mode := []prepare.NameMode{"", prepare.MergeNames, prepare.KeepNames}[random.IntN(3)]
			d.ChangeWords("", func(s *prepare.Settings) { s.Names = mode })
		},
		func() { d.Save(saved, func() {}) },
		func() {
			if _, err := os.Stat(saved); err == nil {
				d.Open(saved, func() {})
			}
		},
		func() { d.Show(1 + random.IntN(5)) },
		func() {
			topic, passage := random.IntN(9)-1, random.IntN(200)
			d.Select(func(s *Selection) { s.Topic, s.Passage = topic, passage })
		},
		func() { d.Rename(random.IntN(8), "name") },
		func() { d.Ask(compare.Analysis, &compare.Groups{A: "1-6", B: "7-12"}, func(error) {}) },
		withText(d.RemoveText),
		withText(func(i int) {
			d.EditBook(d.project.Texts[i].Book, func(b *importers.Book) (*importers.Book, error) {
				return b.LeaveOut(1, !b.Sections[1].LeftOut)
			})
		}),
		withRun(func(run *topics.Run) {
			d.Choose(prepare.StopWord, run.Prepared.Vocabulary[random.IntN(len(run.Prepared.Vocabulary))], "")
		}),
		withRun(func(run *topics.Run) { d.Pin(run, !run.Pinned) }),
		withRun(func(*topics.Run) { d.CheckStability() }),
		withRun(func(run *topics.Run) {
			path, study := filepath.Join(d.folder, "rough.txt"), export.Study{Study: study.Study{Prepared: run.Prepared, Run: run, Locale: locale.Chinese}}
			d.Export(path, func(ctx context.Context, report progress.Reporter) error {
				return export.Write(ctx, path, study, report)
			})
		}),
	}
}

// checkSound holds the workspace to what views take for granted.
func (d *desk) checkSound() {
	p, s := d.project, d.Selection()
	if run := p.Run(); run != nil && (s.Topic < 0 || s.Topic >= run.Topics() || s.Passage >= len(run.Prepared.Passages) || s.Book >= len(run.Prepared.Books)) {
		d.t.Fatalf("the selection %+v is outside the run", s)
	}
	for i := 1; i < len(p.Results); i++ {
		if p.Results[i].Number <= p.Results[i-1].Number {
			d.t.Fatal("results are out of order")
		}
	}
}

func TestRandomActionsLeaveTheWorkspaceSound(t *testing.T) {
	d := newDesk(t)
	d.OnChange = func(Change) { d.checkSound() }
	for seed := range *roughSeeds {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		d.Reset()
		d.quickly(3)
		d.AddSample()
		actions := roughActions(d, random)
		for range 120 {
			actions[random.IntN(len(actions))]()
			turns := random.IntN(8)
			d.loop.Until(t, func() bool { turns--; return turns < 0 || d.Idle() })
		}
		for _, failure := range d.settle() {
			if errors.As(failure, new(panicked)) {
				t.Errorf("seed %d: %v", seed, failure)
			}
		}

		d.AddSample()
		d.Run()
		path := filepath.Join(d.folder, "end.wenmai")
		d.succeed()
		d.Save(path, func() {})
		d.succeed()
		reopened, err := project.Open(t.Context(), path, nil)
		if err != nil || len(reopened.Results) != len(d.project.Results) || d.Stale() || d.Unsaved() || d.Fitting() {
			t.Errorf("seed %d: the work did not end well: %v", seed, err)
		}
	}
}
