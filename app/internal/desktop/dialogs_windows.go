//go:build windows || darwin

package desktop

import (
	"errors"
	"runtime"
	"strings"

	"github.com/sqweek/dialog"
)

// HasDialogs says that the system's own file dialogs can be used.
const HasDialogs = true

// Show opens the system's dialog and waits for it, so it belongs on a
// goroutine of its own. It returns "" if the user cancels, and touches no file.
func (p Pick) Show() (path string, err error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	file := dialog.File().Title(p.Title).SetStartDir(p.Folder).SetStartFile(p.Name)
	if len(p.Extensions) > 0 {
		file = file.Filter(strings.Join(p.Extensions, ", "), p.Extensions...)
	}
	switch p.Kind {
	case PickFolder:
		path, err = dialog.Directory().Title(p.Title).SetStartDir(p.Folder).Browse()
	case PickNewFile:
		path, err = file.Save()
	default:
		path, err = file.Load()
	}
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}

// Alert shows a message where Wenmai's own window cannot open.
func Alert(title, message string) {
	dialog.Message("%s", message).Title(title).Error()
}
