// Package testkit holds what the tests of several packages need.
package testkit

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Shared returns the path of a file of the shared material, which is found
// through WENMAI_SHARED or beside the project. It skips the test where the file is absent.
func Shared(t testing.TB, name string) string {
	t.Helper()
	folder := os.Getenv("WENMAI_SHARED")
	if folder == "" {
		_, here, _, _ := runtime.Caller(0)
		folder = filepath.Join(filepath.Dir(here), "../../../../shared")
	}
	path := filepath.Join(folder, name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("the shared material is absent (set WENMAI_SHARED): %v", err)
	}
	return path
}
