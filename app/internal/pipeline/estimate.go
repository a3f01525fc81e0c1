package pipeline

import (
	"time"

	"github.com/shirou/gopsutil/v4/mem"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/memory"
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
	// However short the fit, it passes over the text a few times and leaves some garbage.
	const secondsPerToken, garbageBytes = 150e-9, 16 << 20
	fit := method.Estimate(p.Corpus.Documents(), p.Corpus.Words, len(p.Corpus.Tokens), o)
	seconds := fit.Seconds + secondsPerWeight*float64(p.Corpus.Words)*float64(o.Topics) + secondsPerToken*float64(len(p.Corpus.Tokens))
	return Cost{
		Time:  time.Duration(seconds * float64(time.Second)),
		Bytes: fit.Bytes + garbageBytes + bytesPerShare*int64(len(p.Passages)+len(p.Chapters))*int64(o.Topics),
	}
}

// modelBytes returns the size of a fitted model: φ, θ and each token's topic.
func modelBytes(p *Prepared, topics int) int64 {
	return 8*int64(topics)*int64(p.Corpus.Words+p.Corpus.Documents()) + 2*int64(len(p.Corpus.Tokens))
}

// discoveryCost returns the memory that the stages not yet segmented will keep.
func discoveryCost(stages []stage) (c Cost) {
	const bytesPerTextByte = 2
	for _, s := range stages {
		if s.found == nil {
			c.Bytes += bytesPerTextByte * int64(totalSize(s.texts))
		}
	}
	return c
}

// Check refuses a job that, with all that the program holds already, needs more memory than the computer has.
func (c Cost) Check() error {
	const gigabyte = 1 << 30
	needed := c.Bytes + int64(memory.Live())
	if computer, err := mem.VirtualMemory(); err == nil && needed > int64(computer.Total) {
		return locale.E("This needs about %.1f GB of memory, and the computer has %.1f GB. Choose fewer topics or fewer books, or drop more rare words.",
			float64(needed)/gigabyte, float64(computer.Total)/gigabyte)
	}
	return nil
}

// atOnce returns how many such jobs, from 1 to most, fit in three quarters of the free memory.
func (c Cost) atOnce(most int) int {
	computer, err := mem.VirtualMemory()
	if err != nil {
		return 1
	}
	return max(1, min(most, int(int64(computer.Available)/4*3/max(c.Bytes, 1))))
}
