package importers

// WarningKind says what looks wrong.
type WarningKind string

// The kinds of warning, with the fields of Warning that each sets.
const (
	// UnsureEncoding: the detector had little confidence in the encoding Name, or little to go on.
	UnsureEncoding WarningKind = "unsure-encoding"
	// DamagedText: Count characters could not be decoded as Name, or are garbled.
	DamagedText WarningKind = "damaged-text"
	// OtherLanguage: the text is in neither Chinese nor English.
	OtherLanguage WarningKind = "other-language"
	// MissingParts: Count pages or inserted files, the first of them Name, are absent or cannot be read.
	MissingParts WarningKind = "missing-parts"
	// StrayQuotes: quotation marks would have made one cell of Count rows from line Number on; the rows were kept apart.
	StrayQuotes WarningKind = "stray-quotes"
	// MuchSetAside: Count percent of the file was set aside as notes, comments, hidden text or repeated lines.
	MuchSetAside WarningKind = "much-set-aside"
	// NoHeadings: the book was cut into Count even parts.
	NoHeadings WarningKind = "no-headings"
	// BareTitles: Count chapters were guessed from short lines with no numbers.
	BareTitles WarningKind = "bare-titles"
	// UnsureChapters: the Count chapters that were found leave much of the book unexplained.
	UnsureChapters WarningKind = "unsure-chapters"
	// SeveralWorks: the file holds Count works, titled Others, and the second starts at the section.
	SeveralWorks WarningKind = "several-works"
	// MuchLeftOut: Count characters, Number thousandths of the book, are left out.
	// The section titled Name has the most of them.
	MuchLeftOut WarningKind = "much-left-out"
	// LongMatter: the section titled Name is analysed, as it holds more than such a heading would.
	LongMatter WarningKind = "long-matter"
	// OutOfOrder: the section titled Name, numbered Number, stands after a later chapter.
	OutOfOrder WarningKind = "out-of-order"
	// NumberGap: Count chapters from Number on are missing before the section titled Name.
	NumberGap WarningKind = "number-gap"
	// OddNumber: the section titled Name stands where Number was expected.
	OddNumber WarningKind = "odd-number"
	// LongChapter: the section titled Name is Count times the usual size.
	LongChapter WarningKind = "long-chapter"
	// RepeatedChapter: the section titled Name is a second copy, and was left out.
	RepeatedChapter WarningKind = "repeated-chapter"
	// AmbiguousSheet: the sheet Name was read, but Others might be meant.
	AmbiguousSheet WarningKind = "ambiguous-sheet"
	// AmbiguousColumn: the column Name was read, but Others might be meant.
	AmbiguousColumn WarningKind = "ambiguous-column"
	// SeveralColumns: the columns Others were all read as words.
	SeveralColumns WarningKind = "several-columns"
	// MaybeHeader: the first entry, Name, was kept, but might be a header.
	MaybeHeader WarningKind = "maybe-header"
	// MaybeWord: the first entry, Name, was taken as a header, but might be a word.
	MaybeWord WarningKind = "maybe-word"
)

// Warning is a doubt about how a file was read.
type Warning struct {
	Kind WarningKind
	// Section indexes Book.Sections, or is WholeFile.
	Section       int
	Name          string
	Others        []string
	Number, Count int
}

// WholeFile is the Section of a warning that is about no one section.
const WholeFile = -1
