package findings

import (
	"regexp"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/importers/segment"
)

// Citation says where some bytes of a passage's book stand: book, chapter and paragraphs.
func (v View) Citation(hit pipeline.Hit) string {
	chapter := v.run.Prepared.Passages[hit.Passage].Chapter
	book := v.bookOf(chapter)
	body := min(v.run.Prepared.Section(chapter).Body, hit.Start)
	quoted := book.Text[hit.Start:hit.End]
	start := hit.End - len(strings.TrimLeft(quoted, "\n"))
	first := 1 + strings.Count(strings.TrimLeft(book.Text[body:start], "\n"), "\n")
	if more := strings.Count(strings.Trim(quoted, "\n"), "\n"); more > 0 {
		return v.l.T("%s, %s, paragraphs %d–%d", book.Title, v.chapterNumber(chapter), first, first+more)
	}
	return v.l.T("%s, %s, paragraph %d", book.Title, v.chapterNumber(chapter), first)
}

// PassageCitation is the Citation of a whole passage.
func (v View) PassageCitation(passage int) string {
	p := v.run.Prepared.Passages[passage]
	return v.Citation(pipeline.Hit{Passage: passage, Start: p.Start, End: p.End})
}

// Opening returns a passage's first words on one line, about as wide as so many Chinese characters.
func (v View) Opening(passage, width int) string { return shorten(v.run.Prepared.Text(passage), width) }

// Quotation returns the stretch of a passage, about as wide as so many Chinese
// characters, that begins with its sentence richest in topic k.
func (v View) Quotation(passage, k, width int) string {
	p := v.run.Prepared
	text, offset := p.Text(passage), p.Passages[passage].Start
	var places []int
	for t := range p.Tokens(passage) {
		if t.Index >= 0 && v.run.TokenTopic(passage, t.Index-p.PassageCorpus.Starts[passage]) == k {
			places = append(places, t.Start-offset)
		}
	}
	best, most := 0, 0
	for _, start := range sentenceStarts(text) {
		end := start + reach(text[start:], width)
		if n := sort.SearchInts(places, end) - sort.SearchInts(places, start); n > most {
			best, most = start, n
		}
	}
	if best > 0 {
		return "…" + shorten(text[best:], width)
	}
	return shorten(text, width)
}

// sentenceEnd's group takes a title or an initial, whose full stop ends nothing.
var sentenceEnd = regexp.MustCompile(`(\b(?:Mrs?|Ms|Dr|St|Mme|Rev|[A-HJ-Z])\. )|[。！？][”’」』]*|[.!?][”’"']* |\n`)

func sentenceStarts(text string) []int {
	starts := []int{0}
	for _, end := range sentenceEnd.FindAllStringSubmatchIndex(text, -1) {
		if end[2] < 0 {
			starts = append(starts, end[1])
		}
	}
	return starts
}

// halfWidths is how wide a character is, in halves of a Chinese one.
func halfWidths(r rune) int {
	if r >= '\u2E80' {
		return 2
	}
	return 1
}

// splitsWord reports whether cutting a text at a byte would cut a word of a spaced script.
func splitsWord(text string, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(text[at:])
	return unicode.IsLetter(before) && unicode.IsLetter(after) && !segment.IsHan(before) && !segment.IsHan(after)
}

// reach returns how many of a text's first bytes fill a width.
func reach(text string, width int) int {
	used := 0
	for i, r := range text {
		if used += halfWidths(r); used > 2*width {
			if space := strings.LastIndexAny(text[:i], " \n"); space > 0 && splitsWord(text, i) {
				return space
			}
			return i
		}
	}
	return len(text)
}

func oneLine(text string) string { return strings.ReplaceAll(text, "\n", " ") }

func shorten(text string, width int) string {
	text = strings.TrimSpace(text)
	if end := reach(text, width); end < len(text) {
		return oneLine(strings.TrimSpace(text[:end])) + "…"
	}
	return oneLine(text)
}

// ending returns as much of a text's end as fills a width.
func ending(text string, width int) string {
	start := len(text)
	for used := 0; start > 0 && used < 2*width; {
		r, size := utf8.DecodeLastRuneInString(text[:start])
		start, used = start-size, used+halfWidths(r)
	}
	if space := strings.IndexAny(text[start:], " \n"); space >= 0 && splitsWord(text, start) {
		start += space + 1
	}
	return oneLine(text[start:])
}
