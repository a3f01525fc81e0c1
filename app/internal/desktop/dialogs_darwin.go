package desktop

/*
#cgo CFLAGS: -fobjc-arc -Wno-deprecated-declarations
#cgo LDFLAGS: -framework Cocoa
#include <stdbool.h>
#include <stdlib.h>

char *wenmai_pick(bool save, bool folders, bool several, const char *title, const char *folder, const char *name, const char *extensions);
void wenmai_alert(const char *title, const char *message);
*/
import "C"

import (
	"encoding/json"
	"errors"
	"strings"
	"unsafe"
)

// HasDialogs says that the system's own file dialogs can be used.
const HasDialogs = true

// Ask opens the system's dialog and waits for it, so it belongs on a goroutine
// of its own. It returns no path if the user cancels, and touches no file.
func (p Pick) Ask() (paths []string, err error) {
	var texts cTexts
	defer texts.free()
	answer := C.wenmai_pick(C.bool(p.Kind == PickNewFile), C.bool(p.Kind == PickFolder), C.bool(p.Kind == PickFiles && !p.Single),
		texts.add(p.Title), texts.add(p.Folder), texts.add(p.Name), texts.add(strings.Join(p.Extensions, " ")))
	if answer == nil {
		return nil, errors.New("the file dialog gave no answer")
	}
	defer C.free(unsafe.Pointer(answer))
	err = json.Unmarshal([]byte(C.GoString(answer)), &paths)
	return paths, err
}

// Alert shows a message where Wenmai's own window cannot open.
func Alert(title, message string) {
	var texts cTexts
	defer texts.free()
	C.wenmai_alert(texts.add(title), texts.add(message))
}

// cTexts are the strings lent to one call.
type cTexts []*C.char

func (t *cTexts) add(text string) *C.char {
	// Cocoa has no string for bytes that are not UTF-8.
	lent := C.CString(strings.ToValidUTF8(text, "?"))
	*t = append(*t, lent)
	return lent
}

func (t *cTexts) free() {
	for _, lent := range *t {
		C.free(unsafe.Pointer(lent))
	}
}
