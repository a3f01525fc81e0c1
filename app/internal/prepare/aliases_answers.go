package prepare

import "github.com/wenmai/wenmai/app/internal/locale"

// Standing is what has become of an alias.
type Standing uint8

// The standings.
const (
	// Open aliases await an answer.
	Open Standing = iota
	Accepted
	Refused
	// Together and Apart follow from the evidence, from other answers or from a list of people.
	Together
	Apart
)

// Label names a standing. That of Open is empty.
func (s Standing) Label() locale.Message {
	return map[Standing]locale.Message{
		Accepted: locale.M("✓ Accepted"), Refused: locale.M("✗ Refused"), Together: locale.M("One person"), Apart: locale.M("Kept apart"),
	}[s]
}

// Judge says how aliases stand under some choices, which may be newer than the text's own.
type Judge struct {
	text    *Prepared
	answers map[[2]string]Standing
	// placed holds the names that the user has said are no one's, or someone's already.
	placed map[string]bool
	// listed holds the people of the user's lists, and listedNames the keys of the names there.
	listedNames map[string]bool
	listed      map[int]bool
}

// NewJudge returns a judge of the text's aliases.
func (p *Prepared) NewJudge(choices Choices) Judge {
	j := Judge{p, map[[2]string]Standing{}, map[string]bool{}, p.listedKeys(), map[int]bool{}}
	for _, choice := range choices {
		word, into := p.Key(choice.Word), p.Key(choice.Into)
		switch choice.Action {
		case SamePerson:
			j.answers[pairOf(word, into)], j.placed[word] = Accepted, true
		case NotSamePerson:
			j.answers[pairOf(word, into)] = Refused
		case OtherPerson, IsNotName, RejectWord:
			j.placed[word] = true
		}
	}
	for _, name := range p.Settings.listedNames() {
		person := p.personNamed(name)
		if person >= 0 {
			j.listed[person] = true
		}
	}
	return j
}

// Settled reports whether a list of people decides an alias, so that no answer can.
func (j Judge) Settled(alias Alias) bool {
	name, bearer := j.text.personNamed(alias.Name), j.text.personNamed(alias.Bearer)
	return name != bearer && j.listed[name] && j.listed[bearer] || name == bearer && j.listedNames[j.text.Key(alias.Name)]
}

// Standing returns how an alias stands.
func (j Judge) Standing(alias Alias) Standing {
	p := j.text
	name, bearer := p.personNamed(alias.Name), p.personNamed(alias.Bearer)
	answer, answered := j.answers[pairOf(p.Key(alias.Name), p.Key(alias.Bearer))]
	switch {
	case answered && !j.Settled(alias):
		return answer
	case name == bearer && name >= 0:
		return Together
	case alias.Merged || bearer < 0 || j.placed[p.Key(alias.Name)] || j.Settled(alias):
		return Apart
	}
	return Open
}

// Answer returns the choices that give one answer to some aliases, best first.
// It passes over what a list settles, and accepts a name for its first bearer only.
func (j Judge) Answer(action Action, aliases []Alias) (choices Choices) {
	given := map[string]bool{}
	for _, alias := range aliases {
		if !j.Settled(alias) && !given[alias.Name] {
			given[alias.Name] = action == SamePerson
			choices = append(choices, Choice{Action: action, Word: alias.Name, Into: alias.Bearer})
		}
	}
	return choices
}
