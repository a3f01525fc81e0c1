package grid

import (
	"bytes"
	"context"
	"encoding/xml"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// parts reads from a workbook's XML what excelize tells only at the cost of a whole sheet in memory.
type parts struct {
	file *excelize.File
	// sheets maps a sheet's name to its part's.
	sheets map[string]string
}

func partsOf(file *excelize.File) parts {
	var workbook struct {
		Sheets []struct {
			Name string `xml:"name,attr"`
			ID   string `xml:"id,attr"`
		} `xml:"sheets>sheet"`
	}
	var links struct {
		Links []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	p := parts{file, map[string]string{}}
	// excelize reports a damaged part when it comes to need it.
	_ = xml.Unmarshal(p.read("xl/workbook.xml"), &workbook)
	_ = xml.Unmarshal(p.read("xl/_rels/workbook.xml.rels"), &links)
	targets := map[string]string{}
	for _, link := range links.Links {
		target, absolute := strings.CutPrefix(link.Target, "/")
		if !absolute {
			target = path.Join("xl", target)
		}
		targets[link.ID] = target
	}
	for _, sheet := range workbook.Sheets {
		p.sheets[sheet.Name] = targets[sheet.ID]
	}
	return p
}

func (p parts) read(name string) []byte {
	part, _ := p.file.Pkg.Load(name)
	data, _ := part.([]byte)
	return data
}

func (p parts) sheet(name string) []byte { return p.read(p.sheets[name]) }

// expandsPast reports whether the shared strings come to more than limit bytes
// when written out in every cell that refers to them.
func (p parts) expandsPast(ctx context.Context, limit int) bool {
	lengths := stringLengths(p.read("xl/sharedStrings.xml"))
	if len(lengths) == 0 {
		return false
	}
	values := 0
	for name := range p.sheets {
		values += bytes.Count(p.sheet(name), []byte("v>"))
	}
	if values*slices.Max(lengths) <= limit {
		return false
	}
	for name := range p.sheets {
		if limit -= expansion(ctx, p.sheet(name), lengths); limit < 0 {
			return true
		}
	}
	return false
}

func stringLengths(part []byte) []int {
	var lengths []int
	decoder := xml.NewDecoder(bytes.NewReader(part))
	for {
		token, err := decoder.RawToken()
		if err != nil {
			return lengths
		}
		if element, ok := token.(xml.StartElement); ok && element.Name.Local == "si" {
			lengths = append(lengths, 0)
		}
		if text, ok := token.(xml.CharData); ok && len(lengths) > 0 {
			lengths[len(lengths)-1] += len(text)
		}
	}
}

func expansion(ctx context.Context, sheet []byte, lengths []int) int {
	size, shared := 0, false
	decoder := xml.NewDecoder(bytes.NewReader(sheet))
	for ctx.Err() == nil {
		token, err := decoder.RawToken()
		if err != nil {
			break
		}
		if element, ok := token.(xml.StartElement); ok && element.Name.Local == "c" {
			shared = slices.ContainsFunc(element.Attr, func(a xml.Attr) bool { return a.Name.Local == "t" && a.Value == "s" })
		}
		if text, ok := token.(xml.CharData); ok && shared {
			index, err := strconv.Atoi(string(bytes.TrimSpace(text)))
			if err == nil && 0 <= index && index < len(lengths) {
				size += lengths[index]
			}
		}
	}
	return size
}
