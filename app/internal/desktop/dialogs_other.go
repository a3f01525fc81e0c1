//go:build !windows && !darwin

package desktop

import (
	"errors"
	"os"
	"os/exec"
)

// HasDialogs says that the system's own file dialogs can be used. Here they
// would tie the program to GTK, so the window draws its own.
const HasDialogs = false

// Ask would open the system's dialog.
func (Pick) Ask() ([]string, error) { return nil, errors.ErrUnsupported }

// Alert shows a message where Wenmai's own window cannot open, through
// whichever program the desktop has for that.
func Alert(title, message string) {
	if os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return
	}
	for _, command := range [][]string{
		{"zenity", "--error", "--no-markup", "--title", title, "--text", message},
		{"kdialog", "--title", title, "--error", message},
		{"notify-send", title, message},
	} {
		if exec.Command(command[0], command[1:]...).Run() == nil {
			return
		}
	}
}
