package workspace

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"weak"

	"github.com/wenmai/wenmai/app/internal/export"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/modeling"
)

func TestRunPressedTwiceFitsOnce(t *testing.T) {
	d := newDesk(t)
	d.quickly(4)
	d.AddSample()
	d.Run()
	d.Run()
	d.loop.Until(t, func() bool { return d.busy(fitting) })
	d.Run()
	d.succeed()
	if len(d.project.Results) != 1 || d.Stale() {
		t.Errorf("%d results, stale: %v", len(d.project.Results), d.Stale())
	}
}

func TestCancelAtEachStageLeavesNoResultAndNoTrace(t *testing.T) {
	d := fitted(t)
	want := d.project.Run().Model.Shares
	for _, stage := range []lane{reading, preparing, fitting} {
		d.Reset()
		d.quickly(4)
		d.AddSample()
		d.Run()
		d.loop.Until(t, func() bool { return d.busy(stage) })
		d.Cancel()
		if _, busy := d.Status(); busy || d.Fitting() {
			t.Errorf("stage %d: the user still waits after Cancel", stage)
		}
		d.succeed()
		if d.project.Run() != nil {
			t.Fatalf("stage %d: a cancelled run was kept", stage)
		}
		if stage == reading {
			d.AddSample()
		}
		d.Run()
		d.succeed()
		if !reflect.DeepEqual(d.project.Run().Model.Shares, want) {
			t.Errorf("stage %d: the next run differs from one that was never cancelled", stage)
		}
	}
}

func TestChangesDuringARunLeaveItsResultMarkedStale(t *testing.T) {
	d := fitted(t)
	for name, change := range map[string]func(){
		"topics":      func() { d.quickly(6) },
		"stop word":   func() { d.Choose(prepare.StopWord, d.project.Run().Prepared.Vocabulary[0], "") },
		"remove text": func() { d.RemoveText(0) },
	} {
		d.Run()
		d.loop.Until(t, func() bool { return d.busy(fitting) })
		before := d.project.Run()
		change()
		d.succeed()
		if run := d.project.Run(); run == before || run.Topics() != 4 || run.Prepared != before.Prepared || !d.Stale() {
			t.Errorf("%s: the run should end as it began, and be stale", name)
		}
		d.Undo()
		d.succeed()
		if d.Stale() {
			t.Errorf("%s: still stale after Undo", name)
		}
	}
}

func TestExportDuringARunWritesTheResultOnShow(t *testing.T) {
	d := fitted(t)
	d.Rename(0, "the first result")
	d.quickly(6)
	d.Run()
	path, study := filepath.Join(d.folder, "out.txt"), export.Study{Study: d.Study(locale.English)}
	d.Export(path, func(ctx context.Context, report progress.Reporter) error {
		return export.Write(ctx, path, study, report)
	})
	d.succeed()
	if text, err := os.ReadFile(path); !strings.Contains(string(text), "the first result") || d.project.Run().Topics() != 6 {
		t.Errorf("the export (%v) or the run was lost", err)
	}
}

func TestAWorkersPanicIsAMessage(t *testing.T) {
	d := newDesk(t)
	d.Export("x", func(context.Context, progress.Reporter) error { panic("out of order") })
	if failures := d.settle(); len(failures) != 1 || !strings.Contains(failures[0].Error(), "out of order") {
		t.Errorf("got %v", failures)
	}
}

func TestBadInputIsReportedAndTheWorkStays(t *testing.T) {
	d := fitted(t)
	run := d.project.Run()
	d.Add([]string{d.file("empty.txt", nil), d.file("damaged.xlsx", []byte("PK\x03\x04 cut short")), d.novel()}, AnyRole)
	if failures := d.settle(); len(failures) != 2 || len(d.project.Texts) != 2 {
		t.Errorf("%d texts, and the failures %v", len(d.project.Texts), failures)
	}
	d.quickly(len(run.Prepared.Corpus.Tokens) * 3)
	d.Run()
	if failures := d.settle(); len(failures) != 1 || d.project.Run() != run || d.Fitting() {
		t.Errorf("too many topics gave %v", failures)
	}
}

func TestALaterViewReplacesAnEarlierOne(t *testing.T) {
	d := newDesk(t)
	var shown []int
	for i := range 3 {
		d.Compute("view", locale.Message{}, func(context.Context, progress.Reporter) (func(), error) {
			return func() { shown = append(shown, i) }, nil
		}, func(err error) { t.Error(err) })
	}
	d.succeed()
	if !reflect.DeepEqual(shown, []int{2}) {
		t.Errorf("shown: %v", shown)
	}
}

func TestCancelTellsAWaitingView(t *testing.T) {
	d := newDesk(t)
	var told error
	d.Compute("view", locale.Message{}, func(ctx context.Context, _ progress.Reporter) (func(), error) {
		<-ctx.Done()
		return nil, ctx.Err()
	}, func(err error) { told = err })
	d.loop.Until(t, func() bool { _, busy := d.Status(); return busy })
	d.Cancel()
	d.succeed()
	if !errors.Is(told, context.Canceled) {
		t.Errorf("the view was told %v", told)
	}
}

func TestFiftyFitsKeepTenAndThePinned(t *testing.T) {
	d := fitted(t)
	d.Pin(d.project.Run(), true)
	var models []weak.Pointer[modeling.Model]
	for i := range 50 {
		d.Choose(prepare.StopWord, d.project.Run().Prepared.Vocabulary[0], "")
		d.Recolour(0, i) // The undo history must not hold the run.
		d.Run()
		d.succeed()
		models = append(models, weak.Make(d.project.Run().Model))
	}
	// Late progress reports hold their jobs, and so what those worked on.
	d.loop.Until(t, func() bool { return len(d.loop) == 0 })
	runtime.GC()
	alive := 0
	for _, model := range models {
		if model.Value() != nil {
			alive++
		}
	}
	if results := d.project.Results; len(results) != 11 || results[0].Number != 1 || alive != 10 {
		t.Errorf("%d results are kept, from number %d, and %d later models are in memory", len(results), results[0].Number, alive)
	}
}
