package prepare

import (
	"slices"
	"strings"

	"github.com/wenmai/wenmai/importers/lexicon"
	"github.com/wenmai/wenmai/importers/segment"
)

// appearances counts, for each of a volume's people, their mentions in each text that has any.
type appearances struct {
	in []map[int]int
	// first is each one's first text, and total their mentions in all.
	first, total []int
}

func appearancesIn(v *lexicon.Volume) appearances {
	people := len(v.People)
	a := appearances{make([]map[int]int, people), make([]int, people), make([]int, people)}
	bearer := map[string]int{}
	for i, person := range v.People {
		a.in[i] = map[int]int{}
		for _, name := range person.Names {
			bearer[name] = i + 1
		}
	}
	bearerOf := make([]int32, len(v.Forms))
	for f := range v.Forms {
		form := &v.Forms[f]
		if form.Kind == lexicon.Name {
			word, _, _ := splitChapters(form.Word)
			bearerOf[f] = int32(bearer[word])
		}
	}
	for text, tokens := range v.Tokens {
		for _, t := range tokens {
			person := bearerOf[t.Form()] - 1
			if person < 0 {
				continue
			}
			if a.total[person] == 0 {
				a.first[person] = text
			}
			a.in[person][text]++
			a.total[person]++
		}
	}
	return a
}

// aliasesByHeadings finds people who change their names. A heading names someone
// from earlier whom its chapter never does, so they are there as a newcomer.
func (p *Prepared) aliasesByHeadings(v *lexicon.Volume, chapters []int) (aliases []Alias) {
	var seen *appearances
	for text, chapter := range chapters {
		section := p.Section(chapter)
		if p.Settings.startOf(section) == section.Start {
			continue
		}
		named := peopleNamedIn(segment.Simplify(section.Title), v.People)
		if seen == nil && len(named) > 0 {
			counted := appearancesIn(v)
			seen = &counted
		}
		for _, absent := range named {
			newcomer := seen.successor(absent, text, named)
			if newcomer >= 0 {
				heading := p.hitIn(chapter, section.Start, section.Start+len(strings.TrimRight(p.Books[p.Chapters[chapter].Book].Text[section.Start:section.Body], "\n ")))
				aliases = append(aliases, Alias{Name: v.People[absent].Names[0], Bearer: v.People[newcomer].Names[0], Mentions: seen.total[absent], Ground: byHeading, Shown: heading})
			}
		}
	}
	return aliases
}

func peopleNamedIn(heading string, people []lexicon.Person) (named []int) {
	for i, person := range people {
		for _, name := range person.Names {
			if len(name) > len("一") && strings.Contains(heading, name) {
				named = append(named, i)
				break
			}
		}
	}
	return named
}

// successor returns the most often named of those who first appear in a text
// from which someone has vanished, and whom its heading does not name; or -1.
func (a *appearances) successor(absent, text int, named []int) int {
	const leastMentions, leastThere = 5, 3
	before := 0
	for other, count := range a.in[absent] {
		if other < text {
			before += count
		}
	}
	if a.in[absent][text] > 0 || before < leastMentions || before*4 < a.total[absent]*3 {
		return -1
	}
	best := -1
	for person, total := range a.total {
		if a.first[person] == text && a.in[person][text] >= leastThere && total > a.total[absent] && !slices.Contains(named, person) && (best < 0 || total > a.total[best]) {
			best = person
		}
	}
	return best
}
