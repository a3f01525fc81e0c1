package lexicon

import (
	"cmp"
	"slices"
	"strings"
)

func (r *roster) joinChinese(d *draft) {
	r.joinGivenNames()
	r.joinForeignParts()
	for p := range d.all() {
		r.joinIntroduced(p.text)
	}
	r.joinShortNames(d)
	r.proposeTitled(d)
}

// joinGivenNames joins 黛玉 with 林黛玉 where no one else bears it, and 凤姐儿 with 凤姐.
func (r *roster) joinGivenNames() {
	bearers := r.indexBy(func(name string) []string {
		surname := surnameOf(name)
		if surname == "" && length(name) == 3 && allHan(name) && !foreignSounds.all(name) && !ranks[firstRune(name)] && r.counts[name]*20 >= r.counts[withoutFirst(name)] && !isGrammar(firstRune(name)) {
			surname = head(name, 1)
		}
		if given := name[len(surname):]; surname != "" && length(given) > 1 && titleAt(given) != given {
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
	meant, opens := map[string]map[string]int{}, map[string]int{}
	for p := range d.all() {
		latest := map[rune]string{}
		for i, w := range p.words {
			if w.kind != Name {
				continue
			}
			if name := p.spelling(i); hasShortGivenName(name) {
				latest[lastRune(name)] = name
			} else if isOneCharacter(name) {
				if meant[name] == nil {
					meant[name] = map[string]int{}
				}
				meant[name][latest[firstRune(name)]]++
				if !p.joined(i) && manners[firstRune(p.text[w.end:])] {
					opens[name]++
				}
			}
		}
	}
	for _, short := range sortedKeys(meant) {
		r.unsure[short] = true
		bearers := cloned(sortedKeys(meant[short]))
		slices.SortStableFunc(bearers, func(a, b string) int { return meant[short][b] - meant[short][a] })
		if opens[short]*8 < r.counts[short] {
			continue // It is seldom the subject, and so is often just a word.
		}
		if meant[short][bearers[0]]*10 >= r.counts[short]*9 && !builtInStopWords()[short] {
			r.join(short, bearers[0])
		} else if meant[short][bearers[0]] >= minMentions {
			r.propose(short, bearers[:1])
		}
	}
}

// proposeTitled offers 林姑娘 or 宝二爷 for the person with 林 or 宝 in their
// name who is most often mentioned close by, and is not known to be of the other sex.
func (r *roster) proposeTitled(d *draft) {
	mentions := r.mentions()
	near := r.namesakesNearby(d, mentions)
	isWoman := map[string]bool{}
	for _, name := range r.names {
		_, title := splitTitle(name)
		woman, best := womenTitleMarks.any(title), ""
		for _, person := range sortedKeys(near[name]) {
			closer := cmp.Or(near[name][person]-near[name][best], mentions[person]-mentions[best]) > 0
			if known, ok := isWoman[person]; (!ok || known == woman) && closer {
				best = person
			}
		}
		if r.counts[name] >= minMentions && near[name][best]*3 >= r.counts[name] {
			isWoman[best] = woman
			r.propose(name, []string{best})
		}
	}
}

// namesakesNearby counts, for each titled name, its occurrences near each better-known person who shares its stem.
func (r *roster) namesakesNearby(d *draft, mentions map[string]int) map[string]map[string]int {
	const reach = 15 // mentions
	stems := map[string]string{}
	near, stemOf := map[string]map[string]int{}, map[string]string{}
	for _, name := range r.names {
		stem, title := splitTitle(name)
		if title == "" || isOneCharacter(title) && !marriedTitleMarks.any(title) {
			stems[r.person(name)] += name
		}
		if title != "" && !marriedTitleMarks.any(title) && !unproposed[title] && !ranks[firstRune(stem)] {
			near[name], stemOf[name] = map[string]int{}, stem
		}
	}
	for p := range d.all() {
		var named []string
		for i, w := range p.words {
			if w.kind == Name {
				named = append(named, p.spelling(i))
			}
		}
		for i, name := range named {
			if near[name] == nil {
				continue
			}
			seen := set{r.person(name): true}
			for _, other := range named[max(0, i-reach):min(len(named), i+reach)] {
				if person := r.person(other); !seen[person] && strings.Contains(stems[person], stemOf[name]) && mentions[person] > r.counts[name] {
					seen[person] = true
					near[name][person]++
				}
			}
		}
	}
	return near
}

// splitTitle returns the two parts of a name such as 宝二爷, or else two empty strings.
func splitTitle(name string) (stem, title string) {
	if stem = head(name, 2); !doubleSurnames[stem] {
		stem = head(name, 1)
	}
	if title = name[len(stem):]; title == "" || titleAt(title) != title {
		return "", ""
	}
	return stem, title
}

// The characters that mark a title as a woman's, and as a married woman's, who
// is called after her husband or by no name of her own.
var (
	womenTitleMarks   = characterSet("姑姐妹丫女")
	marriedTitleMarks = characterSet("母氏夫妈婆姥嬷姨后妃奶嫂婶")
)

// unproposed are titles that seldom mean a better-known namesake: they mean a wife, a father or a ruler.
var unproposed = wordSet("太太 娘子 大娘子 大娘 娘娘 贵人 太公 太爷 太君 老 君 侯 帝 生")
