package safefile

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

func text(s string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, s)
		return err
	}
}

func oldFile(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "主题 1.xlsx")
	if err := Write(t.Context(), path, text("old")); err != nil {
		t.Fatal(err)
	}
	return path
}

func wantOnly(t *testing.T, path, content string) {
	t.Helper()
	if got, _ := os.ReadFile(path); string(got) != content {
		t.Errorf("the file holds %q, want %q", got, content)
	}
	if parts, _ := filepath.Glob(filepath.Join(filepath.Dir(path), partPrefix+"*")); len(parts) > 0 {
		t.Errorf("left behind: %v", parts)
	}
}

func TestWriteReplaces(t *testing.T) {
	path := oldFile(t)
	if err := Write(t.Context(), path, text("new")); err != nil {
		t.Fatal(err)
	}
	wantOnly(t, path, "new")
}

func TestFailureKeepsTheOldFile(t *testing.T) {
	path, failure := oldFile(t), errors.New("encoder broke")
	err := Write(t.Context(), path, func(w io.Writer) error {
		_, _ = w.Write(make([]byte, 1<<20))
		return failure
	})
	if !errors.Is(err, failure) {
		t.Errorf("got %v, want the writer's error", err)
	}
	wantOnly(t, path, "old")
}

func TestCancelKeepsTheOldFile(t *testing.T) {
	path := oldFile(t)
	ctx, cancel := context.WithCancel(t.Context())
	err := Write(ctx, path, func(w io.Writer) error {
		defer cancel()
		return text("new")(w)
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want cancellation", err)
	}
	wantOnly(t, path, "old")
}

func TestASpreadsheetsMarkBlocksOnlyWhileItMayBeTrue(t *testing.T) {
	for _, name := range []string{"~$主题 1.xlsx", ".~lock.主题 1.xlsx#"} {
		path := oldFile(t)
		mark := leave(t, filepath.Dir(path), name, 0)
		// On Windows the file itself says whether it is open, so no mark counts.
		if runtime.GOOS != "windows" {
			err := Write(t.Context(), path, text("new"))
			if err == nil || !strings.Contains(err.Error(), "主题 1.xlsx” is open in Excel") || !strings.Contains(err.Error(), name) {
				t.Errorf("with %s: got %v", mark, err)
			}
			wantOnly(t, path, "old")
			leave(t, filepath.Dir(path), name, 2*abandonedAfter)
		}
		if err := Write(t.Context(), path, text("new")); err != nil {
			t.Errorf("with %s left by a crash: %v", mark, err)
		}
		wantOnly(t, path, "new")
	}
}

// leave makes an empty file of some age.
func leave(t *testing.T, folder, name string, age time.Duration) string {
	t.Helper()
	path, then := filepath.Join(folder, name), time.Now().Add(-age)
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Chtimes(path, then, then)); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheNextSaveClearsWhatAKilledWriterLeft(t *testing.T) {
	ended := exec.Command(os.Args[0], "-test.run=^$")
	if err := ended.Run(); err != nil {
		t.Fatal(err)
	}
	path := oldFile(t)
	folder := filepath.Dir(path)
	wantKept := map[string]bool{
		leave(t, folder, partName(ended.Process.Pid), 0):                       false,
		leave(t, folder, partName(os.Getpid()), 0):                             true,
		leave(t, folder, ".wenmai-anothercomputer-7-A.part", 0):                true,
		leave(t, folder, ".wenmai-anothercomputer-7-B.part", 2*abandonedAfter): false,
		leave(t, folder, "download.part", 2*abandonedAfter):                    true,
	}
	if err := Write(t.Context(), path, text("new")); err != nil {
		t.Fatal(err)
	}
	for part, want := range wantKept {
		if _, err := os.Stat(part); (err == nil) != want {
			t.Errorf("%s: kept is %v, want %v", filepath.Base(part), err == nil, want)
		}
	}
}

func TestNamesThatWindowsForbids(t *testing.T) {
	for name, want := range map[string]string{
		"红楼梦：前八十回？.xlsx": "", "console.xlsx": "", "..": "", "[精校] a.b.txt": "",
		"红楼梦:前八十回.xlsx": "none of these", "why?.xlsx": "none of these", "NUL.xlsx": "for a device", "com1": "for a device",
		"tables.": "ends in a dot", "tables ": "ends in a dot", strings.Repeat("长", 256): "too long",
	} {
		err := checkWindowsName(name)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}

func TestMessagesNameTheCause(t *testing.T) {
	folder := t.TempDir()
	for want, err := range map[string]error{
		"does not exist":    Check(filepath.Join(folder, "absent", "a.xlsx")),
		"too long":          Check(filepath.Join(folder, strings.Repeat("a", 300))),
		"is a folder":       Check(folder),
		"does not allow":    Explain(filepath.Join(folder, "a.xlsx"), os.ErrNotExist),
		"disk is full":      Explain("a.xlsx", &os.PathError{Op: "write", Err: syscall.ENOSPC}),
		"does not allow it": Explain("a.xlsx", &os.PathError{Op: "open", Err: os.ErrPermission}),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q in it", err, want)
		}
	}
}

func TestNameSuitsWindows(t *testing.T) {
	for title, want := range map[string]string{
		"诗社 · 海棠":                "诗社 · 海棠",
		`a/b\c: "d"?*<e>|`:       "a b c d e",
		"con":                    "_con",
		"LPT1.old":               "_LPT1.old",
		"..":                     "_",
		"ends with a dot.\n":     "ends with a dot",
		strings.Repeat("长", 200): strings.Repeat("长", nameLimit),
	} {
		if got := Name(title); got != want {
			t.Errorf("Name(%q) = %q, want %q", title, got, want)
		}
	}
}
