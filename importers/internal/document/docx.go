package document

import (
	"archive/zip"
	"context"
	"encoding/xml"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/wenmai/wenmai/importers/internal/prose"
)

// DOCX reads a Word file's body as it shows with tracked changes accepted.
// Footnotes, comments, headers and pronunciation guides are not read.
func DOCX(ctx context.Context, archive *zip.Reader) ([]prose.Line, error) {
	p := partsOf(archive)
	name := "word/document.xml"
	if p[name] == nil {
		name = "word/document2.xml" // Word for the web writes this.
	}
	decoder, err := p.decoder(name)
	if err != nil {
		return nil, err
	}
	levels := headingStyles(p)
	var out paragraphs
	var level uint8
	inText := false
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return out.lines, nil
		}
		if err != nil {
			return nil, err
		}
		switch t := token.(type) {
		case xml.CharData:
			if inText {
				out.text = append(out.text, t...)
			}
		case xml.EndElement:
			if inText = false; t.Name.Local == "p" {
				out.end(level)
				level, err = 0, ctx.Err()
			}
		case xml.StartElement:
			switch t.Name.Local {
			case "t":
				inText = true
			case "br", "cr":
				out.text = append(out.text, '\n')
			case "tab":
				out.text = append(out.text, '\t')
			case "noBreakHyphen":
				out.text = append(out.text, '-')
			case "pStyle":
				level = levels[valueOf(t)]
			case "outlineLvl":
				level = outlineLevel(valueOf(t))
			case "del", "moveFrom", "rt", "tabs", "Fallback", "pPrChange":
				err = decoder.Skip()
			}
		}
		if err != nil {
			return nil, err
		}
	}
}

func valueOf(element xml.StartElement) string {
	for _, attribute := range element.Attr {
		if attribute.Name.Local == "val" {
			return attribute.Value
		}
	}
	return ""
}

// outlineLevel counts from 1. In the file 0 is the top and 9 is body text.
func outlineLevel(value string) uint8 {
	level, err := strconv.Atoi(value)
	if err != nil || level < 0 || level > 8 {
		return 0
	}
	return uint8(level + 1)
}

// headingStyles maps style IDs, which vary with Word's language, to levels.
func headingStyles(p parts) map[string]uint8 {
	type value struct {
		Value string `xml:"val,attr"`
	}
	var file struct {
		Styles []struct {
			ID      string `xml:"styleId,attr"`
			Name    value  `xml:"name"`
			Outline value  `xml:"pPr>outlineLvl"`
		} `xml:"style"`
	}
	levels := map[string]uint8{"Heading1": 1, "Heading2": 2, "Heading3": 3}
	// Without styles the text is still whole.
	_ = p.unmarshal("word/styles.xml", &file)
	for _, style := range file.Styles {
		levels[style.ID] = outlineLevel(style.Outline.Value)
		if digit, ok := strings.CutPrefix(strings.ToLower(style.Name.Value), "heading "); ok && len(digit) == 1 && '1' <= digit[0] && digit[0] <= '9' {
			levels[style.ID] = digit[0] - '0'
		}
	}
	return levels
}
