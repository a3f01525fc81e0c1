//go:build !windows

package safefile

import (
	"errors"
	"syscall"
)

// hasEnded says that a process is surely gone. Signal 0 only asks, and sends nothing.
func hasEnded(pid int) bool { return errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) }
