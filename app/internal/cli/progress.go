package cli

import (
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/progress"
)

// progressLine draws a bar for each stage, on a terminal only.
type progressLine struct {
	// terminal is nil where messages go to a file or a pipe.
	terminal io.Writer
	language *locale.Locale

	turn  sync.Mutex
	bar   *progressbar.ProgressBar
	shown progress.Progress
}

func newProgressLine(w io.Writer, language *locale.Locale) *progressLine {
	p := &progressLine{language: language}
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		p.terminal = w
	}
	return p
}

// report is a progress.Reporter.
func (c *console) report(now progress.Progress) {
	p := c.progress
	if p.terminal == nil {
		return
	}
	p.turn.Lock()
	defer p.turn.Unlock()
	// The wait before a stage's first step, as for the dictionary, says nothing of the time left.
	starting := p.shown.Done == 0 && now.Done > 0
	if p.bar == nil || starting || !now.Stage.Is(p.shown.Stage) || now.Total != p.shown.Total {
		p.erase()
		p.bar = p.newBar(now)
	}
	p.shown = now
	_ = p.bar.Set(min(now.Done, now.Total)) // A bar that cannot be drawn is no reason to stop.
}

func (p *progressLine) newBar(now progress.Progress) *progressbar.ProgressBar {
	total := now.Total
	if total == 0 {
		total = -1 // A spinner.
	}
	return progressbar.NewOptions(total,
		progressbar.OptionSetWriter(p.terminal),
		progressbar.OptionSetDescription(p.language.Say(now.Stage)),
		progressbar.OptionSetWidth(24),
		progressbar.OptionSetSpinnerChangeInterval(0),
		progressbar.OptionSetElapsedTime(total > 0),
		progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
}

// clear takes the bar off the screen, so that a line can be written.
func (p *progressLine) clear() {
	p.turn.Lock()
	defer p.turn.Unlock()
	p.erase()
}

func (p *progressLine) erase() {
	if p.bar != nil {
		_ = p.bar.Clear()
		p.bar = nil
	}
}
