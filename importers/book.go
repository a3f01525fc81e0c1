// Package importers turns files, as people really have them, into books with
// chapters and into word lists.
package importers

// Book is one file's cleaned text. It is never changed once read: an edit
// returns a new Book, which shares the text.
type Book struct {
	// Path is the file as the user gave it, and Title its name without folder or extension.
	Path, Title string
	// Encoding is the lower-case name that the bytes were decoded by, or empty
	// for a format that says so itself.
	Encoding string
	// Text is the cleaned text in its original script, a paragraph a line.
	Text string
	// Sections cover Text in order, with no gap or overlap.
	Sections []Section
}

// SectionKind says how a section was found.
type SectionKind string

// The kinds of section.
const (
	// Chapter stands under a heading.
	Chapter SectionKind = "chapter"
	// Part is an even cut of a book with no headings, or the whole of a short one.
	Part SectionKind = "part"
	// Row is one row of a table of texts.
	Row SectionKind = "row"
	// Matter is an uncounted piece, such as a preface, contents list or appendix.
	Matter SectionKind = "matter"
)

// Section is a stretch of a book, in byte offsets: Text[Start:Body] is its
// heading, and Text[Body:End] its content.
type Section struct {
	Kind             SectionKind
	Title            string
	Start, Body, End int
	// Number is the heading's own number, or 0.
	Number int
	// LeftOut keeps the section out of the analysis.
	LeftOut bool
	// Groups are its tags, such as "author": "曹雪芹".
	Groups map[string]string
}
