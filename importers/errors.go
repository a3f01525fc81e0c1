package importers

import (
	"fmt"
	"strings"
)

// The limits on input.
const (
	// MaxFileSize is the most bytes that one file may have.
	MaxFileSize = 200 << 20
	// MaxUnpackedSize is the most bytes that an .epub, .docx or .xlsx file may unpack to.
	MaxUnpackedSize = 500 << 20
	// MaxFiles is the most files that one call of Expand may find.
	MaxFiles = 100_000
	// MaxCells is the most cells that a table may span.
	MaxCells = 20_000_000
)

// Problem is the reason why a file cannot be read.
type Problem string

// The problems, with the fields of Error that each sets.
const (
	NotFound         Problem = "no such file or folder"
	Unreadable       Problem = "cannot be opened" // Cause
	EmptyFolder      Problem = "holds no file that can be read"
	TooManyFiles     Problem = "too many files"      // Limit
	TooLarge         Problem = "too large"           // Limit, in bytes
	UnpacksTooLarge  Problem = "unpacks to too much" // Limit, in bytes
	TooManyCells     Problem = "too many cells"      // Limit
	Empty            Problem = "holds no text"
	Binary           Problem = "is not text"
	Unsupported      Problem = "is in a format that cannot be read" // Name: "pdf", "doc", "xls", "zip"…
	Damaged          Problem = "is damaged"                         // Name: the Format; Cause
	Protected        Problem = "is locked by a password or by copy protection"
	UndetectedCoding Problem = "is in an encoding that was not recognised"
	UnknownEncoding  Problem = "no such encoding"            // Name
	NoSuchSheet      Problem = "no such sheet"               // Name, Choices
	NoSuchColumn     Problem = "no such column"              // Name, Choices
	NoSuchHeading    Problem = "no line is like the heading" // Name
	NoWords          Problem = "holds no words"
	NotAList         Problem = "is running text, not a list"
	BadEntry         Problem = "has an entry of the wrong form" // Line, Name
)

// Error says why a file cannot be read.
type Error struct {
	Path    string
	Problem Problem
	// Name is the format, encoding, sheet, column, heading or entry at fault.
	Name string
	// Choices are the sheets or columns that do exist.
	Choices []string
	// Line counts from 1.
	Line  int
	Limit int
	Cause error
}

func (e *Error) Error() string {
	message := e.Path + ": " + string(e.Problem)
	if e.Name != "" {
		message += fmt.Sprintf(" (%q)", e.Name)
	}
	if e.Line > 0 {
		message += fmt.Sprintf(" in line %d", e.Line)
	}
	if e.Limit > 0 {
		message += fmt.Sprintf("; the limit is %d", e.Limit)
	}
	if len(e.Choices) > 0 {
		message += "; choose from " + strings.Join(e.Choices, ", ")
	}
	if e.Cause != nil {
		message += ": " + e.Cause.Error()
	}
	return message
}

func (e *Error) Unwrap() error { return e.Cause }
