package pipeline

import (
	"time"

	"github.com/shirou/gopsutil/v4/mem"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/modeling"
)

// Cost is what a job is likely to take on this computer, to within a factor of two or three.
type Cost struct {
	Time time.Duration
	// Bytes is the memory at the peak, beside that of the prepared text.
	Bytes int64
}

// Estimate returns the cost of Fit, or the error for settings that make no sense.
func Estimate(p *Prepared, s ModelSettings) (Cost, error) {
	method, options, err := s.resolve(p)
	if err != nil {
		return Cost{}, err
	}
	return estimate(p, method, options), nil
}

func estimate(p *Prepared, method modeling.Method, o modeling.Options) Cost {
	// Ranking and measuring pass over φ four times, and a run keeps its passages' topics.
	const secondsPerWeight, bytesPerShare = 50e-9, 8
	fit := method.Estimate(p.Corpus.Documents(), p.Corpus.Words, len(p.Corpus.Tokens), o)
	seconds := fit.Seconds + secondsPerWeight*float64(p.Corpus.Words)*float64(o.Topics)
	return Cost{
		Time:  time.Duration(seconds * float64(time.Second)),
		Bytes: fit.Bytes + bytesPerShare*int64(len(p.Passages)+len(p.Chapters))*int64(o.Topics),
	}
}

// Check refuses a job that needs more memory than the computer has.
func (c Cost) Check() error {
	const gigabyte = 1 << 30
	if memory, err := mem.VirtualMemory(); err == nil && c.Bytes > int64(memory.Total) {
		return locale.E("This needs about %.1f GB of memory, and the computer has %.1f GB. Choose fewer topics or fewer books, or drop more rare words.",
			float64(c.Bytes)/gigabyte, float64(memory.Total)/gigabyte)
	}
	return nil
}

// atOnce returns how many such jobs, from 1 to most, fit in three quarters of the free memory.
func (c Cost) atOnce(most int) int {
	memory, err := mem.VirtualMemory()
	if err != nil {
		return 1
	}
	return max(1, min(most, int(int64(memory.Available)/4*3/max(c.Bytes, 1))))
}
