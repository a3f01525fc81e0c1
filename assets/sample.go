package assets

import _ "embed" // for the sample's files

//go:generate go run ./internal/gensample sample/stop_words.xlsx

// File is a built-in file. Its Data is shared and must not be changed.
type File struct {
	Name string
	Data []byte
}

var (
	//go:embed sample/青溪渡.txt
	sampleNovel []byte
	//go:embed sample/stop_words.xlsx
	sampleStopWords []byte
)

// SampleNovel returns a short, model-written Chinese novel in UTF-8.
func SampleNovel() File { return File{Name: "青溪渡.txt", Data: sampleNovel} }

// SampleStopWords returns the sample novel's stop list, a workbook of one column.
func SampleStopWords() File { return File{Name: "stop_words.xlsx", Data: sampleStopWords} }
