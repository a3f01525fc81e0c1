package lexicon

import (
	"cmp"
	"slices"
	"strings"
)

// minMentions is how often someone must be named to be in the cast.
const minMentions = 3

// roster joins a book's names into people.
type roster struct {
	counts map[string]int
	// names are most frequent first.
	names []string
	// same leads from a name towards the name of its person.
	same      map[string]string
	proposals [][2]string
	// unsure are names that are no person's until the user says whose.
	unsure set
	// introduced are the courtesy names that have found their bearer.
	introduced set
}

// findPeople groups the names of a draft in which they are marked.
func (d *draft) findPeople(epithets map[string]string) []Person {
	r := &roster{counts: map[string]int{}, same: map[string]string{}, unsure: set{}, introduced: set{}}
	for p := range d.all() {
		for i, w := range p.words {
			if w.kind == Name {
				r.counts[nameSpelling(p.spelling(i))]++
			}
		}
	}
	r.names = cloned(sortedKeys(r.counts))
	slices.SortStableFunc(r.names, func(a, b string) int { return cmp.Compare(r.counts[b], r.counts[a]) })
	r.joinChinese(d)
	r.joinEnglish()
	for _, epithet := range cloned(sortedKeys(epithets)) {
		r.unsure[epithet] = true
		r.propose(epithet, []string{epithets[epithet]})
	}
	return r.people()
}

func (r *roster) person(name string) string {
	for r.same[name] != "" {
		name = r.same[name]
	}
	return name
}

// join records that two names surely mean one person.
func (r *roster) join(a, b string) {
	if a, b = r.person(a), r.person(b); a != b {
		r.same[a] = b
	}
}

// joinOrPropose joins a name to its only possible bearer, or else proposes it for the likeliest.
func (r *roster) joinOrPropose(name string, bearers []string) {
	if len(bearers) > 0 && !slices.ContainsFunc(bearers, func(b string) bool { return r.person(b) != r.person(bearers[0]) }) {
		r.join(name, bearers[0])
		return
	}
	r.propose(name, bearers)
}

// propose offers a name as an alias of the first few bearers.
func (r *roster) propose(name string, bearers []string) {
	const most = 3
	for _, bearer := range bearers[:min(most, len(bearers))] {
		r.proposals = append(r.proposals, [2]string{name, bearer})
	}
}

// mentions adds up each person's names.
func (r *roster) mentions() map[string]int {
	mentions := map[string]int{}
	for _, name := range r.names {
		mentions[r.person(name)] += r.counts[name]
	}
	return mentions
}

func (r *roster) people() []Person {
	var people []Person
	index, mentions := map[string]int{}, r.mentions()
	// A person is shown by their most frequent name of more than one character.
	for _, single := range []bool{false, true} {
		for _, name := range r.names {
			person := r.person(name)
			if isOneCharacter(name) != single || mentions[person] < minMentions || r.unsure[name] && mentions[person] == r.counts[name] {
				continue
			}
			if _, known := index[person]; !known {
				index[person], people = len(people), append(people, Person{})
			}
			people[index[person]].Names = append(people[index[person]].Names, name)
		}
	}
	for _, proposal := range r.proposals {
		alias, bearer := strings.Clone(proposal[0]), r.person(proposal[1])
		if mentions[r.person(alias)] > mentions[bearer] && !r.unsure[alias] {
			alias, bearer = proposal[1], r.person(alias)
		}
		if i, known := index[bearer]; known && r.person(alias) != bearer && !slices.Contains(people[i].Proposed, alias) {
			people[i].Proposed = append(people[i].Proposed, alias)
		}
	}
	return people
}

// indexBy lists the names, most frequent first, under each key that they give.
func (r *roster) indexBy(keys func(name string) []string) map[string][]string {
	index := map[string][]string{}
	for _, name := range r.names {
		for _, key := range keys(name) {
			index[key] = append(index[key], name)
		}
	}
	return index
}

// notRare drops the names that are met less than a tenth as often as the first.
func (r *roster) notRare(names []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return r.counts[name]*10 < r.counts[names[0]] })
}
