//go:build linux

package main

import (
	"bufio"
	"encoding/binary"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/wenmai/wenmai/assets"
)

// patience bounds each wait. It is long because OpenGL is emulated and other tests run alongside.
const patience = 3 * time.Minute

// TestWindowAnalysesTheSample drives the real program on a virtual screen.
// WENMAI_PROGRAM names an installed copy to test in place of a new build.
func TestWindowAnalysesTheSample(t *testing.T) {
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is not installed; make test installs it", tool)
		}
	}
	program := os.Getenv("WENMAI_PROGRAM")
	if program == "" {
		program = filepath.Join(t.TempDir(), "wenmai")
		if out, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
			t.Fatalf("go build: %v\n%s", err, out)
		}
	}
	s := startScreen(t)
	s.open(program, assets.SampleNovel(), assets.SampleStopWords())

	var window string
	s.await("the window", func() bool {
		window = s.findWindow("Wenmai|文脉")
		return window != ""
	})
	// No window manager runs here to hand over the keyboard.
	s.xdotool("windowfocus", "--sync", window)

	// Nothing outside the window shows when it is ready for a key, so keys are repeated.
	s.await("a result after Ctrl+R", func() bool {
		if s.findWindow("[0-9]+ (topics|个主题)") != "" {
			return true
		}
		s.xdotool("key", "ctrl+r")
		return false
	})
	s.await("word clouds on the screen", func() bool { return s.hues() >= 4 })

	s.xdotool("key", "ctrl+q")
	s.await("the program to quit after Ctrl+Q and Alt+N", func() bool {
		s.xdotool("key", "alt+n")
		return s.exited()
	})
	if status := s.program.ProcessState; !status.Success() {
		t.Errorf("the program ended with %v", status)
	}
}

// screen is a virtual X display with one program on it.
type screen struct {
	t       *testing.T
	folder  string
	display string
	program *exec.Cmd
	done    chan struct{}
}

func startScreen(t *testing.T) *screen {
	s := &screen{t: t, folder: t.TempDir(), done: make(chan struct{})}
	// Xvfb picks a free display and prints its number once it is ready.
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24",
		"-fbdir", s.folder, "-nolisten", "tcp", "-noreset")
	out, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	s.display = "DISPLAY=:" + strings.TrimSpace(number)
	return s
}

// open starts the program on the files, as a new user with a Chinese name.
func (s *screen) open(program string, files ...assets.File) {
	home := filepath.Join(s.folder, "用户")
	if err := os.Mkdir(home, 0o755); err != nil {
		s.t.Fatal(err)
	}
	s.program = exec.CommandContext(s.t.Context(), program)
	for _, file := range files {
		if err := os.WriteFile(filepath.Join(home, file.Name), file.Data, 0o644); err != nil {
			s.t.Fatal(err)
		}
		s.program.Args = append(s.program.Args, file.Name)
	}
	s.program.Dir = home
	s.program.Env = []string{s.display, "HOME=" + home, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8", "LANGUAGE=zh_CN",
		// Keep away from the desktop of whoever runs the tests.
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + filepath.Join(home, "no-bus")}
	s.program.Stdout, s.program.Stderr = s.t.Output(), s.t.Output()
	if err := s.program.Start(); err != nil {
		s.t.Fatal(err)
	}
	go func() {
		_ = s.program.Wait() // The test reads the status.
		close(s.done)
	}()
	s.t.Cleanup(func() { <-s.done })
}

func (s *screen) exited() bool {
	select {
	case <-s.done:
		return true
	default:
		return false
	}
}

// await polls until ready, and fails if the program ends or patience does.
func (s *screen) await(what string, ready func() bool) {
	s.t.Helper()
	deadline := time.Now().Add(patience)
	for {
		exited := s.exited()
		switch {
		case ready():
			return
		case exited:
			s.t.Fatalf("waiting for %s, the program ended with %v", what, s.program.ProcessState)
		case time.Now().After(deadline):
			s.t.Fatalf("gave up waiting for %s", what)
		}
		time.Sleep(time.Second)
	}
}

// xdotool returns the first line that the command prints, or "" if it fails,
// as a search with no match does.
func (s *screen) xdotool(args ...string) string {
	command := exec.Command("xdotool", args...)
	command.Env = []string{s.display, "LANG=C.UTF-8"}
	command.Stderr = s.t.Output()
	out, _ := command.Output()
	line, _, _ := strings.Cut(string(out), "\n")
	return line
}

func (s *screen) findWindow(title string) string {
	return s.xdotool("search", "--onlyvisible", "--name", title)
}

// hues takes a screenshot and counts the twelfths of the colour wheel that
// have a visible patch on it. A blank window has none, and the controls one
// or two; each topic adds its own.
func (s *screen) hues() int {
	// Xvfb keeps its screen as an XWD file: a header, a palette, then BGRX pixels.
	dump, err := os.ReadFile(filepath.Join(s.folder, "Xvfb_screen0"))
	if err != nil {
		s.t.Fatal(err)
	}
	headerSize, paletteEntries := binary.BigEndian.Uint32(dump), binary.BigEndian.Uint32(dump[76:])
	var pixels [12]int
	for p := dump[headerSize+12*paletteEntries:]; len(p) >= 4; p = p[4:] {
		r, g, b := float64(p[2]), float64(p[1]), float64(p[0])
		if max(r, g, b)-min(r, g, b) > 60 {
			hue := math.Atan2(math.Sqrt(3)*(g-b), 2*r-g-b)
			pixels[int(6*(hue/math.Pi+1))%12]++
		}
	}
	count := 0
	for _, n := range pixels {
		if n > 300 {
			count++
		}
	}
	return count
}
