package desktop

// PickKind is what a file dialog is for.
type PickKind int

// The kinds of file dialog.
const (
	PickFiles PickKind = iota
	PickFolder
	PickNewFile
)

// Pick describes a file dialog.
type Pick struct {
	Kind  PickKind
	Title string
	// Folder is where it opens, and Name the name that it proposes for a new file.
	Folder, Name string
	// Extensions, without their dots, are the kinds of file that it shows.
	Extensions []string
	// Single keeps PickFiles to one file.
	Single bool
	// Owner is the handle of the window that waits for the dialog, on Windows.
	Owner uintptr
}
