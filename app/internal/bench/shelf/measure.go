//go:build linux

package main

import (
	"cmp"
	"context"
	"errors"
	"log"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/wenmai/wenmai/app/internal/export"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/memory"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/workspace"
)

// refitIterations are enough to show a second fit's memory, which more would not raise.
const refitIterations = 10

// measurement is what one size of shelf showed.
type measurement struct {
	Novels, Characters, Words, Passages, Vocabulary, Tokens, Iterations int
	ProjectMB, WorkbookMB                                               float64
	Estimate                                                            memory.Cost
	Fit                                                                 stage
	Stages                                                              []stage
}

// desk drives the window's own workspace, so its background work, such as the recovery copy, counts too.
type desk struct {
	*workspace.Workspace
	posted chan func()
	err    error
}

func newDesk(home string) *desk {
	d := &desk{posted: make(chan func(), 1<<16)}
	d.Workspace = workspace.New(home, func(f func()) { d.posted <- f })
	d.OnNotice = func(n workspace.Notice) { d.err = errors.Join(append(n.Errors, d.err)...) }
	return d
}

// leave closes the workspace without a recovery copy.
func (d *desk) leave() {
	d.Reset()
	d.Close()
}

// until stands in for the window's event loop.
func (d *desk) until(done func() bool) error {
	for d.err == nil && !done() {
		(<-d.posted)()
		if _, err := d.Prepared(); err != nil {
			return err
		}
	}
	return d.err
}

// wait returns once the user has nothing left to wait for.
func (d *desk) wait() error {
	return d.until(func() bool { _, busy := d.Status(); return !busy })
}

func (d *desk) fit(iterations int) error {
	d.ChangeModel("", func(s *topics.Settings) { s.Method, s.Topics, s.Iterations = *method, *topicCount, iterations })
	d.Run()
	return d.wait()
}

func (d *desk) stopWord() error {
	p, _ := d.Prepared()
	d.Choose(prepare.StopWord, p.Vocabulary[0], "")
	return d.wait()
}

// measure takes some novels through a whole session.
func measure(paths []string, scratch string) (measurement, error) {
	log.Printf("%d novels", len(paths))
	saved, workbook := cmp.Or(*keep, filepath.Join(scratch, "shelf"+project.Extension)), filepath.Join(scratch, "shelf.xlsx")
	d, m := newDesk(scratch), &meter{}
	defer func() { d.leave() }()

	m.measure("Read", func() error {
		d.Add(paths, workspace.AnyRole)
		return d.until(func() bool { return len(d.Project().Texts) > 0 })
	})
	m.measure("Prepare", d.wait)
	// Otherwise the fit would fill what preparing has left, and seem to need nothing.
	debug.FreeOSMemory()
	m.measure("Fit", func() error { return d.fit(*iterations) })
	if err := errors.Join(m.err, d.until(d.Idle)); err != nil {
		return measurement{}, err
	}
	result, err := describe(d.Project().Run())
	result.Fit = m.stages[len(m.stages)-1]

	for _, v := range tabs {
		m.measure(v.name, func() error { return v.draw(newScreen(d.Project().Run())) })
	}
	m.measure("Save", func() error { d.Save(saved, func() {}); return d.wait() })
	m.measure("One more stop word", d.stopWord)
	m.measure("A second fit, cut short", func() error { return d.fit(refitIterations) })
	// A new desk has nothing left from preparing, like a program that has just started.
	d.leave()
	d = newDesk(scratch)
	debug.FreeOSMemory()
	m.measure("Open", func() error { d.Open(saved, func() {}); return d.wait() })
	m.measure("Workbook", func() error {
		exported := export.Study{Study: d.Study(locale.Chinese)}
		d.Export(workbook, func(ctx context.Context, report progress.Reporter) error {
			return export.Write(ctx, workbook, exported, report)
		})
		return d.wait()
	})
	m.measure("A stop word after opening", d.stopWord)
	result.Stages, result.ProjectMB, result.WorkbookMB = m.stages, fileMB(saved), fileMB(workbook)
	return result, errors.Join(m.err, err)
}

func describe(run *topics.Run) (m measurement, err error) {
	p := run.Prepared
	m = measurement{
		Novels: len(p.Books), Words: len(p.Entries), Passages: len(p.Passages),
		Vocabulary: len(p.Vocabulary), Tokens: len(p.Corpus.Tokens), Iterations: run.Model.Iterations,
	}
	for _, book := range p.Books {
		m.Characters += book.Characters
	}
	m.Estimate, err = topics.Estimate(p, run.Settings)
	return m, err
}

// fileMB is 0 for a file that a failed stage never wrote.
func fileMB(path string) float64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return float64(info.Size()) / megabyte
}
