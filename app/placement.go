package app

import (
	"image"
	"os"
	"runtime"
	"strconv"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/wenmai/wenmai/app/internal/desktop"
)

// Fyne knows neither a screen's work area nor a window's place, so this file asks GLFW, which draws for it.

const scaleVariable = "FYNE_SCALE"

// screenFor returns the monitor that a window belongs on and its work area, or nil if none is known.
func screenFor(p desktop.Placement) (*glfw.Monitor, image.Rectangle) {
	monitors := glfw.GetMonitors()
	if len(monitors) == 0 {
		return nil, image.Rectangle{}
	}
	var areas []image.Rectangle
	for _, monitor := range monitors {
		x, y, width, height := monitor.GetWorkarea()
		areas = append(areas, image.Rect(x, y, x+width, y+height))
	}
	i := p.Screen(areas)
	return monitors[i], areas[i]
}

// limitScale has Fyne draw smaller than the system asks if the views would not fit otherwise.
func limitScale(p desktop.Placement) {
	monitor, area := screenFor(p)
	if monitor == nil {
		return
	}
	user, err := strconv.ParseFloat(os.Getenv(scaleVariable), 64)
	if err != nil || user <= 0 {
		user = 1
	}
	system := float32(1)
	if runtime.GOOS == "windows" {
		system, _ = monitor.GetContentScale()
	}
	asked := user * float64(system)
	if usable := desktop.UsableScale(asked, area.Size()); usable < asked {
		_ = os.Setenv(scaleVariable, strconv.FormatFloat(usable/float64(system), 'f', 4, 64))
	}
}

// place puts a window that is on show where it last was, within the screen,
// and keeps its place in home when it closes.
func place(window fyne.Window, last desktop.Placement, home string) {
	view := viewOf(window)
	monitor, area := screenFor(last)
	if view == nil || monitor == nil || area.Empty() {
		return
	}
	placement := last.Within(area, frameOf(view).Size())
	left, top, right, bottom := view.GetFrameSize()
	view.SetPos(placement.Frame.Min.X+left, placement.Frame.Min.Y+top)
	view.SetSize(max(1, placement.Frame.Dx()-left-right), max(1, placement.Frame.Dy()-top-bottom))
	if placement.Maximised {
		view.Maximize()
	}
	window.SetOnClosed(func() {
		if view.GetAttrib(glfw.Iconified) == glfw.True {
			return
		}
		placement.Maximised = view.GetAttrib(glfw.Maximized) == glfw.True
		if !placement.Maximised {
			placement.Frame = frameOf(view)
		}
		placement.Save(home)
	})
}

// viewOf finds GLFW's window behind Fyne's, as the one whose context Fyne draws in.
func viewOf(window fyne.Window) (view *glfw.Window) {
	if drawn, ok := window.(interface{ RunWithContext(func()) }); ok {
		drawn.RunWithContext(func() { view = glfw.GetCurrentContext() })
	}
	return view
}

func frameOf(view *glfw.Window) image.Rectangle {
	x, y := view.GetPos()
	width, height := view.GetSize()
	left, top, right, bottom := view.GetFrameSize()
	return image.Rect(x-left, y-top, x+width+right, y+height+bottom)
}
