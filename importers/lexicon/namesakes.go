package lexicon

import (
	"slices"
	"strings"

	"github.com/wenmai/wenmai/importers/segment"
)

// This file finds the other things that Chinese characters are called: a
// surname with a title, one character of a name, and foreign names with dots.

// findTitledNames returns names such as 王夫人, 宝二爷 and 周瑞家的.
func (d *draft) findTitledNames(names set) set {
	parts, ends, borne := characters{}, characters{}, characters{}
	for name := range names {
		surname := surnameOf(name)
		if !titles[name[len(surname):]] {
			parts[lastRune(name)], parts[firstRune(name)] = true, true
		}
		borne[firstRune(surname)] = true
		ends[lastRune(name)] = ends[lastRune(name)] || surname != ""
	}
	for _, r := range "家姨舅姑老小" {
		parts[r] = false
	}
	counts := map[string]int{}
	for _, p := range d.pieces {
		for i, w := range p.words {
			rest := p.text[w.start:]
			stem := head(rest, 1)
			r := firstRune(stem)
			if doubleSurnames[head(rest, 2)] {
				stem = head(rest, 2)
			} else if !surnames[r] && !parts[r] && !isRareBeforeTitle(rest) || particles[r] || ranks[r] || !surnames[r] && isGrammar(r) {
				continue
			}
			for _, n := range []int{2, 3} {
				if names[head(rest, n)] && strings.HasPrefix(rest[len(head(rest, n)):], "家的") {
					counts[head(rest, n+2)]++
				}
			}
			if i > 0 && p.joined(i) && p.spelling(i-1) == "老" && length(p.spelling(i)) == 1 && borne[r] && !doubtfulSurnames[r] {
				counts["老"+stem]++
			}
			if pet := head(rest, 2); pet == stem+"儿" && ends[r] && !things[r] && !deeds[r] && !isKnownWord(pet) {
				counts[pet]++
			}
			title := titleAt(rest[len(stem):])
			name := stem + title
			end := w.start + int32(len(name))
			sure := length(stem) > 1 || isRareBeforeTitle(rest) || surnames[r] && (!doubtfulSurnames[r] || borne[r] && length(title) > 1 && !builtInStopWords()[stem])
			if title == "" || w.end > end || !sure && !isFamiliar(stem, title, borne[r]) || p.words[p.wordAt(end-1)].end != end {
				continue
			}
			if class, frequency := segment.Describe(name); (frequency < 200 || class == segment.Person) &&
				(length(p.spelling(i)) == 1 || w.end == end || length(stem) > 1 || sure && length(title) > 1) &&
				!addresses[name] && !roles[name] && !titles[name] && !builtInStopWords()[name] {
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

// isRareBeforeTitle reports whether a text begins with a rare character, which
// may be a rare surname, and then a title of two characters.
func isRareBeforeTitle(text string) bool {
	stem := head(text, 1)
	if !titles[head(text[len(stem):], 2)] || length(head(text, 3)) < 3 || !allHan(stem) {
		return false
	}
	_, frequency := segment.Describe(stem)
	return frequency < 300 && !things[firstRune(stem)]
}

// isFamiliar reports whether a part of a name and a title make a household's way of naming someone.
func isFamiliar(stem, title string, isSurname bool) bool {
	class, frequency := segment.Describe(stem)
	if builtInStopWords()[stem] || manners[firstRune(stem)] || unlikelySurnames[firstRune(stem)] && !isSurname || class == segment.Verb && frequency > 2000 {
		return false
	}
	return length(title) > 1 && (addresses[title] || title == "丫头") || title == "氏" || isSurname && strings.Contains("公婆妈嫂某", title)
}

// titleAt returns the longest title that a text begins with, with any rank before it.
func titleAt(text string) string {
	for n := 4; n > 0; n-- {
		title := head(text, n)
		if titles[title] || ranks[firstRune(title)] && titles[withoutFirst(title)] && !strings.Contains("生老后帝", withoutFirst(title)) {
			return title
		}
	}
	return ""
}

// findShortNames returns the single characters by which classical prose calls
// people once it has named them: 操 for 曹操.
func (d *draft) findShortNames(names set) set {
	ends := characters{}
	for name := range names {
		if hasShortGivenName(name) {
			ends[lastRune(name)] = true
		}
	}
	speaks := map[rune]int{}
	for _, p := range d.pieces {
		for i, w := range p.words {
			r := firstRune(p.spelling(i))
			if after := withoutFirst(p.text[w.start:]); ends[r] && !p.joined(i) && !manners[r] && !speechVerbs[r] || r == '云' && ends[r] && !p.joined(i) {
				if leadsToSpeech(p.text[:w.start], after) {
					speaks[r]++
				}
			}
		}
	}
	found, total := set{}, 0
	for r, n := range speaks {
		if n >= 2 && !strings.ContainsRune("诗词书歌赋赞报众", r) { // These introduce quotations.
			found[string(r)] = true
			total += n
		}
	}
	// A few such speeches are chance, in a book that does not have the habit.
	if total < 10 || total*4 < len(ends) {
		return nil
	}
	for r := range ends {
		if !things[r] && !deeds[r] && !isGrammar(r) {
			found[string(r)] = true
		}
	}
	return found
}

// shortNames returns the places where one of the characters stands for a name
// that ends in it and was met not long before.
func (p piece) shortNames(short characters) (chosen []word) {
	const memory = 600 // words
	until := map[rune]int{}
	for i, w := range p.words {
		spelling := p.spelling(i)
		r := firstRune(spelling)
		if w.kind == Name {
			if hasShortGivenName(spelling) && short[lastRune(spelling)] {
				until[lastRune(spelling)] = i + memory
			}
			continue
		}
		if i >= until[r] {
			continue
		}
		// Opening a clause, it is the name even where it could be grammar, or the dictionary joined it to a verb.
		if opens := !p.joined(i); isOneCharacter(spelling) && (opens || !builtInStopWords()[spelling]) || opens && !isKnownWord(spelling) {
			chosen = append(chosen, word{w.start, w.start + int32(len(string(r))), Name})
			until[r] = i + memory
		}
	}
	return chosen
}

func hasShortGivenName(name string) bool {
	surname := surnameOf(name)
	return surname != "" && length(name) == length(surname)+1 && !titles[name[len(surname):]]
}

const nameDots = "·•‧・･"

// findDottedNames returns foreign names such as 安娜·卡列尼娜, and their parts.
func (d *draft) findDottedNames(names set) set {
	found := set{}
	for _, p := range d.pieces {
		for i := 1; i < len(p.words); i++ {
			if !isNameDot(p.gap(i)) {
				continue
			}
			start := p.foreignPart(p.words[i-1].end, -1, names)
			for length(p.spelling(i)) <= 8 {
				end := p.foreignPart(p.words[i].start, +1, names)
				next := p.wordAt(end)
				if end > p.words[i].start && next < len(p.words) && p.words[next-1].end == end && isNameDot(p.gap(next)) {
					i = next
					continue
				}
				parts := strings.FieldsFunc(p.text[start:end], func(r rune) bool { return strings.ContainsRune(nameDots, r) })
				if len(parts) > 1 && end > p.words[i].start && !slices.ContainsFunc([]string{parts[0], parts[len(parts)-1]}, isOneCharacter) {
					found[p.text[start:end]] = true
					for _, part := range slices.DeleteFunc(parts, isOneCharacter) {
						found[part] = true
					}
				}
				break
			}
		}
	}
	return found
}

func isOneCharacter(s string) bool { return length(s) == 1 }

func isNameDot(gap string) bool { return length(gap) == 1 && strings.Contains(nameDots, gap) }

// foreignPart returns where the part of a name that lies before (-1) or after
// (+1) an offset stops: at the edge of a known name, or else of the foreign sounds.
func (p piece) foreignPart(from int32, direction int32, names set) int32 {
	const size, most = 3, 8
	stop, known := from, from
	for n := int32(1); n <= most; n++ {
		far := from + direction*n*size
		if far < 0 || int(far) > len(p.text) {
			break
		}
		part := p.text[min(from, far):max(from, far)]
		if !allHan(part) {
			break
		}
		if names[part] {
			known = far
		}
		if foreignSounds.all(part) && p.isBoundary(far) && !(n > 2 && isWeakEnd(part, direction)) {
			stop = far
		}
	}
	if known != from {
		return known
	}
	return stop
}

// isWeakEnd reports whether a run of foreign sounds ends in one that is more likely a word of the sentence.
func isWeakEnd(part string, direction int32) bool {
	r := lastRune(part)
	if direction < 0 {
		r = firstRune(part)
	}
	return strings.ContainsRune("道当得让可于因乃别拿大曾连比若", r)
}

// isBoundary reports whether an offset is not inside a common word.
func (p piece) isBoundary(offset int32) bool {
	i := p.wordAt(offset)
	if i == len(p.words) || p.words[i].start >= offset {
		return true
	}
	_, frequency := segment.Describe(p.spelling(i))
	return frequency < 100
}
