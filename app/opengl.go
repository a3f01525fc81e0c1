package app

import (
	"fmt"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// tryOpenGL opens a hidden window as Fyne will, since Fyne just exits where it cannot.
func tryOpenGL() (err error) {
	// The bindings panic on the first call after a failed start.
	defer func() {
		if failure := recover(); failure != nil {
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
	window.Destroy()
	glfw.DefaultWindowHints()
	return nil
}
