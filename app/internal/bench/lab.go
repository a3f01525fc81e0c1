//go:build unix

package main

import (
	"context"
	"log"
	"os"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

// lab runs jobs and keeps their outcomes.
type lab struct {
	cli, shared, folder string
	outcomes            map[job]*outcome
}

// jobsOf lists the rows' jobs once each. Ours and the peer's take turns, since a machine's speed drifts.
func jobsOf(rows []row) []job {
	var jobs []job
	for _, r := range rows {
		for turn := range max(len(r.ours), len(r.peer)) {
			for _, side := range [][]job{r.ours, r.peer} {
				if turn < len(side) && !slices.Contains(jobs, side[turn]) {
					jobs = append(jobs, side[turn])
				}
			}
		}
	}
	return jobs
}

// measure runs the jobs of the speed rows one at a time. What only the quality
// rows need is not timed, and runs afterwards on every core.
func (l *lab) measure(ctx context.Context, quality, speed []row) error {
	timed, all := jobsOf(speed), jobsOf(slices.Concat(speed, quality))
	scored := jobsOf(slices.DeleteFunc(slices.Clone(quality), func(r row) bool { return !r.scored }))
	for _, j := range all {
		folder, err := os.MkdirTemp(l.folder, "")
		if err != nil {
			return err
		}
		l.outcomes[j] = &outcome{folder: folder}
	}
	began := time.Now()
	perform := func(number int) {
		j, o := all[number], l.outcomes[all[number]]
		o.err = ctx.Err()
		if o.err != nil {
			return
		}
		log.Printf("%v, %d of %d: %v", time.Since(began).Round(time.Second), number+1, len(all), j)
		o.err = l.perform(ctx, j, o)
		if o.err != nil && ctx.Err() == nil {
			log.Print(o.err)
		}
	}
	for number := range timed {
		perform(number)
	}
	var untimed errgroup.Group
	untimed.SetLimit(runtime.NumCPU())
	// Scoring is quick, so the timed jobs' comes last and fills the idle cores.
	for i := range all {
		number := (i + len(timed)) % len(all)
		untimed.Go(func() error {
			if number >= len(timed) {
				perform(number)
			}
			if o := l.outcomes[all[number]]; o.err == nil && slices.Contains(scored, all[number]) {
				o.err = l.score(ctx, o)
				if o.err != nil && ctx.Err() == nil {
					log.Print(o.err)
				}
			}
			return ctx.Err()
		})
	}
	return untimed.Wait()
}
