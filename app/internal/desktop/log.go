package desktop

import (
	"io"
	"log"
	"os"
	"path/filepath"
	"runtime/debug"
)

// logLimit is the size in bytes past which the log starts afresh, keeping one older file.
const logLimit = 1 << 20

// LogPath returns where errors are written.
func LogPath(home string) string { return filepath.Join(home, "wenmai.log") }

// StartLog sends the standard logger, which Fyne uses too, and any crash to the log file.
func StartLog(home string) error {
	path := LogPath(home)
	if info, err := os.Stat(path); err == nil && info.Size() > logLimit {
		_ = os.Rename(path, path+".old")
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	// The file comes first, as a Windows program with no console has no standard error.
	log.SetOutput(io.MultiWriter(file, os.Stderr))
	return debug.SetCrashOutput(file, debug.CrashOptions{})
}
