package document

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/mail"
	"path"
	"strings"

	"github.com/wenmai/wenmai/importers/internal/decode"
	"github.com/wenmai/wenmai/importers/internal/prose"
)

// relationships maps the IDs by which a part in word/ refers to others to their names.
func relationships(p parts, name string) map[string]string {
	var file struct {
		Relationships []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	_ = p.unmarshal("word/_rels/"+name+".rels", &file) // Only inserted files need them.
	targets := map[string]string{}
	for _, r := range file.Relationships {
		targets[r.ID], _ = resolve("word/"+name, r.Target)
	}
	return targets
}

// readChunk reads a file that stands whole inside the document, as web sites' "export to Word" leaves it.
func (f *wordFile) readChunk(ctx context.Context, id string) []prose.Line {
	name := f.targets[id]
	data, err := f.parts.read(name)
	delete(f.parts, name) // So that referring to it again and again cannot multiply the text.
	var lines []prose.Line
	if err == nil {
		lines, err = f.chunkLines(ctx, path.Ext(name), data)
	}
	if err != nil {
		f.Missing = append(f.Missing, path.Base(name))
	}
	return lines
}

var errChunkFormat = errors.New("an inserted file's format cannot be read")

func (f *wordFile) chunkLines(ctx context.Context, extension string, data []byte) (_ []prose.Line, err error) {
	switch {
	case bytes.HasPrefix(data, []byte("PK")):
		return f.insertedDocument(ctx, data)
	case bytes.HasPrefix(data, []byte(`{\rtf`)) || extension == ".xml":
		return nil, errChunkFormat
	case strings.HasPrefix(extension, ".mht") || bytes.HasPrefix(bytes.TrimSpace(data), []byte("MIME-Version")):
		if data, err = archivedPage(data); err != nil {
			return nil, err
		}
	}
	text, err := f.decodePage(ctx, data, "")
	if extension == ".txt" {
		return prose.Split(decode.Visible(text)), err
	}
	return HTML(text), err
}

// insertedDocument gives the file no room for others inside it.
func (f *wordFile) insertedDocument(ctx context.Context, data []byte) ([]prose.Line, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	size := UnpackedSize(archive)
	if size > f.room {
		return nil, errChunkFormat
	}
	f.room -= size
	inner, err := readWord(ctx, archive, 0)
	f.Missing = append(f.Missing, inner.Missing...)
	return inner.Lines, err
}

// archivedPage returns the page of a web archive (RFC 2557).
func archivedPage(data []byte) ([]byte, error) {
	message, err := mail.ReadMessage(bytes.NewReader(bytes.TrimSpace(data)))
	if err != nil {
		return nil, err
	}
	_, parameters, err := mime.ParseMediaType(message.Header.Get("Content-Type"))
	if err != nil {
		return nil, err
	}
	sections := multipart.NewReader(message.Body, parameters["boundary"])
	for {
		section, err := sections.NextPart() // It undoes quoted-printable itself.
		if err != nil {
			return nil, err
		}
		if !strings.HasPrefix(section.Header.Get("Content-Type"), "text/html") {
			continue
		}
		if strings.EqualFold(section.Header.Get("Content-Transfer-Encoding"), "base64") {
			return io.ReadAll(base64.NewDecoder(base64.StdEncoding, section))
		}
		return io.ReadAll(section)
	}
}
