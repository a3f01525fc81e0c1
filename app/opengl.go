package app

import (
	"errors"
	"fmt"
	"io"
	"log"
	"runtime"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/wenmai/wenmai/app/internal/locale"
)

var errNoDisplay = errors.New("no display")

// tryOpenGL opens a hidden window as Fyne will, since Fyne just exits where it cannot.
func tryOpenGL() error {
	// The bindings return no error for a failure of the platform's, and only log it.
	var logged strings.Builder
	logger, flags := log.Writer(), log.Flags()
	log.SetOutput(&logged)
	log.SetFlags(0)
	err := openHiddenWindow()
	log.SetOutput(logger)
	log.SetFlags(flags)
	if err != nil && logged.Len() > 0 {
		return fmt.Errorf("%w (%s)", err, strings.TrimSpace(logged.String()))
	}
	_, _ = io.WriteString(logger, logged.String())
	return err
}

func openHiddenWindow() (err error) {
	// The bindings panic on the first call after a failed start, and on errors that they did not expect.
	defer func() {
		const notInitialised glfw.ErrorCode = 0x00010001
		failure := recover()
		if cause, ok := failure.(*glfw.Error); ok && cause.Code == notInitialised {
			err = errNoDisplay
		} else if failure != nil {
			err = fmt.Errorf("%v", failure)
		}
	}()
	if err := glfw.Init(); err != nil {
		return err
	}
	glfw.WindowHint(glfw.Visible, glfw.False)
	glfw.WindowHint(glfw.ContextVersionMajor, 2)
	glfw.WindowHint(glfw.ContextVersionMinor, 0)
	window, err := glfw.CreateWindow(1, 1, "", nil, nil)
	if err != nil {
		return err
	}
	if window == nil {
		return errors.New("no OpenGL context")
	}
	window.Destroy()
	glfw.DefaultWindowHints()
	return nil
}

// explainNoWindow says why the window cannot open, and what to do.
func explainNoWindow(l locale.Locale, err error) string {
	cause := l.T("Wenmai cannot open its window, because this computer's graphics driver does not offer OpenGL 2.1. " +
		"That is common in virtual machines and on remote desktops.")
	remedy := l.T("Install the graphics driver from the computer's maker. In a virtual machine, switch on 3D acceleration.")
	switch {
	case errors.Is(err, errNoDisplay):
		cause = l.T("Wenmai cannot open its window, because it found no display.")
		remedy = l.T("Start it from a desktop.")
	case runtime.GOOS == "windows":
		remedy = l.Sentences(remedy, l.T("Otherwise, try the free “OpenCL, OpenGL, and Vulkan Compatibility Pack” from the Microsoft Store."))
	}
	return strings.Join([]string{
		cause, remedy, l.T("The program wenmai-cli does the same analysis with no window."), l.T("The system's own words: %v", err),
	}, "\n\n")
}
