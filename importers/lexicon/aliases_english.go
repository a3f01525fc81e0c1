package lexicon

import (
	"slices"
	"strings"
)

func (r *roster) joinEnglish() {
	type parsed struct {
		title string
		words []string
	}
	parse := func(name string) parsed {
		words := strings.Fields(name)
		if title := strings.ToLower(strings.TrimSuffix(words[0], ".")); len(words) > 1 && isEnglishTitle(title) {
			return parsed{title, words[1:]}
		}
		return parsed{"", words}
	}
	withWord := r.indexBy(func(name string) []string {
		if !isAlphabetic(firstRune(name)) {
			return nil
		}
		return parse(name).words
	})
	// others returns the other names that hold a word, and that pass a test.
	others := func(name, word string, test func(parsed) bool) []string {
		return slices.DeleteFunc(slices.Clone(withWord[word]), func(other string) bool { return other == name || !test(parse(other)) })
	}
	for _, pass := range []string{"full", "titled", "bare"} {
		for _, name := range r.names {
			if !isAlphabetic(firstRune(name)) {
				continue
			}
			n := parse(name)
			first := n.words[0]
			switch {
			case pass == "full" && len(n.words) > 1 && n.title != "" && n.title != "mrs":
				r.joinOrPropose(name, others(name, first, func(o parsed) bool { return o.title == "" && slices.Equal(o.words, n.words) }))
			case pass == "titled" && len(n.words) == 1 && n.title != "":
				// Sir, Lady and Miss go with a first name. Several people may be Mr. or Miss with one surname.
				r.joinOrPropose(name, others(name, first, func(o parsed) bool {
					return o.title == n.title && o.words[0] == first || n.title == "miss" && o.title == "" && len(o.words) > 1 && o.words[0] == first
				}))
				r.propose(name, others(name, first, func(o parsed) bool {
					return len(o.words) > 1 && o.words[0] != first && n.title != "mrs" && (o.title == "" || o.title == n.title)
				}))
			case pass == "bare" && len(n.words) == 1 && n.title == "":
				men := others(name, first, func(o parsed) bool { return len(o.words) == 1 && menTitles[o.title] && o.title != "sir" })
				full := others(name, first, func(o parsed) bool {
					return o.words[0] == first && (o.title == "" || o.title == "miss" && len(o.words) > 1)
				})
				all := others(name, first, func(parsed) bool { return true })
				switch {
				case len(men) > 0 && r.counts[name]*10 >= r.counts[men[0]]:
					// A bare surname is a man's, by the manners of most novels.
					r.joinOrPropose(name, r.notRare(men))
				case len(men) == 0 && len(full) > 0:
					r.joinOrPropose(name, r.notRare(full))
				case len(men) == 0 && len(all) > 0 && parse(all[0]).title == "":
					r.joinOrPropose(name, all)
				default:
					r.propose(name, all)
				}
				r.proposePetName(name)
			}
		}
	}
}

// notRare drops the names that are met less than a tenth as often as the first.
func (r *roster) notRare(names []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return r.counts[name]*10 < r.counts[names[0]] })
}

// proposePetName offers Lizzy and Eliza for Elizabeth.
func (r *roster) proposePetName(name string) {
	const leadingNames = 100
	stem := strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(name), "y"), "ie")
	if n := len(stem); n > 3 && stem[n-1] == stem[n-2] {
		stem = stem[:n-1]
	}
	for _, other := range r.names[:min(leadingNames, len(r.names))] {
		if len(stem) >= 3 && len(other) > len(name)+2 && !strings.Contains(other, " ") && strings.Contains(strings.ToLower(other), stem) {
			r.propose(name, []string{other})
		}
	}
}
