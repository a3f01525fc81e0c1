package prepare

import (
	"slices"

	"github.com/wenmai/wenmai/importers/lexicon"
)

// splitter parts the people who were found where the user has said otherwise.
// A name that leaves takes with it those that were joined through it.
type splitter struct {
	casting
	listedNames map[string]bool
	refused     map[[2]string]bool
	// into gives, by key, the name that the user joined another to.
	into map[string]string
}

func (c casting) newSplitter() splitter {
	s := splitter{c, c.listedKeys(), map[[2]string]bool{}, map[string]string{}}
	for _, choice := range c.Settings.Choices {
		word, into := c.Key(choice.Word), c.Key(choice.Into)
		switch choice.Action {
		case NotSamePerson:
			s.refused[[2]string{word, into}], s.refused[[2]string{into, word}] = true, true
		case SamePerson:
			s.into[word] = into
		}
	}
	return s
}

// split returns the names of each of a volume's people, or of each part of one.
func (s splitter) split(v *lexicon.Volume) (people [][]string) {
	joinedBy := map[string]lexicon.Alias{}
	for _, alias := range v.Aliases {
		if alias.Merged {
			joinedBy[alias.Name] = alias
		}
	}
	for _, person := range v.People {
		partOf := map[string]int{}
		for _, name := range person.Names {
			anchor := s.anchor(name, person.Names, joinedBy)
			if _, known := partOf[anchor]; !known {
				partOf[anchor], people = len(people), append(people, nil)
			}
			people[partOf[anchor]] = append(people[partOf[anchor]], name)
		}
		s.keepUnlisted(people, partOf, person.Names)
	}
	return people
}

// anchor follows a name's joins to the first name that the user has placed, or returns "".
func (s splitter) anchor(name string, names []string, joinedBy map[string]lexicon.Alias) string {
	for range names { // No chain is longer, even in a damaged project.
		alias, joined := joinedBy[name]
		if s.isListed(name) || joined && s.isCut(alias, names) {
			return name
		}
		if !joined {
			break
		}
		name = alias.Bearer
	}
	return ""
}

// keepUnlisted gives the names that no one placed to the person's most frequent listed name.
func (s splitter) keepUnlisted(people [][]string, partOf map[string]int, names []string) {
	rest, anyLeft := partOf[""]
	listed := slices.IndexFunc(names, s.isListed)
	if anyLeft && listed >= 0 {
		people[rest] = append(people[rest], names[listed])
	}
}

func (s splitter) isListed(name string) bool { return s.listedNames[s.Key(name)] }

// isCut reports whether the user refused a join, or gave its name to someone
// else. A name that is spelt within its bearer's goes nowhere without it.
func (s splitter) isCut(alias lexicon.Alias, names []string) bool {
	name := s.Key(alias.Name)
	if s.refused[[2]string{name, s.Key(alias.Bearer)}] {
		return true
	}
	into, moved := s.into[name]
	return moved && alias.Ground != lexicon.BySpelling && !slices.ContainsFunc(names, func(other string) bool { return s.Key(other) == into })
}
