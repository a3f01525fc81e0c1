package lexicon

import (
	"strings"

	"github.com/wenmai/wenmai/importers/segment"
)

// census counts a draft's Chinese words, and the runs of them that may be one word.
type census struct {
	words, runs map[string]int
	total       int
}

const maxRun = 4 // characters

func (d *draft) census() census {
	words := 0
	for p := range d.all() {
		words += len(p.words)
	}
	c := census{words: make(map[string]int, words/20), runs: make(map[string]int, words/3)}
	for p := range d.all() {
		for i, w := range p.words {
			first := firstRune(p.spelling(i))
			if !segment.IsHan(first) || w.kind == Name {
				continue
			}
			c.words[p.spelling(i)]++
			c.total++
			if particles[first] {
				continue
			}
			for j := i + 1; p.joined(j) && p.words[j].kind != Name && p.words[j].end-w.start <= 3*maxRun; j++ {
				run := p.text[w.start:p.words[j].end]
				if last := lastRune(run); particles[last] && (!nameEnders[last] || !surnames[first]) {
					break
				}
				c.runs[run]++
			}
		}
	}
	return c
}

// candidates returns the strings that may be names: what opens a clause that
// ends in speech or stands before a title, runs of words that recur, the dictionary's names, and foreign names.
func (d *draft) candidates(c census) set {
	found, openers := set{}, map[string]int{}
	for p := range d.all() {
		p.countSpeakers(openers)
		p.countForeign(openers)
		for i := 1; i < len(p.words); i++ {
			if p.joined(i) && p.words[i].end-p.words[i].start == 6 && personalTitles[p.spelling(i)] && !isOneCharacter(p.spelling(i-1)) {
				openers[p.spelling(i-1)]++
			}
		}
	}
	for opener, n := range openers {
		if n >= 2 || surnameOf(opener) != "" {
			found[opener] = true
		}
	}
	for run, n := range c.runs {
		if n >= 3 || n == 2 && surnameOf(run) != "" {
			found[run] = true
		}
	}
	for word := range c.words {
		class, frequency := segment.Describe(word)
		shaped := surnameOf(word) != "" || firstRune(word) == '阿' || givenNames.all(word) || openers[withoutFirst(word)] >= 10
		if length(word) > 1 && (class == segment.Person || shaped && (mayBeName(class) || frequency <= 20)) {
			found[word] = true
		}
	}
	for candidate := range found {
		if !isShapedLikeName(candidate) {
			delete(found, candidate)
		}
	}
	return found
}

// countSpeakers counts the first two to eight characters of each clause that ends in a verb of speech.
func (p piece) countSpeakers(openers map[string]int) {
	start := 0
	for i, w := range p.words {
		if !p.joined(i) {
			start = int(w.start)
		}
		clause := p.text[start:w.end]
		if p.joined(i+1) || !speechVerbs[lastRune(strings.TrimSuffix(clause, "着"))] {
			continue
		}
		for _, opener := range clauseOpeners {
			clause = strings.TrimPrefix(clause, opener)
		}
		for n := 2; n < length(clause) && (n <= 4 || n <= 8 && foreignSounds.all(head(clause, n))); n++ {
			openers[head(clause, n)]++
		}
	}
}

// countForeign counts the runs of words, of three characters or more, that are spelt with foreign sounds.
func (p piece) countForeign(counts map[string]int) {
	const longest = 10 * 3 // bytes
	for i, w := range p.words {
		for j := i; j < len(p.words) && (j == i || p.joined(j)) && foreignSounds.all(p.spelling(j)) && p.words[j].end-w.start <= longest; j++ {
			if p.words[j].end-w.start >= 3*3 {
				counts[p.text[w.start:p.words[j].end]]++
			}
		}
	}
}

// surnameOf returns the surname that a longer string begins with, or "".
func surnameOf(name string) string {
	if double := head(name, 2); doubleSurnames[double] && double != name {
		return double
	}
	if surnames[firstRune(name)] && length(name) > 1 && length(name) <= 3 {
		return head(name, 1)
	}
	return ""
}

func mayBeName(class segment.Class) bool {
	switch class {
	case segment.Unknown, segment.Noun, segment.Person, segment.Place, segment.Number:
		return true
	}
	return false
}

func isShapedLikeName(s string) bool {
	if builtInStopWords()[s] || addresses[s] || roles[s] || titles[s] || doubleSurnames[s] || numerals.all(s) || !segment.IsHan(firstRune(s)) {
		return false
	}
	first, last := firstRune(s), lastRune(s)
	if misnamed[s] || length(s) == 3 && strings.HasPrefix(withoutFirst(s), "主") { // As in 魏主曹, cut from 魏主曹睿.
		return false
	}
	class, frequency := segment.Describe(s)
	if class == segment.Person && !particles[last] && strings.ContainsRune("哪和可道", first) {
		return true
	}
	middle := strings.Trim(withoutLast(withoutFirst(s)), "不无有道可得")
	return !particles[first] && (!counters[first] || doubleSurnames[head(s, 2)]) && first != '一' && !particles.any(middle) &&
		(!particles[last] || nameEnders[last] && (surnameOf(s) != "" || frequency > 0))
}

var numerals = characterSet("零〇一二三四五六七八九十百千万亿两几数第余多半廿")
