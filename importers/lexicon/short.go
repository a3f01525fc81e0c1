package lexicon

import (
	"strings"
)

// notShortNames stand before 曰 in their own right.
const notShortNames = "诗词书歌赋赞报众王帝大"

// loneSpeakers counts the speeches of single characters.
func (d *draft) loneSpeakers() map[rune]int {
	speaks := map[rune]int{}
	for p := range d.all() {
		for i, w := range p.words {
			if p.joined(i) {
				continue
			}
			// 云 is a common name as well as a verb of speech.
			r := firstRune(p.spelling(i))
			if (r == '云' || !manners[r] && !speechVerbs[r]) && !strings.ContainsRune(notShortNames, r) &&
				leadsToSpeech(p.text[:w.start], withoutFirst(p.text[w.start:])) {
				speaks[r]++
			}
		}
	}
	return speaks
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
	found, total := set{}, 0
	for r, n := range d.loneSpeakers() {
		if n >= 2 && ends[r] {
			found[string(r)] = true
			total += n
		}
	}
	// A few such speeches are chance, in a book that does not have the habit.
	if total < 10 || total*4 < len(ends) {
		return nil
	}
	for r := range ends {
		if !things[r] && !deeds[r] && !isGrammar(r) && !strings.ContainsRune(notShortNames, r) {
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
