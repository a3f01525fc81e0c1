// Package sniff names a file's format by its content, since extensions often lie.
package sniff

import (
	"archive/zip"
	"bytes"
	"strings"

	"github.com/richardlehane/mscfb"
)

// The formats that have no extension to be named by.
const (
	// Plain is anything with no signature: text, or unknown binary data.
	Plain = ""
	// Locked is an Office file that needs a password.
	Locked = "locked"
	// BrokenZip starts as a zip file but cannot be opened as one.
	BrokenZip = "broken-zip"
	// Binary is a picture, a program or the like.
	Binary = "binary"
)

var signatures = []struct {
	offset       int
	magic, named string
}{
	{0, "%PDF-", "pdf"}, {0, `{\rtf`, "rtf"}, {60, "BOOKMOBI", "mobi"}, {0, "KDH 2.", "caj"}, {0, "CAJ\x00", "caj"},
	{0, "Rar!\x1a", "rar"}, {0, "7z\xbc\xaf", "7z"}, {0, "\x1f\x8b\x08", "gz"},
	{0, "\x89PNG\r\n", Binary}, {0, "\xff\xd8\xff", Binary}, {0, "GIF89a", Binary}, {0, "GIF87a", Binary}, {0, "\x7fELF", Binary},
}

// Format returns a format's usual extension, or one of the constants. For a
// zip-based format it also returns the open archive.
func Format(data []byte) (string, *zip.Reader) {
	for _, s := range signatures {
		if len(data) > s.offset && bytes.HasPrefix(data[s.offset:], []byte(s.magic)) {
			return s.named, nil
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return oldOffice(data), nil
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("PK\x05\x06")):
		archive, _ := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		if archive == nil {
			return BrokenZip, nil
		}
		return zipped(archive), archive
	}
	return Plain, nil
}

func oldOffice(data []byte) (format string) {
	format = "office"
	// A damaged directory may make the library panic; the file is refused either way.
	defer func() { _ = recover() }()
	file, err := mscfb.New(bytes.NewReader(data))
	if err != nil {
		return format
	}
	for _, stream := range file.File {
		switch stream.Name {
		case "EncryptedPackage":
			return Locked
		case "WordDocument":
			return "doc"
		case "Workbook", "Book":
			format = "xls"
		}
	}
	return format
}

func zipped(archive *zip.Reader) string {
	format := "zip"
	for _, file := range archive.File {
		switch name := strings.ToLower(strings.ReplaceAll(file.Name, `\`, "/")); {
		case name == "meta-inf/container.xml":
			return "epub"
		case strings.HasPrefix(name, "word/document") && strings.HasSuffix(name, ".xml"):
			return "docx"
		case name == "xl/workbook.xml":
			return "xlsx"
		case name == "xl/workbook.bin":
			return "xlsb"
		case name == "content.xml":
			format = "odf"
		}
	}
	return format
}
