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
}

func addEntry(entries []entry, label, from, href string, depth int) []entry {
	label = prose.Tidy(decode.Visible(label))
	if label == "" || len(label) > longestHeading {
		return entries
	}
	page, anchor := resolve(from, href)
	return append(entries, entry{label, page, anchor, uint8(min(max(depth, 1), 9))})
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
func readNav(ctx context.Context, p parts, name string) []entry {
	page, err := readPage(ctx, p, name)
	if err != nil {
		return nil
	}
	var entries []entry
	var label strings.Builder
	inContents, depth, href := false, 0, ""
	tokens := html.NewTokenizer(strings.NewReader(page))
	for tokens.Next() != html.ErrorToken {
		token := tokens.Token()
		opens := token.Type == html.StartTagToken
		switch {
		case token.Type == html.TextToken:
			label.WriteString(token.Data)
		case token.Type == html.SelfClosingTagToken:
			tokens.NextIsNotRawText()
		case token.Data == "nav":
			inContents = opens && slices.Contains(strings.Fields(attribute(token, "epub:type")), "toc")
		case token.Data == "ol" && opens:
			depth++
		case token.Data == "ol":
			depth--
		case token.Data == "a" && opens:
			href = attribute(token, "href")
			label.Reset()
		case token.Data == "a" && inContents:
			entries = addEntry(entries, label.String(), name, href, depth)
			label.Reset()
		}
	}
	return entries
}

func attribute(token html.Token, key string) string {
	for _, a := range token.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

// applyContents makes a page's entries its only headings. An entry takes the
// place of the lines that print it, or is added where the page prints none.
func applyContents(page []prose.Line, anchors map[string]int, entries []entry) []prose.Line {
	slices.SortStableFunc(entries, func(a, b entry) int { return anchors[a.anchor] - anchors[b.anchor] })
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
		keepUpTo(min(anchors[e.anchor], len(page)))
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
