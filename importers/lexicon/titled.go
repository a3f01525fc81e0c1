package lexicon

import (
	"strings"
	"sync"

	"github.com/wenmai/wenmai/importers/segment"
)

// stems are the characters that the known names lend to other ways of naming their bearers.
type stems struct {
	// parts begin or end a name, ends end one that has a surname, and borne are surnames in use.
	parts, ends, borne characters
}

func stemsOf(names set) stems {
	s := stems{characters{}, characters{}, characters{}}
	for name := range names {
		surname := surnameOf(name)
		if !titles[name[len(surname):]] {
			s.parts[lastRune(name)], s.parts[firstRune(name)] = true, true
		}
		if surname != "" {
			s.borne[firstRune(surname)], s.ends[lastRune(name)] = true, true
		}
	}
	for _, r := range "家姨舅姑老小" {
		s.parts[r] = false
	}
	return s
}

// findTitledNames returns names such as 王夫人, 宝二爷, 老孙, 蓉儿 and 周瑞家的.
func (d *draft) findTitledNames(names set) set {
	s, counts := stemsOf(names), map[string]int{}
	for p := range d.all() {
		for i, w := range p.words {
			if !mayOpenTitledName(p.text[w.start:]) {
				continue
			}
			if name := s.familiarNameAt(p, i, names); name != "" {
				counts[name]++
			}
			if name := s.titledNameAt(p, i); name != "" {
				counts[name]++
			}
		}
	}
	found := set{}
	for name, n := range counts {
		if n >= 2 || length(name) > 2 && surnames[firstRune(name)] && !doubtfulSurnames[firstRune(name)] {
			found[name] = true
		}
	}
	return found
}

// afterStems marks, by their low bits, the characters that may follow the first one or two of a titled name.
var afterStems = sync.OnceValue(func() *[1 << 16]bool {
	var marks [1 << 16]bool
	for _, set := range []characters{titleStarts, ranks, characterSet("儿的")} {
		for r := range set {
			marks[uint16(r)] = true
		}
	}
	return &marks
})

// mayOpenTitledName passes over most words quickly.
func mayOpenTitledName(text string) bool {
	const size = len("老")
	if len(text) < 2*size || text[0] < 0xE0 {
		return false
	}
	marks, rest := afterStems(), withoutFirst(text)
	return strings.HasPrefix(text, "老") || marks[uint16(firstRune(rest))] || marks[uint16(firstRune(withoutFirst(rest)))]
}

// familiarNameAt returns a name such as 老孙 or 蓉儿 that begins with word i, or one such as 周瑞家的 that it ends; or "".
func (s stems) familiarNameAt(p piece, i int, names set) string {
	w := p.words[i]
	rest := p.text[w.start:]
	r, next := firstRune(rest), firstRune(withoutFirst(rest))
	switch {
	case w.end-w.start == 3 && r == '老' && s.borne[next] && !doubtfulSurnames[next] && p.joined(i+1) && isOneCharacter(p.spelling(i+1)):
		return head(rest, 2)
	case next == '儿' && s.ends[r] && !things[r] && !deeds[r] && !particles[r] && !isGrammar(r) && !isKnownWord(head(rest, 2)):
		return head(rest, 2)
	case r == '家' && next == '的':
		for _, size := range []int32{9, 6} {
			if w.start >= size && names[p.text[w.start-size:w.start]] {
				return p.text[w.start-size : w.start+6]
			}
		}
	}
	return ""
}

// titledNameAt returns the stem and title that begin with word i, or "".
func (s stems) titledNameAt(p piece, i int) string {
	w := p.words[i]
	rest := p.text[w.start:]
	stem, r := head(rest, 1), firstRune(rest)
	if !segment.IsHan(r) {
		return ""
	}
	if doubleSurnames[head(rest, 2)] {
		stem = head(rest, 2)
	}
	title := titleAt(rest[len(stem):])
	if title == "" || particles[r] || ranks[r] || counters[r] && isOneCharacter(stem) {
		return ""
	}
	// A double, rare or plain surname makes a name with any title.
	sure := length(stem) > 1 || isRareBeforeTitle(rest) ||
		surnames[r] && (!doubtfulSurnames[r] || s.borne[r] && length(title) > 1 && !builtInStopWords()[stem])
	if !sure && (!surnames[r] && !s.parts[r] || !isFamiliar(stem, title, s.borne[r])) {
		return ""
	}
	name := stem + title
	end := w.start + int32(len(name))
	cutsWord := w.end > end || p.words[min(p.wordAt(end-1), len(p.words)-1)].end != end ||
		w.end > w.start+int32(len(stem)) && w.end < end && (!sure || isOneCharacter(title))
	if cutsWord || isCommonWord(name) || addresses[name] || roles[name] || titles[name] || builtInStopWords()[name] {
		return ""
	}
	return name
}

// isRareBeforeTitle reports whether a text begins with a rare character, which
// may be a rare surname, and then a title of two characters.
func isRareBeforeTitle(text string) bool {
	title := head(withoutFirst(text), 2)
	return length(title) == 2 && titles[title] && isRareCharacter(firstRune(text))
}

// isFamiliar reports whether a part of a name and a title make a household's way of naming someone.
func isFamiliar(stem, title string, isSurname bool) bool {
	if r := firstRune(stem); isGrammar(r) || unlikelySurnames[r] && !isSurname {
		return false
	}
	return length(title) > 1 && (addresses[title] || title == "丫头") || title == "氏" || isSurname && strings.Contains("公婆妈嫂某", title)
}

var titleStarts = func() characters {
	starts := characters{}
	for title := range titles {
		starts[firstRune(title)] = true
	}
	return starts
}()

// titleAt returns the longest title that a text begins with, with any rank before it.
func titleAt(text string) string {
	if first := firstRune(text); !titleStarts[first] && !ranks[first] {
		return ""
	}
	for n := 4; n > 0; n-- {
		title := head(text, n)
		if titles[title] || ranks[firstRune(title)] && titles[withoutFirst(title)] && !strings.Contains("生老后帝", withoutFirst(title)) {
			return title
		}
	}
	return ""
}
