package lexicon

import (
	"slices"
	"strings"
)

func (r *roster) joinChinese(d *draft) {
	r.joinGivenNames()
	r.joinForeignParts()
	for _, p := range d.pieces {
		r.joinIntroduced(p.text)
	}
	r.joinShortNames(d)
	r.proposeTitled()
}

// splitName returns a name's surname and the rest, which may be a title.
func splitName(name string) (surname, rest string) {
	if surname = surnameOf(name); surname == "" && surnames[firstRune(name)] && titleAt(withoutFirst(name)) == withoutFirst(name) {
		surname = head(name, 1)
	}
	return surname, name[len(surname):]
}

// joinGivenNames joins 黛玉 with 林黛玉 where no one else bears it, and 凤姐儿 with 凤姐.
func (r *roster) joinGivenNames() {
	bearers := r.indexBy(func(name string) []string {
		if surname, given := splitName(name); surname != "" && length(given) > 1 && titleAt(given) != given {
			return []string{given}
		}
		return nil
	})
	for _, name := range r.names {
		if full := bearers[name]; len(full) > 0 {
			r.joinOrPropose(name, r.notRare(full))
		}
		if plain, ok := strings.CutSuffix(name, "儿"); ok && length(plain) > 1 && r.counts[plain] > 0 {
			r.join(name, plain)
		}
	}
}

// joinForeignParts joins each part of a dotted name to it, unless others share the part.
func (r *roster) joinForeignParts() {
	bearers := r.indexBy(func(name string) []string {
		if parts := dottedParts(name); len(parts) > 1 {
			return parts
		}
		return nil
	})
	for _, name := range r.names {
		r.joinOrPropose(name, bearers[name])
	}
}

func dottedParts(name string) []string {
	return strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune(nameDots, r) })
}

// joinIntroduced joins a name with the courtesy name that the text gives it.
func (r *roster) joinIntroduced(text string) {
	for name, courtesy := range introductions(text, func(name string) bool { return r.counts[name] > 0 }) {
		if r.counts[courtesy] == 0 || r.person(courtesy) == r.person(name) {
			continue
		}
		// Many share a courtesy name, so it goes to the first, and only if no other surname is met with it.
		name, courtesy = strings.Clone(name), strings.Clone(courtesy)
		if bearer := r.person(courtesy); r.introduced[courtesy] || bearer != courtesy && surnameOf(bearer) != surnameOf(name) {
			r.propose(courtesy, []string{name})
		} else {
			r.join(courtesy, name)
			r.introduced[courtesy] = true
		}
	}
}

// joinShortNames joins 操 to 曹操 where he is nearly always the last such name before it.
func (r *roster) joinShortNames(d *draft) {
	meant := map[string]map[string]int{}
	for _, p := range d.pieces {
		latest := map[rune]string{}
		for i, w := range p.words {
			if w.kind != Name {
				continue
			}
			if name := p.spelling(i); !isOneCharacter(name) {
				latest[lastRune(name)] = name
			} else {
				if meant[name] == nil {
					meant[name] = map[string]int{}
				}
				meant[name][latest[firstRune(name)]]++
			}
		}
	}
	for _, short := range sortedKeys(meant) {
		r.unsure[short] = true
		bearers := cloned(sortedKeys(meant[short]))
		slices.SortStableFunc(bearers, func(a, b string) int { return meant[short][b] - meant[short][a] })
		if meant[short][bearers[0]]*10 >= r.counts[short]*9 && !builtInStopWords()[short] {
			r.join(short, bearers[0])
		} else {
			r.propose(short, bearers)
		}
	}
}

// proposeTitled offers 林姑娘 for the leading people called 林, and 宝二爷 for those with 宝 in their names.
func (r *roster) proposeTitled() {
	bearers := r.indexBy(func(name string) []string {
		surname, given := splitName(name)
		if isOneCharacter(name) || !allHan(name) || titleAt(given) == given || titleAt(withoutFirst(name)) == withoutFirst(name) {
			return nil
		}
		return slices.Compact([]string{surname, head(given, 1), string(lastRune(given))})
	})
	mentions := map[string]int{}
	for _, name := range r.names {
		mentions[r.person(name)] += r.counts[name]
	}
	for _, name := range r.names {
		stem, title := splitName(name)
		if stem == "" {
			stem, title = head(name, 1), withoutFirst(name)
		}
		if title == "" || titleAt(title) != title || elderTitles.any(title) {
			continue
		}
		likely := slices.Clone(bearers[stem])
		slices.SortStableFunc(likely, func(a, b string) int { return mentions[r.person(b)] - mentions[r.person(a)] })
		likely = slices.DeleteFunc(likely, func(b string) bool { return mentions[r.person(b)] < mentions[r.person(name)] })
		r.propose(name, likely[:min(2, len(likely))])
	}
}

// elderTitles mark married women, who are seldom called by a name of their own.
var elderTitles = characterSet("母氏夫妈婆姥嬷姨后妃")
