package safefile

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/windows"
)

// hold opens a file as a virus scanner or Excel does, letting others only read it.
func hold(t *testing.T, path string) (release func()) {
	t.Helper()
	handle, err := windows.CreateFile(windows.StringToUTF16Ptr(path), windows.GENERIC_READ,
		windows.FILE_SHARE_READ, nil, windows.OPEN_EXISTING, 0, 0)
	if err != nil {
		t.Fatal(err)
	}
	return func() { _ = windows.CloseHandle(handle) }
}

func TestASaveOutwaitsAVirusScanner(t *testing.T) {
	path := oldFile(t)
	time.AfterFunc(2*heldPause, hold(t, path))
	err := Write(t.Context(), path, func(w io.Writer) error {
		time.AfterFunc(2*heldPause, hold(t, path))
		return text("new")(w)
	})
	if err != nil {
		t.Fatal(err)
	}
	wantOnly(t, path, "new")
}

func TestAFileOpenInExcelIsRefusedBeforeTheWork(t *testing.T) {
	path := oldFile(t)
	defer hold(t, path)()
	if err := Check(path); err == nil || !strings.Contains(err.Error(), "is open in Excel") {
		t.Errorf("got %v", err)
	}
	wantOnly(t, path, "old")
}

func TestAForbiddenNameIsRefusedBeforeTheWork(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"红楼梦:主题.xlsx", "nul.xlsx", `what?\a.xlsx`} {
		if err := Check(filepath.Join(folder, name)); err == nil || !strings.Contains(err.Error(), "Windows") {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}
