package annotation

import (
	"strings"
	"unicode/utf8"

	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/importers"
)

// contextRunes is how much text an anchor keeps at each of its four sides.
const contextRunes = 24

// Anchor holds on to a range of a book by the words at its ends, so that it is
// found again after the book is edited, read anew or cut differently.
type Anchor struct {
	// Path is the book's, and Start and End are the bytes of its text at the time.
	Path       string
	Start, End int
	// Head and Tail are the range's first and last words. Before and After stand just outside it.
	Before, Head, Tail, After string
}

// AnchorAt returns the anchor of bytes start to end of a book.
func AnchorAt(book *importers.Book, start, end int) Anchor {
	inside := book.Text[start:end]
	return Anchor{
		Path: book.Path, Start: start, End: end,
		Before: lastRunes(book.Text[:start]), Head: firstRunes(inside), Tail: lastRunes(inside), After: firstRunes(book.Text[end:]),
	}
}

// firstRunes and lastRunes return copies, which do not keep the whole book in memory.
func firstRunes(s string) string {
	end := 0
	for range contextRunes {
		_, size := utf8.DecodeRuneInString(s[end:])
		end += size
	}
	return strings.Clone(s[:end])
}

func lastRunes(s string) string {
	start := len(s)
	for range contextRunes {
		_, size := utf8.DecodeLastRuneInString(s[:start])
		start -= size
	}
	return strings.Clone(s[start:])
}

// Locate finds the range among some books, and reports false if it is gone.
// Books of another path are searched last, as a file may have been moved or split.
func (a Anchor) Locate(books []*importers.Book) (text.Range, bool) {
	if a.Head == "" {
		return text.Range{}, false
	}
	for _, samePath := range []bool{true, false} {
		for b, book := range books {
			if (book.Path == a.Path) != samePath {
				continue
			}
			start, end, found := a.within(book.Text, samePath)
			if found {
				return text.Range{Book: b, Start: start, End: end}, true
			}
		}
	}
	return text.Range{}, false
}

// within finds the range in one book's text. In another book than its own, only a close match will do.
func (a Anchor) within(source string, own bool) (start, end int, found bool) {
	if a.standsIn(source) {
		return a.Start, a.End, true
	}
	length := a.End - a.Start
	head := bestPlace(source, a.Head, a.Start, func(at int) int {
		return sharedEnd(source[:at], a.Before) + a.agreementAtEnd(source, at+length)
	})
	// Words that fill the context are rare enough to be trusted alone, where they occur once.
	rare := own && utf8.RuneCountInString(a.Head) == contextRunes
	if head.sure(rare) {
		return head.at, a.endFrom(source, head.at), true
	}
	// The first words were changed, as by an advert restored among them.
	tail := bestPlace(source, a.Tail, a.End-len(a.Tail), func(at int) int { return sharedStart(source[at+len(a.Tail):], a.After) })
	if !own || !tail.sure(rare) {
		return 0, 0, false
	}
	end = tail.at + len(a.Tail)
	return runeStart(source, max(0, end-length)), end, true
}

func (a Anchor) standsIn(source string) bool {
	if a.Start < 0 || a.End < a.Start || a.End > len(source) {
		return false
	}
	inside := source[a.Start:a.End]
	return strings.HasPrefix(inside, a.Head) && strings.HasSuffix(inside, a.Tail) &&
		strings.HasSuffix(source[:a.Start], a.Before) && strings.HasPrefix(source[a.End:], a.After)
}

// agreementAtEnd counts the bytes that are as they were, if the range were to end at some byte.
func (a Anchor) agreementAtEnd(source string, end int) int {
	if end > len(source) {
		return 0
	}
	agreement := sharedStart(source[end:], a.After)
	if a.Tail != a.Head {
		agreement += sharedEnd(source[:end], a.Tail)
	}
	return agreement
}

// endFrom returns where the range ends, given where it starts: after its last
// words if they are still near, and otherwise at its old length.
func (a Anchor) endFrom(source string, start int) int {
	const slack = 2000
	length := a.End - a.Start
	reach := source[start:min(len(source), start+2*length+slack)]
	tail := bestPlace(reach, a.Tail, length-len(a.Tail), func(at int) int { return sharedStart(source[start+at+len(a.Tail):], a.After) })
	if tail.count > 0 && a.Tail != a.Head {
		return start + tail.at + len(a.Tail)
	}
	return runeStart(source, min(len(source), start+length))
}

// place is the best of so many occurrences of some words, with the bytes around it that agree.
type place struct{ at, agreement, count int }

func (p place) sure(rareWords bool) bool {
	const enoughBytes = 12
	return p.agreement >= enoughBytes || rareWords && p.count == 1
}

// bestPlace returns the occurrence of some words whose surroundings agree most and, among equals, the nearest to a byte.
func bestPlace(source, words string, near int, agreement func(at int) int) place {
	var best place
	distance := func(at int) int { return max(at-near, near-at) }
	for from := 0; words != ""; {
		step := strings.Index(source[from:], words)
		if step < 0 {
			break
		}
		at := from + step
		agrees := agreement(at)
		if best.count == 0 || agrees > best.agreement || agrees == best.agreement && distance(at) < distance(best.at) {
			best.at, best.agreement = at, agrees
		}
		best.count++
		from = at + 1
	}
	return best
}

func sharedStart(a, b string) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

func sharedEnd(a, b string) int {
	n := 0
	for n < min(len(a), len(b)) && a[len(a)-1-n] == b[len(b)-1-n] {
		n++
	}
	return n
}

func runeStart(source string, at int) int {
	for at > 0 && at < len(source) && !utf8.RuneStart(source[at]) {
		at--
	}
	return at
}
