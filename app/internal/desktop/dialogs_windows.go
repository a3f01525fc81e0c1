package desktop

import (
	"errors"
	"path/filepath"
	"strings"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// HasDialogs says that the system's own file dialogs can be used.
const HasDialogs = true

// The shell's classes and interfaces, from the Windows SDK's shobjidl.h.
const (
	classOpenDialog = "{DC1C5A9C-E88A-4DDE-A5A1-60F82A20AEF7}"
	classSaveDialog = "{C0B4E2F3-BA21-4773-8DBA-335EC946EB8B}"
	faceOpenDialog  = "{D57C7288-D4AD-4768-BE02-9D969532D960}"
	faceSaveDialog  = "{84BCCD23-5FDE-4CDB-AEA4-AF64B83D78AB}"
	faceShellItem   = "{43826D1E-E718-42EE-BC55-A1E261C37BFE}"
)

// The places of methods in the tables of IFileDialog, IFileOpenDialog, IShellItem and IShellItemArray.
const (
	dialogShow                = 3
	dialogSetFileTypes        = 4
	dialogSetOptions          = 9
	dialogSetFolder           = 12
	dialogSetFileName         = 15
	dialogSetTitle            = 17
	dialogGetResult           = 20
	dialogSetDefaultExtension = 22
	openDialogGetResults      = 27
	itemGetDisplayName        = 5
	arrayGetCount             = 7
	arrayGetItemAt            = 8
)

// A dialog's options.
const (
	askBeforeReplacing = 0x2
	keepWorkingFolder  = 0x8
	pickFolders        = 0x20
	realPathsOnly      = 0x40
	allowSeveral       = 0x200
	folderMustExist    = 0x800
	fileMustExist      = 0x1000
	createNoTestFile   = 0x10000
)

const errCancelled = syscall.Errno(0x800704C7)

var createItem = windows.NewLazySystemDLL("shell32.dll").NewProc("SHCreateItemFromParsingName")

// Ask opens the system's dialog and waits for it, so it belongs on a goroutine
// of its own. It returns no path if the user cancels, and touches no file.
func (p Pick) Ask() (paths []string, err error) {
	err = withCOM(func() error {
		paths, err = p.ask()
		return err
	})
	if errors.Is(err, errCancelled) {
		return nil, nil
	}
	return paths, err
}

func (p Pick) ask() ([]string, error) {
	class, face := classOpenDialog, faceOpenDialog
	if p.Kind == PickNewFile {
		class, face = classSaveDialog, faceSaveDialog
	}
	dialog, err := newCOMObject(class, face)
	if err != nil {
		return nil, err
	}
	defer dialog.release()
	if err := p.describeTo(dialog); err != nil {
		return nil, err
	}
	if err := dialog.call(dialogShow, p.Owner); err != nil {
		return nil, err
	}
	if p.options()&allowSeveral != 0 {
		return chosenPaths(dialog)
	}
	var item *comObject
	if err := dialog.call(dialogGetResult, uintptr(unsafe.Pointer(&item))); err != nil {
		return nil, err
	}
	defer item.release()
	path, err := pathOf(item)
	return []string{path}, err
}

func (p Pick) options() uintptr {
	const always = keepWorkingFolder | realPathsOnly | folderMustExist
	switch {
	case p.Kind == PickNewFile:
		return always | askBeforeReplacing | createNoTestFile
	case p.Kind == PickFolder:
		return always | pickFolders
	case p.Single:
		return always | fileMustExist
	}
	return always | fileMustExist | allowSeveral
}

func (p Pick) describeTo(dialog *comObject) error {
	startIn(dialog, p.Folder)
	err := errors.Join(
		dialog.call(dialogSetOptions, p.options()),
		dialog.call(dialogSetTitle, uintptr(unsafe.Pointer(wide(p.Title)))),
		dialog.call(dialogSetFileName, uintptr(unsafe.Pointer(wide(p.Name)))))
	if err != nil || len(p.Extensions) == 0 {
		return err
	}
	filter := struct{ name, patterns *uint16 }{
		wide(strings.Join(p.Extensions, ", ")), wide("*." + strings.Join(p.Extensions, ";*.")),
	}
	err = dialog.call(dialogSetFileTypes, 1, uintptr(unsafe.Pointer(&filter)))
	if err == nil && p.Kind == PickNewFile {
		err = dialog.call(dialogSetDefaultExtension, uintptr(unsafe.Pointer(wide(p.Extensions[0]))))
	}
	return err
}

// startIn leaves the dialog where Windows would open it if the folder cannot be found.
func startIn(dialog *comObject, folder string) {
	var item *comObject
	result, _, _ := createItem.Call(uintptr(unsafe.Pointer(wide(filepath.FromSlash(folder)))), 0,
		uintptr(unsafe.Pointer(guid(faceShellItem))), uintptr(unsafe.Pointer(&item)))
	if failure(result) == nil {
		_ = dialog.call(dialogSetFolder, uintptr(unsafe.Pointer(item)))
		item.release()
	}
}

func chosenPaths(dialog *comObject) ([]string, error) {
	var items *comObject
	if err := dialog.call(openDialogGetResults, uintptr(unsafe.Pointer(&items))); err != nil {
		return nil, err
	}
	defer items.release()
	var count uint32
	if err := items.call(arrayGetCount, uintptr(unsafe.Pointer(&count))); err != nil {
		return nil, err
	}
	var paths []string
	for i := range uintptr(count) {
		var item *comObject
		if err := items.call(arrayGetItemAt, i, uintptr(unsafe.Pointer(&item))); err != nil {
			return nil, err
		}
		path, err := pathOf(item)
		item.release()
		if err != nil {
			return nil, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}

func pathOf(item *comObject) (string, error) {
	const fileSystemPath = 0x80058000
	var path *uint16
	if err := item.call(itemGetDisplayName, fileSystemPath, uintptr(unsafe.Pointer(&path))); err != nil {
		return "", err
	}
	defer windows.CoTaskMemFree(unsafe.Pointer(path))
	return windows.UTF16PtrToString(path), nil
}

// Alert shows a message where Wenmai's own window cannot open.
func Alert(title, message string) {
	_, _ = windows.MessageBox(0, wide(message), wide(title), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}
