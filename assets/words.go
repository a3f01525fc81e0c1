package assets

import (
	"compress/gzip"
	"embed"
	"io"
	"strings"
)

//go:embed dictionaries/*.txt.gz
var dictionaries embed.FS

// The built-in stop lists: words between white space, with # beginning a comment.
var (
	//go:embed stoplists/chinese.txt
	ChineseStopList string
	//go:embed stoplists/english.txt
	EnglishStopList string
)

// Dictionary unpacks one of the word tables, "chinese", "english" or
// "simplified", which importers/segment/internal/generate writes and describes.
func Dictionary(name string) (string, error) {
	file, err := dictionaries.Open("dictionaries/" + name + ".txt.gz")
	if err != nil {
		return "", err
	}
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	_, err = io.Copy(&text, unpacked)
	return text.String(), err
}
