package document

import (
	"context"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/wenmai/wenmai/importers/internal/decode"
	"github.com/wenmai/wenmai/importers/internal/prose"
)

// entry is a line of an EPUB's own contents.
type entry struct {
	label, page, anchor string
	level               uint8
	// line is where it stands in the page.
	line int
}

func addEntry(entries []entry, label, from, href string, depth int) []entry {
	label = prose.Tidy(decode.Visible(label))
	if label == "" || len(label) > longestHeading {
		return entries
	}
	page, anchor := resolve(from, href)
	return append(entries, entry{label: label, page: page, anchor: anchor, level: uint8(min(max(depth, 1), 9))})
}

type navPoint struct {
	Label   string `xml:"navLabel>text"`
	Content struct {
		Source string `xml:"src,attr"`
	} `xml:"content"`
	Children []navPoint `xml:"navPoint"`
}

// readNCX reads the contents of EPUB 2. A book whose contents are broken is read without them.
func readNCX(p parts, name string) []entry {
	var file struct {
		Points []navPoint `xml:"navMap>navPoint"`
	}
	if p.unmarshal(name, &file) != nil {
		return nil
	}
	var entries []entry
	var add func(points []navPoint, depth int)
	add = func(points []navPoint, depth int) {
		for _, point := range points {
			entries = addEntry(entries, point.Label, name, point.Content.Source, depth)
			add(point.Children, depth+1)
		}
	}
	add(file.Points, 1)
	return entries
}

// readNav reads the contents of EPUB 3: the links of the <nav> whose type is "toc".
func (b *epub) readNav(ctx context.Context, name string) []entry {
	page, err := b.readPage(ctx, name)
	if err != nil {
		return nil
	}
	r := navReader{name: name}
	tokens := html.NewTokenizer(strings.NewReader(page))
	for tokens.Next() != html.ErrorToken {
		switch token := tokens.Token(); token.Type {
		case html.TextToken:
			r.label.WriteString(token.Data)
		case html.SelfClosingTagToken:
			tokens.NextIsNotRawText()
		case html.StartTagToken:
			r.open(token)
		case html.EndTagToken:
			r.close(token.Data)
		}
	}
	return r.entries
}

type navReader struct {
	name       string
	entries    []entry
	inContents bool
	depth      int
	label      strings.Builder
	href       string
	// unlinked are the labels of groups that have no page, and begin with the next link.
	unlinked []string
}

func (r *navReader) open(token html.Token) {
	switch token.Data {
	case "nav":
		r.inContents = slices.Contains(strings.Fields(attribute(token, "epub:type")), "toc") || attribute(token, "role") == "doc-toc"
	case "li":
		r.label.Reset()
	case "ol", "ul":
		if r.inContents && r.depth > 0 && strings.TrimSpace(r.label.String()) != "" {
			r.unlinked = append(r.unlinked, r.label.String())
		}
		r.depth++
	case "a":
		r.href = attribute(token, "href")
		r.label.Reset()
	}
}

func (r *navReader) close(tag string) {
	switch {
	case tag == "nav":
		r.inContents = false
	case tag == "ol" || tag == "ul":
		r.depth--
	case tag == "a" && r.inContents && r.href != "":
		for i, label := range r.unlinked {
			r.entries = addEntry(r.entries, label, r.name, r.href, r.depth-len(r.unlinked)+i)
		}
		r.entries, r.unlinked = addEntry(r.entries, r.label.String(), r.name, r.href, r.depth), nil
		r.label.Reset()
	}
}

// placeEntries gives each entry the line that its anchor stands in. Where the
// page lacks the anchor, a line that prints the label serves, or the place of the entry before.
func placeEntries(page []prose.Line, anchors map[string]int, entries []entry) {
	var printed map[string]int
	previous := 0
	for i, e := range entries {
		line, found := anchors[e.anchor]
		if !found && i > 0 {
			if printed == nil {
				printed = shortLines(page)
			}
			line = max(previous, printed[prose.Letters(e.label)])
		}
		entries[i].line, previous = min(line, len(page)), line
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return a.line - b.line })
}

// shortLines indexes the lines that might be headings by their letters.
func shortLines(page []prose.Line) map[string]int {
	lines := map[string]int{}
	for i, line := range page {
		if len(line.Text) <= longestHeading {
			lines[prose.Letters(line.Text)] = i
		}
	}
	return lines
}

// applyContents makes a page's entries its only headings. An entry takes the
// place of the lines that print it, or is added where the page prints none.
func applyContents(page []prose.Line, anchors map[string]int, entries []entry) []prose.Line {
	placeEntries(page, anchors, entries)
	var lines []prose.Line
	done := 0
	keepUpTo := func(end int) {
		for ; done < end; done++ {
			line := page[done]
			line.Level = 0
			lines = append(lines, line)
		}
	}
	for _, e := range entries {
		keepUpTo(e.line)
		skip, count := findLabel(page[done:], e.label)
		keepUpTo(done + skip)
		done += count
		lines = append(lines, prose.Line{Text: e.label, Level: e.level, Gap: 1})
	}
	keepUpTo(len(page))
	return lines
}

// findLabel looks among the first few short lines for those that spell a label.
func findLabel(lines []prose.Line, label string) (skip, count int) {
	const reach = 6
	wanted := prose.Letters(label)
	lines = lines[:min(len(lines), reach)]
	if long := slices.IndexFunc(lines, func(l prose.Line) bool { return len(l.Text) > longestHeading }); long >= 0 {
		lines = lines[:long]
	}
	for first := range lines {
		spelt := ""
		for last := first; last < len(lines); last++ {
			if spelt += prose.Letters(lines[last].Text); spelt == wanted {
				return first, last - first + 1
			}
		}
	}
	return 0, 0
}
