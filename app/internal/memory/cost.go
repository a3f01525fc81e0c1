package memory

import (
	"time"

	"github.com/shirou/gopsutil/v4/mem"

	"github.com/wenmai/wenmai/app/internal/locale"
)

// Cost is what a job is likely to take on this computer, to within a factor of two or three.
type Cost struct {
	Time time.Duration
	// Bytes is the memory at the peak, beside that of the prepared text.
	Bytes int64
}

// Check refuses a job that, with all that the program holds already, needs more memory than the computer has.
func (c Cost) Check() error {
	const gigabyte = 1 << 30
	needed := c.Bytes + int64(Live())
	if computer, err := mem.VirtualMemory(); err == nil && needed > int64(computer.Total) {
		return locale.E("This needs about %.1f GB of memory, and the computer has %.1f GB. Choose fewer topics or fewer books, or drop more rare words.",
			float64(needed)/gigabyte, float64(computer.Total)/gigabyte)
	}
	return nil
}

// AtOnce returns how many such jobs, from 1 to most, fit in three quarters of the free memory.
func (c Cost) AtOnce(most int) int {
	computer, err := mem.VirtualMemory()
	if err != nil {
		return 1
	}
	return max(1, min(most, int(int64(computer.Available)/4*3/max(c.Bytes, 1))))
}
