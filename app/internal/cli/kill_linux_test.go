package cli

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/wenmai/wenmai/app/internal/project"
)

const earlierWork = "the earlier file"

// largeProject takes long enough to write that a kill can land in the middle.
func largeProject(t *testing.T) string {
	t.Helper()
	if testing.Short() {
		t.Skip("long")
	}
	random := rand.New(rand.NewPCG(1, 1))
	var text strings.Builder
	for range 1000 {
		for range 20 {
			fmt.Fprintf(&text, "w%d ", random.IntN(1500))
		}
		text.WriteString("\n")
	}
	saved := filepath.Join(t.TempDir(), "large.wenmai")
	succeed(t, "analyze", writeFile(t, "large.txt", text.String()), "--segmented", "--split", "lines", "--topics", "6", "--iterations", "2", "--out", saved)
	return saved
}

func process(t *testing.T, before []string, args ...string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	args = append(append(before, self, "--lang", "en"), args...)
	command := exec.CommandContext(t.Context(), args[0], args[1:]...)
	command.Env = append(os.Environ(), asProgram+"=1")
	return command
}

// isWhole reports whether a file is all that an export of its kind should be.
func isWhole(t *testing.T, path string) bool {
	t.Helper()
	switch filepath.Ext(path) {
	case project.Extension:
		_, err := project.Open(t.Context(), path, nil)
		return err == nil
	case ".html":
		return strings.HasSuffix(strings.TrimSpace(readFile(t, path)), "</html>")
	}
	workbook, err := zip.OpenReader(path)
	if err != nil {
		return false
	}
	defer workbook.Close()
	_, err = fs.ReadFile(workbook, "xl/workbook.xml")
	return err == nil
}

// killAtWrite exports over an earlier file, and kills the program at its nth
// change to that folder. It reports whether the program got to its end first.
func killAtWrite(t *testing.T, saved, output string, n int) (ended bool) {
	t.Helper()
	watcher, err := unix.InotifyInit1(unix.IN_NONBLOCK | unix.IN_CLOEXEC)
	if err != nil {
		t.Skip("cannot watch a folder: ", err)
	}
	events := os.NewFile(uintptr(watcher), "events")
	defer events.Close()
	if _, err := unix.InotifyAddWatch(watcher, filepath.Dir(output), unix.IN_CREATE|unix.IN_MODIFY|unix.IN_CLOSE_WRITE|unix.IN_MOVE); err != nil {
		t.Fatal(err)
	}
	command := process(t, nil, "export", saved, "--out", output)
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		// The buffer takes one event at a time, as the name of a part has from 32 to 47 bytes.
		event := make([]byte, unix.SizeofInotifyEvent+48)
		for range n {
			if _, err := events.Read(event); err != nil {
				return
			}
		}
		_ = command.Process.Kill()
	}()
	return command.Wait() == nil
}

func TestKillingAnExportNeverDamagesTheEarlierFile(t *testing.T) {
	saved := largeProject(t)
	for _, name := range []string{"a.wenmai", "a.xlsx", "a.html"} {
		t.Run(name, func(t *testing.T) {
			interrupted := 0
			for n, ended := 1, false; !ended && n < 1000; n += 1 + n/4 {
				output := writeFile(t, name, earlierWork)
				ended = killAtWrite(t, saved, output, n)
				if (ended || readFile(t, output) != earlierWork) && !isWhole(t, output) {
					t.Fatalf("a kill at change %d left a damaged file", n)
				}
				if left, _ := os.ReadDir(filepath.Dir(output)); len(left) > 1 {
					interrupted++
				}
			}
			if interrupted == 0 {
				t.Error("no kill came in the middle of a write")
			}
		})
	}
}

func checkFullDisk(t *testing.T, folder, want string, before ...string) {
	t.Helper()
	saved := largeProject(t)
	for _, name := range []string{"a.wenmai", "a.xlsx", "a.html", "a.txt"} {
		output := filepath.Join(folder, name)
		if err := os.WriteFile(output, []byte(earlierWork), 0o666); err != nil {
			t.Fatal(err)
		}
		command := process(t, before, "export", saved, "--out", output)
		told, _ := command.CombinedOutput()
		left, _ := os.ReadDir(folder)
		if command.ProcessState.ExitCode() != failed || !strings.Contains(string(told), name) || !strings.Contains(string(told), want) ||
			readFile(t, output) != earlierWork || len(left) != 1 {
			t.Errorf("%s: %v, saying %q and leaving %v", name, command.ProcessState, told, left)
		}
		_ = os.Remove(output)
	}
}

func TestFullDiskKeepsTheEarlierFile(t *testing.T) {
	folder := t.TempDir()
	if err := unix.Mount("tmpfs", folder, "tmpfs", 0, "size=16k"); err != nil {
		t.Skip("cannot mount a small disk: ", err)
	}
	t.Cleanup(func() { _ = unix.Unmount(folder, 0) })
	checkFullDisk(t, folder, "disk is full")
}

func TestLimitOnFileSizeKeepsTheEarlierFile(t *testing.T) {
	checkFullDisk(t, t.TempDir(), "too large", "sh", "-c", `ulimit -f 16 && exec "$@"`, "sh")
}
