package desktop

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestAFileWithAChineseNameIsOpened(t *testing.T) {
	// The script runs in its own folder, which it must leave before the test can remove that.
	const script = "@cd \\\r\n@echo opened>\"%~dp0opened\"\r\n"
	path := filepath.Join(t.TempDir(), "红楼梦 第1稿.bat")
	if err := os.WriteFile(path, []byte(script), 0o666); err != nil {
		t.Fatal(err)
	}
	if err := Open(path); err != nil {
		t.Fatal(err)
	}
	// Removing the mark succeeds once the script has written and closed it.
	deadline := time.Now().Add(2 * time.Minute)
	for os.Remove(filepath.Join(filepath.Dir(path), "opened")) != nil {
		if time.Now().After(deadline) {
			t.Fatal("the file was never opened")
		}
		time.Sleep(100 * time.Millisecond)
	}
}
