package pipeline

// Split says what the models' documents are.
type Split string

// The ways to cut books into documents.
const (
	ByPassage Split = "passages"
	ByChapter Split = "chapters"
	ByFile    Split = "files"
	ByLine    Split = "lines"
)

// NameMode says what becomes of characters' names.
type NameMode string

// The treatments of names.
const (
	RemoveNames NameMode = "remove"
	MergeNames  NameMode = "merge"
	KeepNames   NameMode = "keep"
)

// WordSettings decide how books become documents of words. The zero value
// holds the defaults.
type WordSettings struct {
	// Split defaults to ByPassage.
	Split Split
	// PassageLength is in words; 0 suits it to the size of the text.
	PassageLength int
	// Segmented takes the text as tokens between spaces, each kept as it is.
	Segmented bool
	// MinDocs drops words found in fewer documents; 0 suits it to the text.
	MinDocs int
	// Names defaults to RemoveNames.
	Names NameMode
	// StopLists are the user's lists that are switched on.
	StopLists []StopList
	// NoChineseList and NoEnglishList switch the built-in stop lists off.
	NoChineseList, NoEnglishList bool
}

// StopList is a named list of words to leave out.
type StopList struct {
	Name  string
	Words []string
}
