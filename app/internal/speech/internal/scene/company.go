package scene

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/app/internal/text"
)

// company is what a whole text tells of its people. The narrator has a place in each map.
type company struct {
	cast    []text.Person
	entries int
	sexes   map[int]sex
	// turns counts those that are surely each person's.
	turns map[int]int
	// said is the words of each person's turns, and heard the words of address in the turns next to theirs.
	said, heard vocabulary
	// described sums the beliefs about the turns that each description tags, and descriptions counts those turns.
	described    map[use]float64
	descriptions map[int32]int
}

func newCompany(t *text.Text, scenes []*Scene) *company {
	c := &company{cast: t.Cast, entries: len(t.Entries), sexes: sexesOf(t, scenes)}
	works := t.WorksOfChapters()
	for first := 0; first < len(scenes); {
		end := first + 1
		for end < len(scenes) && works[end] == works[first] {
			end++
		}
		nameNarrator(scenes[first:end])
		first = end
	}
	return c
}

// sexesOf goes by titles, and by the pronouns that follow a name in a paragraph that has named nobody else.
func sexesOf(t *text.Text, scenes []*Scene) map[int]sex {
	const titleVotes, sureDeviations = 25, 2.5
	votes, sums := map[int]float64{}, map[int]sex{}
	for person, p := range t.Cast {
		for _, name := range append([]string{p.Name}, p.Aliases...) {
			if s := sexOfName(name); s != 0 {
				votes[person] += titleVotes
				sums[person] += titleVotes * s
			}
		}
	}
	for _, s := range scenes {
		s.followPronouns(func(person int, pronoun sex) {
			votes[person]++
			sums[person] += pronoun
		})
	}
	for person := range sums {
		sums[person] = max(woman, min(man, sums[person]/sex(sureDeviations*math.Sqrt(votes[person]))))
	}
	return sums
}

func sexOfName(name string) sex {
	title, _, _ := strings.Cut(strings.ToLower(name), " ")
	switch {
	case endsWithAny(name, []string{"小姐", "太太", "夫人", "姑娘", "姐", "妈", "嫂", "奶奶"}):
		return woman
	case endsWithAny(name, []string{"先生", "爷", "哥", "叔"}):
		return man
	}
	return sexOfWord(title)
}

// followPronouns reports the first pronoun after each name that is a subject.
func (s *Scene) followPronouns(vote func(person int, pronoun sex)) {
	last := mention{}
	for _, m := range s.mentions {
		if m.quotation != none || m.person == narrator {
			continue
		}
		follows := last.form == name && last.role == subject && m.paragraph == last.paragraph && m.sentence <= last.sentence+1
		// In the same sentence "him" is someone else, but "his" is not.
		if follows && m.form == pronoun && (acts(m) || m.role == reflexive) {
			vote(last.person, m.sex)
		}
		last = m
	}
}

// nameNarrator finds the person of the cast who tells a work: the one whom others
// address next to what "I" say, and whom the narration hardly names.
func nameNarrator(scenes []*Scene) {
	const fewestCalls, fewestMentions, quotedPerNarrated = 2, 5, 6
	calls, narrated, quoted := map[int]int{}, map[int]int{}, map[int]int{}
	for _, s := range scenes {
		for _, m := range s.mentions {
			switch {
			case m.form != name:
			case m.quotation == none:
				narrated[m.person]++
			default:
				quoted[m.person]++
				calls[m.person] += s.callsNarrator(m)
			}
		}
	}
	found, most := narrator, fewestCalls-1
	for _, person := range slices.Sorted(maps.Keys(calls)) {
		if calls[person] > most && quoted[person] >= fewestMentions && narrated[person] <= max(quoted[person]/quotedPerNarrated, calls[person]-fewestMentions) {
			found, most = person, calls[person]
		}
	}
	for _, s := range scenes {
		s.tellAs(found)
	}
}

// callsNarrator is 1 for a vocative next to the narrator's words, and -1 for one within them.
func (s *Scene) callsNarrator(m mention) int {
	switch {
	case m.role != vocative:
		return 0
	case s.byNarrator(m.quotation):
		return -1
	case s.byNarrator(m.quotation-1) || s.byNarrator(m.quotation+1):
		return 1
	}
	return 0
}

func (s *Scene) byNarrator(q int) bool {
	return q >= 0 && q < len(s.quotations) && s.quotations[q].subject != none && s.mentions[s.quotations[q].subject].person == narrator
}

// tellAs makes the scene's "I" a person, unless they act in it by name, and so another tells it.
func (s *Scene) tellAs(person int) {
	acts := 0
	for _, m := range s.mentions {
		if m.person == person && m.form == name && m.role == subject {
			acts++
		}
	}
	s.teller = narrator
	if acts < 3 {
		s.teller = person
	}
	for i := range s.mentions {
		if m := &s.mentions[i]; m.person == narrator {
			m.form, m.teller, m.person = name, true, s.teller
		}
	}
}
