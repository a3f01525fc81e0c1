// Package document reads the lines and headings of EPUB, Word and HTML files.
package document

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"golang.org/x/net/html/charset"

	"github.com/wenmai/wenmai/importers/internal/decode"
	"github.com/wenmai/wenmai/importers/internal/prose"
)

// ErrProtected means that a book's text is encrypted.
var ErrProtected = errors.New("the text is encrypted")

// parts finds an archive's files whatever the case of their names.
type parts map[string]*zip.File

func partsOf(archive *zip.Reader) parts {
	p := parts{}
	for _, file := range archive.File {
		p[strings.ToLower(strings.ReplaceAll(file.Name, `\`, "/"))] = file
	}
	return p
}

// read is bounded by the size that the archive declares, which archive/zip enforces.
func (p parts) read(name string) ([]byte, error) {
	file := p[strings.ToLower(name)]
	if file == nil {
		return nil, fmt.Errorf("%s: %w", name, fs.ErrNotExist)
	}
	reader, err := file.Open()
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	return io.ReadAll(reader)
}

func (p parts) decoder(name string) (*xml.Decoder, error) {
	data, err := p.read(name)
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.Strict, decoder.Entity, decoder.CharsetReader = false, xml.HTMLEntity, charset.NewReaderLabel
	return decoder, err
}

func (p parts) unmarshal(name string, into any) error {
	decoder, err := p.decoder(name)
	if err != nil {
		return err
	}
	return decoder.Decode(into)
}

// paragraphs gathers text into lines.
type paragraphs struct {
	lines []prose.Line
	text  []byte
	gap   uint8
}

// end closes the paragraph in hand. A heading's own line breaks become spaces.
func (p *paragraphs) end(level uint8) {
	text := decode.Visible(string(p.text))
	p.text = p.text[:0]
	if level > 0 && len(text) > longestHeading {
		level = 0
	}
	if level > 0 {
		text = prose.Tidy(text)
	}
	lines := prose.Split(text)
	if len(lines) > 0 {
		lines[0].Level, lines[0].Gap = level, max(lines[0].Gap, p.gap)
		p.lines = append(p.lines, lines...)
	}
}

// longestHeading is in bytes. People also use heading styles for big print.
const longestHeading = 400
