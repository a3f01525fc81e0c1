package document

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/wenmai/wenmai/importers/internal/prose"
)

var (
	blockTags = strings.Fields("p div li tr td th dt dd blockquote section article aside nav header footer body hr table ul ol pre figure figcaption center")
	// Besides what is not shown, these are ruby readings, which would split words.
	unreadTags = strings.Fields("title script style rt rp svg template noscript")
	// A reader shows notes and page numbers apart from the text.
	unreadTypes = strings.Fields("noteref footnote pagebreak pagenum")
)

// IsHTML reports whether a text starts as a web page does.
func IsHTML(text string) bool {
	start := strings.ToLower(strings.TrimSpace(text[:min(len(text), 500)]))
	return strings.HasPrefix(start, "<!doctype html") || strings.HasPrefix(start, "<") && strings.Contains(start, "<html")
}

// HTML reads a page. Anchors gives the line in or after which each id stands.
func HTML(page string) (lines []prose.Line, anchors map[string]int) {
	r := htmlReader{paragraphs: paragraphs{gap: 1}, anchors: map[string]int{}}
	tokens := html.NewTokenizer(strings.NewReader(page))
	for tokens.Next() != html.ErrorToken {
		switch token := tokens.Token(); token.Type {
		case html.TextToken:
			r.write(token.Data)
		case html.SelfClosingTagToken:
			tokens.NextIsNotRawText() // XHTML may say <title/>.
			r.open(token)
			r.close(token.Data)
		case html.StartTagToken:
			r.open(token)
		case html.EndTagToken:
			r.close(token.Data)
		}
	}
	r.end(r.level)
	return r.lines, r.anchors
}

type htmlReader struct {
	paragraphs
	anchors map[string]int
	level   uint8
	inPre   bool
	// unread is the tag being skipped, which is open depth times.
	unread string
	depth  int
}

func headingLevel(tag string) uint8 {
	if len(tag) == 2 && tag[0] == 'h' && '1' <= tag[1] && tag[1] <= '6' {
		return tag[1] - '0'
	}
	return 0
}

func (r *htmlReader) open(token html.Token) {
	tag := token.Data
	switch level := headingLevel(tag); {
	case r.depth > 0:
		if tag == r.unread {
			r.depth++
		}
	case level > 0:
		r.end(r.level)
		r.level = level
	case tag == "br" && r.level > 0:
		r.write(" ")
	case tag == "br":
		r.end(0)
		r.gap = 0
	case slices.Contains(blockTags, tag) && r.level == 0:
		r.end(0)
		r.gap, r.inPre = 1, r.inPre || tag == "pre"
	}
	unread := slices.Contains(unreadTags, tag)
	for _, attribute := range token.Attr {
		switch attribute.Key {
		case "id", "name":
			r.anchors[attribute.Val] = len(r.lines)
		case "epub:type", "class":
			unread = unread || tag != "img" && tag != "hr" && tag != "br" &&
				slices.Contains(unreadTypes, attribute.Val) && (attribute.Key != "class" || attribute.Val == "pagenum")
		}
	}
	if unread && r.depth == 0 {
		r.unread, r.depth = tag, 1
	}
}

func (r *htmlReader) close(tag string) {
	switch {
	case r.depth > 0:
		if tag == r.unread {
			r.depth--
		} else if tag == "ruby" && (r.unread == "rt" || r.unread == "rp") {
			r.depth = 0 // Their end tags are optional.
		}
	case headingLevel(tag) > 0:
		r.end(r.level)
		r.level, r.gap = 0, 1
	case slices.Contains(blockTags, tag) && r.level == 0:
		r.end(0)
		r.gap, r.inPre = 1, r.inPre && tag != "pre"
	}
}

// write collapses white space as a browser does: a line break in the source is
// a space, but nothing between Chinese characters.
func (r *htmlReader) write(text string) {
	if r.depth > 0 {
		return
	}
	if r.inPre {
		r.text = append(r.text, text...)
		return
	}
	for text != "" {
		word := strings.TrimLeft(text, " \t\r\n")
		if space := text[:len(text)-len(word)]; space != "" && len(r.text) > 0 {
			last := prose.Last(string(r.text[max(0, len(r.text)-4):]))
			if last != ' ' && (last < 0x2E80 || prose.First(word) < 0x2E80 || !strings.Contains(space, "\n")) {
				r.text = append(r.text, ' ')
			}
		}
		end := strings.IndexAny(word, " \t\r\n")
		if end < 0 {
			end = len(word)
		}
		r.text, text = append(r.text, word[:end]...), word[end:]
	}
}
