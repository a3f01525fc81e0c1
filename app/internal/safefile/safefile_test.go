package safefile

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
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

func TestFileOpenInASpreadsheetIsNamed(t *testing.T) {
	for _, mark := range []string{"~$主题 1.xlsx", ".~lock.主题 1.xlsx#"} {
		path := oldFile(t)
		if err := os.WriteFile(filepath.Join(filepath.Dir(path), mark), nil, 0o600); err != nil {
			t.Fatal(err)
		}
		if err := Write(t.Context(), path, text("new")); err == nil || !strings.Contains(err.Error(), "主题 1.xlsx” is open in Excel") {
			t.Errorf("with %s: got %v", mark, err)
		}
		wantOnly(t, path, "old")
	}
}

func TestMessagesNameTheCause(t *testing.T) {
	folder := t.TempDir()
	for want, err := range map[string]error{
		"does not exist":    Check(filepath.Join(folder, "absent", "a.xlsx")),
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
