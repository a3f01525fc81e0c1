package lexicon

import (
	"iter"
	"regexp"
	"strings"
)

// introduction matches 姓刘名备，字 and 刘备，字.
var introduction = regexp.MustCompile(`(?:姓(\p{Han}{1,2})[，,]?\s*[单双]?[名讳](\p{Han}{1,2}?)|(\p{Han}{2,4}?))[，,]?表?字$`)

// introductions yields each known name that a text gives a courtesy name, with that name.
func introductions(text string, known func(name string) bool) iter.Seq2[string, string] {
	const reach = 36 // bytes
	return func(yield func(name, courtesy string) bool) {
		for offset := 0; ; {
			i := strings.Index(text[offset:], "字")
			if i < 0 {
				return
			}
			offset += i + len("字")
			courtesy := head(text[offset:], 2)
			if length(courtesy) < 2 || !allHan(courtesy) || isWordCharacter(firstRune(text[offset+len(courtesy):])) && !known(courtesy) {
				continue
			}
			match := introduction.FindStringSubmatch(text[max(0, offset-reach):offset])
			if match == nil {
				continue
			}
			name := match[1] + match[2] + match[3]
			for length(name) > 1 && (!known(name) || surnameOf(name) == "") {
				name = withoutFirst(name)
			}
			if length(name) > 1 && !yield(name, courtesy) {
				return
			}
		}
	}
}

// findCourtesyNames returns the courtesy names that known people are introduced with.
func (d *draft) findCourtesyNames(names set) set {
	found := set{}
	for p := range d.all() {
		for name, courtesy := range introductions(p.text, func(name string) bool { return names[name] }) {
			if isShapedLikeName(courtesy) && !isCommonWord(courtesy) {
				found[courtesy], found[surnameOf(name)+courtesy] = true, true
			}
		}
	}
	return found
}

// findEpithets returns the nicknames that stand before a full name, as in
// 黑旋风李逵, each with its bearer.
func (d *draft) findEpithets(names set) map[string]string {
	var m matcher
	for name := range names {
		if surnameOf(name) != "" {
			m.add(name)
		}
	}
	pairs := map[[2]string]int{}
	for p := range d.all() {
		m.scan(p.text, func(start, end int32) bool {
			if start >= 9 && allHan(p.text[start-9:start]) {
				pairs[[2]string{p.text[start-9 : start], p.text[start:end]}]++
			}
			return true
		})
	}
	candidates := set{}
	for pair, n := range pairs {
		if n >= 3 && isShapedLikeEpithet(pair[0], names) {
			candidates[pair[0]] = true
		}
	}
	found := d.gather(candidates)
	bearers := map[string]string{}
	for pair, n := range pairs {
		e := found[pair[0]]
		if n < 3 || e == nil || n*6 < e.count() {
			continue
		}
		epithet := pair[0]
		if previous, part := commonest(e.before); part > 0.75 {
			epithet = string(previous) + epithet
		}
		if rival := pairs[[2]string{pair[0], bearers[epithet]}]; n > rival || n == rival && pair[1] < bearers[epithet] {
			bearers[epithet] = pair[1]
		}
	}
	return bearers
}

func isShapedLikeEpithet(s string, names set) bool {
	first, last := head(s, 2), withoutFirst(s)
	for _, part := range []string{first, last} {
		if names[part] || titles[part] || roles[part] || addresses[part] {
			return false
		}
	}
	return !names[s] && isShapedLikeName(s) && !holdsStopWord(s) && !isGrammar(lastRune(s)) && lastRune(s) != '报' && !groupEndings[lastRune(s)] && !roleEndings[lastRune(s)]
}
