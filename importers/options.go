package importers

// Options are the user's choices about how one book is read. The zero value
// leaves every choice to Read.
type Options struct {
	// Encoding overrides detection. It is one of Encodings, or any other label
	// of the WHATWG Encoding Standard.
	Encoding string `json:"encoding,omitempty"`
	// Verbatim keeps every line that is not blank as it is, but for invisible
	// characters. Nothing is rejoined or set aside, and the book is one Part. A
	// table still gives a section a row.
	Verbatim bool `json:"verbatim,omitempty"`
	// Heading is one of the book's headings, as an example to find the rest by.
	Heading string `json:"heading,omitempty"`
	// Reading is the Name of one of Book.Readings, or EvenParts, to take in place
	// of the best. Heading overrides it.
	Reading string `json:"reading,omitempty"`
	// Work is the Title of one of Book.Works, to read in place of the whole file.
	Work string `json:"work,omitempty"`
	// Restore holds the IDs of set-aside pieces to bring back.
	Restore []int `json:"restore,omitempty"`
	// TableOptions apply to a table of texts.
	TableOptions
}

// ListOptions are the user's choices about how one word list is read. The zero
// value leaves every choice to the reader.
type ListOptions struct {
	// Encoding is as in Options.
	Encoding string `json:"encoding,omitempty"`
	TableOptions
}

// TableOptions choose the cells of a workbook or a delimited file.
type TableOptions struct {
	// Sheet is a sheet's name, or failing that its number from 1.
	Sheet string `json:"sheet,omitempty"`
	// Column is a column's number from 1, its header or its letter. A word list
	// may have several, separated by commas.
	Column string `json:"column,omitempty"`
	// Header says whether the first row is a header.
	Header HeaderChoice `json:"header,omitempty"`
}

// HeaderChoice says whether a table's first row is a header.
type HeaderChoice string

// The choices about a header.
const (
	GuessHeader HeaderChoice = ""
	WithHeader  HeaderChoice = "yes"
	NoHeader    HeaderChoice = "no"
)

// Table says which cells of a file were read, and what else there is to choose.
type Table struct {
	// Sheet is the name of the sheet that was read; it is empty for a text file.
	Sheet string
	// Columns are the numbers, from 1, of the columns that were read.
	Columns []int
	// Header reports whether a row was taken as the header.
	Header bool
	// Skipped holds the title and header rows that were not read as content.
	Skipped []string
	// Sheets are all the sheets that are not empty.
	Sheets []Sheet
}

// Sheet describes a sheet for the user to choose from.
type Sheet struct {
	Name string
	// Columns are those that are not empty.
	Columns []Column
}

// Column describes a column for the user to choose from.
type Column struct {
	// Number counts from 1, and Letter is its name in a spreadsheet.
	Number int
	Letter string
	// Header is empty if the sheet has none.
	Header string
	// Samples are the first few cells under the header, shortened.
	Samples []string
}

// Encoding is a choice to offer when a text was decoded wrongly.
type Encoding struct {
	// Name goes in Options.Encoding, and Label is what people know it by.
	Name, Label string
}

// Encodings returns the encodings to offer, commonest first.
func Encodings() []Encoding {
	return []Encoding{
		{"utf-8", "UTF-8"},
		{"gb18030", "GBK / GB18030"},
		{"big5", "Big5"},
		{"utf-16le", "UTF-16 LE"},
		{"utf-16be", "UTF-16 BE"},
		{"windows-1252", "Windows-1252 / Latin-1"},
		{"shift_jis", "Shift JIS"},
		{"euc-kr", "EUC-KR"},
	}
}
