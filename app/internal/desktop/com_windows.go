package desktop

import (
	"errors"
	"runtime"
	"syscall"
	"unicode/utf16"
	"unsafe"

	"golang.org/x/sys/windows"
)

var coCreateInstance = windows.NewLazySystemDLL("ole32.dll").NewProc("CoCreateInstance")

// withCOM does work that calls the Windows shell, which wants a thread made ready for it.
func withCOM(work func() error) error {
	const alreadyReady = syscall.Errno(windows.S_FALSE)
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	err := windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED|windows.COINIT_DISABLE_OLE1DDE)
	if err != nil && !errors.Is(err, alreadyReady) {
		return err
	}
	defer windows.CoUninitialize()
	return work()
}

// comObject is an object of the shell's. It begins with a pointer to its table of methods.
type comObject struct{ methods *[32]uintptr }

func newCOMObject(class, face string) (*comObject, error) {
	var object *comObject
	result, _, _ := coCreateInstance.Call(uintptr(unsafe.Pointer(guid(class))), 0, windows.CLSCTX_INPROC_SERVER,
		uintptr(unsafe.Pointer(guid(face))), uintptr(unsafe.Pointer(&object)))
	return object, failure(result)
}

// call calls the method at a place in the table. The directive keeps
// arguments that are pointers alive and unmoved for the length of the call.
//
//go:uintptrescapes
func (o *comObject) call(method int, args ...uintptr) error {
	result, _, _ := syscall.SyscallN(o.methods[method], append([]uintptr{uintptr(unsafe.Pointer(o))}, args...)...)
	return failure(result)
}

func (o *comObject) release() {
	const release = 2
	_ = o.call(release)
}

// failure turns an HRESULT into an error.
func failure(result uintptr) error {
	if int32(result) < 0 {
		return syscall.Errno(uint32(result))
	}
	return nil
}

func guid(text string) *windows.GUID {
	id, err := windows.GUIDFromString(text)
	if err != nil {
		panic(err)
	}
	return &id
}

func wide(text string) *uint16 { return &utf16.Encode([]rune(text + "\x00"))[0] }
