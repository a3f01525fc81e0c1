package lexicon

import (
	"slices"
	"strings"
)

// englishName is a name split into its title, in lower case, and the rest.
type englishName struct {
	whole, title string
	words        []string
}

func parseEnglish(name string) englishName {
	words := strings.Fields(name)
	if title := strings.ToLower(strings.TrimSuffix(words[0], ".")); len(words) > 1 && isEnglishTitle(title) {
		return englishName{name, title, words[1:]}
	}
	return englishName{name, "", words}
}

// englishRoster is a roster with its English names indexed by their words.
type englishRoster struct {
	*roster
	withWord map[string][]englishName
}

// joinEnglish joins full names first, then titled ones, then bare ones.
func (r *roster) joinEnglish() {
	e := englishRoster{r, map[string][]englishName{}}
	var full, titled, bare []englishName
	for _, name := range r.names {
		if !isAlphabetic(firstRune(name)) {
			continue
		}
		n := parseEnglish(name)
		for _, word := range n.words {
			e.withWord[word] = append(e.withWord[word], n)
		}
		switch {
		case len(n.words) > 1:
			full = append(full, n)
		case n.title != "":
			titled = append(titled, n)
		default:
			bare = append(bare, n)
		}
	}
	for _, n := range full {
		if n.title != "" && n.title != "mrs" { // Mrs. John Smith is not John Smith.
			r.joinOrPropose(n.whole, e.others(n, func(o englishName) bool { return o.title == "" && slices.Equal(o.words, n.words) }))
		}
	}
	for _, n := range titled {
		e.joinTitled(n)
	}
	for _, n := range bare {
		e.joinBare(n)
		r.proposePetName(n.whole)
	}
}

// others returns the other names, most frequent first, that hold a name's first word and pass a test.
func (e englishRoster) others(n englishName, test func(englishName) bool) []string {
	var names []string
	for _, other := range e.withWord[n.words[0]] {
		if other.whole != n.whole && test(other) {
			names = append(names, other.whole)
		}
	}
	return names
}

// joinTitled joins Sir William to Sir William Lucas. A titled surname is only
// proposed for a full name, as several people may be Mr. or Miss with it.
func (e englishRoster) joinTitled(n englishName) {
	word := n.words[0]
	e.joinOrPropose(n.whole, e.others(n, func(o englishName) bool {
		return o.words[0] == word && (o.title == n.title || n.title == "miss" && o.title == "" && len(o.words) > 1)
	}))
	if n.title != "mrs" && n.title != "lady" && n.title != "madame" {
		e.propose(n.whole, e.withSurname(n, womenTitles[n.title]))
	}
}

// withSurname returns the full names that end in a name's word, but for those known to be of the other sex.
func (e englishRoster) withSurname(n englishName, woman bool) []string {
	return e.others(n, func(o englishName) bool {
		// Someone nearly always called by a first name is not the man who goes by the surname.
		byFirstName := !woman && e.counts[o.words[0]] > 5*e.counts[o.whole]
		return o.words[0] != n.words[0] && o.title != "mrs" && !byFirstName && !slices.ContainsFunc(e.withWord[o.words[0]], func(namesake englishName) bool {
			return namesake.title != "" && womenTitles[namesake.title] != woman
		})
	})
}

func (e englishRoster) joinBare(n englishName) {
	men := e.others(n, func(o englishName) bool { return len(o.words) == 1 && menTitles[o.title] && o.title != "sir" })
	full := e.others(n, func(o englishName) bool {
		return o.words[0] == n.whole && (o.title == "" || o.title == "miss" && len(o.words) > 1)
	})
	all := e.others(n, func(englishName) bool { return true })
	switch {
	case len(men) > 0 && e.counts[n.whole]*10 >= e.counts[men[0]]:
		// A bare surname is a man's, by the manners of most novels.
		e.joinOrPropose(n.whole, e.notRare(men))
		e.propose(n.whole, e.withSurname(n, false))
	case len(men) == 0 && len(full) > 0:
		e.joinOrPropose(n.whole, e.notRare(full))
	case len(men) == 0 && len(all) > 0 && parseEnglish(all[0]).title == "":
		e.joinOrPropose(n.whole, all)
	default:
		e.propose(n.whole, all)
	}
}

// proposePetName offers Lizzy and Eliza for Elizabeth.
func (r *roster) proposePetName(name string) {
	const leadingNames = 100
	stem := strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(name), "y"), "ie")
	if n := len(stem); n > 3 && stem[n-1] == stem[n-2] {
		stem = stem[:n-1]
	}
	for _, other := range r.names[:min(leadingNames, len(r.names))] {
		at := strings.Index(strings.ToLower(other), stem)
		if len(stem) >= 3 && len(other) > len(name)+2 && !strings.Contains(other, " ") && (at == 0 || at > 0 && len(stem) < len(name)-1) {
			r.propose(name, []string{other})
		}
	}
}
