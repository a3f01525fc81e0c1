package document

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// showing is how a reading system shows an element. Inside several, the last of these holds.
type showing uint8

const (
	inText showing = iota
	asNote
	hidden
	// unread is never text: a script, a ruby reading, a page number or a note's mark.
	unread
)

var (
	blockTags = setOf("p div li tr td th dt dd dl blockquote section article aside nav header footer main body hr table caption " +
		"ul ol pre figure figcaption center address details summary hgroup")
	voidTags   = setOf("area base br col embed hr img input link meta param source track wbr")
	unreadTags = setOf("title script style rt rp rtc desc metadata template noscript audio video select button annotation annotation-xml")
	// The terms of EPUB's structural semantics, which DPUB-ARIA repeats after "doc-".
	unreadTerms = setOf("noteref annoref backlink pagebreak pagenum page-list landmarks")
	noteTerms   = setOf("note footnote footnotes endnote endnotes rearnote rearnotes annotation marginalia")

	// A class named plain "note" may be a character's letter, so it proves nothing.
	noteClass   = regexp.MustCompile(`^(?:.*[-_])?(?:(?:foot|end)-?notes?|fnote|transnote)(?:[-_]?(?:content|item|text|body|\d+))?$`)
	hidingStyle = regexp.MustCompile(`(?i)(?:^|[;\s])(?:display\s*:\s*none|visibility\s*:\s*hidden)`)
	// noteMark is what a link to a note, or back from one, says.
	noteMark = regexp.MustCompile(`^(?:[\[［〔【(（]\s*[注註]?\s*(?:[\d０-９]{1,4}|[一二三四五六七八九十〇○零百]{1,4}|[注註*])\s*[\]］〕】)）]|[①-⒇㉑-㉟❶-❿*＊†‡↩↑]{1,3}|[注註]\d{0,3})`)
)

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

func attribute(token html.Token, key string) string {
	for _, a := range token.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

// showingOf judges an element by its tag and attributes.
func showingOf(token html.Token, styles pageStyles) showing {
	if unreadTags[token.Data] {
		return unread
	}
	shown := inText
	for _, a := range token.Attr {
		switch a.Key {
		case "hidden":
			shown = max(shown, hidden)
		case "style":
			if hidingStyle.MatchString(a.Val) {
				shown = max(shown, hidden)
			}
		case "id":
			if styles.hides("#" + a.Val) {
				shown = max(shown, hidden)
			}
		case "epub:type", "role":
			shown = max(shown, showingOfTerms(a.Val))
		case "class":
			shown = max(shown, showingOfClasses(token.Data, a.Val, styles))
		}
	}
	return shown
}

func showingOfTerms(terms string) showing {
	shown := inText
	for term := range strings.FieldsSeq(terms) {
		term = strings.TrimPrefix(term, "doc-")
		if unreadTerms[term] {
			return unread
		}
		if noteTerms[term] {
			shown = asNote
		}
	}
	return shown
}

func showingOfClasses(tag, classes string, styles pageStyles) showing {
	shown := inText
	for class := range strings.FieldsSeq(classes) {
		isNote := strings.Contains(class, "ote") && noteClass.MatchString(strings.ToLower(class))
		switch {
		case class == "pagenum" || class == "fnanchor" || isNote && (tag == "a" || tag == "sup"):
			return unread
		case styles.hides("."+class) || styles.hides(tag+"."+class):
			shown = hidden
		case isNote:
			shown = max(shown, asNote)
		}
	}
	return shown
}

// hiddenSelectors holds the simple selectors (".class", "tag.class", "#id") that a style sheet hides.
type hiddenSelectors map[string]bool

// pageStyles are the book's style sheets and a page's own.
type pageStyles struct{ linked, own hiddenSelectors }

func (s pageStyles) hides(selector string) bool {
	if hides, said := s.own[selector]; said {
		return hides
	}
	return s.linked[selector]
}

var (
	styleComment = regexp.MustCompile(`(?s)/\*.*?\*/`)
	displayRule  = regexp.MustCompile(`(?i)(?:^|[;\s])display\s*:`)
)

// add reads a style sheet. Rules for some media only are passed over, as the text shows on others.
func (h hiddenSelectors) add(sheet string) {
	sheet = styleComment.ReplaceAllString(sheet, "")
	depth := 0
	for rule := range strings.SplitSeq(sheet, "}") {
		opened := strings.Count(rule, "{")
		if depth == 0 && opened == 1 {
			selectors, declarations, _ := strings.Cut(rule, "{")
			selectors = selectors[strings.LastIndexByte(selectors, ';')+1:] // After an @import.
			hides := hidingStyle.MatchString(declarations)
			if hides || displayRule.MatchString(declarations) {
				for selector := range strings.SplitSeq(selectors, ",") {
					h[strings.TrimSpace(selector)] = hides
				}
			}
		}
		depth = max(0, depth+opened-1)
	}
}

// endsImplicitly reports whether HTML lets an element that is open end where another begins.
func endsImplicitly(open, next string) bool {
	switch open {
	case "p":
		return blockTags[next] || headingLevel(next) > 0
	case "li":
		return next == "li"
	case "dt", "dd":
		return next == "dt" || next == "dd"
	case "td", "th":
		return slices.Contains([]string{"td", "th", "tr"}, next)
	case "rt", "rp":
		return slices.Contains([]string{"rt", "rp", "rb"}, next)
	}
	return false
}

func headingLevel(tag string) uint8 {
	if len(tag) == 2 && tag[0] == 'h' && '1' <= tag[1] && tag[1] <= '6' {
		return tag[1] - '0'
	}
	return 0
}
