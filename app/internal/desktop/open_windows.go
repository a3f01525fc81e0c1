package desktop

import (
	"path/filepath"

	"golang.org/x/sys/windows"
)

// Open opens a file or folder in the program that the system has for it. It may
// wait for that program, so it belongs on a goroutine of its own.
func Open(path string) error {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	// The plain path, since Windows does not undo a URL's escapes of Chinese.
	return withCOM(func() error {
		return windows.ShellExecute(0, nil, wide(absolute), nil, wide(filepath.Dir(absolute)), windows.SW_SHOWNORMAL)
	})
}
