//go:build !windows

package desktop

import (
	"os/exec"
	"path/filepath"
	"runtime"
)

// Open opens a file or folder in the program that the system has for it. It may
// wait for that program, so it belongs on a goroutine of its own.
func Open(path string) error {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	if runtime.GOOS == "darwin" {
		return exec.Command("open", absolute).Run()
	}
	return exec.Command("xdg-open", absolute).Run()
}
