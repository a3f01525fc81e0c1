package prepare

import (
	"slices"

	"github.com/wenmai/wenmai/importers/segment"
)

// Action is what the user decided about a word.
type Action string

// The actions.
const (
	StopWord Action = "stop"
	// KeepWord brings a word back, whichever list or rule removed it.
	KeepWord  Action = "keep"
	MergeWord Action = "merge"
	// IsName holds even where the text was cut through the word.
	IsName    Action = "name"
	IsNotName Action = "not a name"
	// IsPlace and IsNotPlace decide what is in the list of places, and is set aside as one.
	IsPlace    Action = "place"
	IsNotPlace Action = "not a place"
	// SamePerson makes a name, with its aliases, an alias of another. It also accepts a proposed alias.
	// A name that ends in chapters, as InChapters writes it, means that word in them alone.
	SamePerson Action = "same person"
	// OtherPerson makes an alias a person of its own, and stops it being proposed.
	OtherPerson Action = "other person"
	// NotSamePerson refuses one proposed or merged alias, and says nothing else of either name.
	NotSamePerson Action = "not the same person"
	// ListedPerson is a row of a list of people, as a workbook holds it. Into is set for an alias.
	ListedPerson Action = "listed person"
	// RejectWord cuts a discovered word or name up again.
	RejectWord Action = "not a word"
)

// Choice is one decision. Into is set for the actions that are about two words.
type Choice struct {
	Action     Action
	Word, Into string
}

// Choices are the user's decisions, oldest first. Each method returns a
// changed copy, without the earlier choices that the new one contradicts.
// Words are given as Entry.Word or Prepared.Vocabulary spells them.
type Choices []Choice

// contradicts lists the earlier actions on a word that an action replaces.
var contradicts = map[Action][]Action{
	StopWord:      {KeepWord, MergeWord},
	KeepWord:      {StopWord, MergeWord, RejectWord},
	MergeWord:     {StopWord, KeepWord, RejectWord},
	IsName:        {IsNotName, IsPlace, RejectWord, KeepWord, StopWord, MergeWord},
	IsPlace:       {IsNotPlace, IsName, SamePerson, OtherPerson, RejectWord, KeepWord, StopWord, MergeWord},
	IsNotPlace:    {IsPlace},
	IsNotName:     {IsName, SamePerson, OtherPerson},
	SamePerson:    {IsNotName, IsPlace, OtherPerson, RejectWord, KeepWord, MergeWord},
	OtherPerson:   {SamePerson, IsNotName},
	NotSamePerson: {},
	ListedPerson:  {},
	RejectWord:    {IsName, SamePerson, OtherPerson, KeepWord, MergeWord},
}

// With adds some choices in order, in linear time. One about no word, or that
// merges a word with itself, changes nothing.
func (c Choices) With(added ...Choice) Choices {
	all := slices.Concat(c, added)
	dropped := make([]bool, len(all))
	// standing has the choices about each word that are not dropped, which are few.
	standing := make(map[string][]int, len(all))
	drop := func(word string, replaced func(old Choice) bool) {
		standing[word] = slices.DeleteFunc(standing[word], func(i int) bool {
			dropped[i] = replaced(all[i])
			return dropped[i]
		})
	}
	for i, choice := range all {
		word, into := segment.Fold(choice.Word), segment.Fold(choice.Into)
		if word == "" || choice.Word == choice.Into || choice.Action.joins() && into == "" {
			dropped[i] = true
			continue
		}
		drop(word, func(old Choice) bool { return choice.replaces(old, segment.Fold(old.Into) == into) })
		if choice.Action.joins() {
			drop(into, func(old Choice) bool { return segment.Fold(old.Into) == word && choice.Action.answersAs(old.Action) })
		}
		standing[word] = append(standing[word], i)
	}
	var kept Choices
	for i, choice := range all {
		if !dropped[i] {
			kept = append(kept, choice)
		}
	}
	return kept
}

// replaces reports whether a choice overrides an earlier one about its word. A name may be refused for many people.
func (c Choice) replaces(old Choice, sameInto bool) bool {
	if c.Action == NotSamePerson || old.Action == NotSamePerson {
		return sameInto && c.Action.answersAs(old.Action)
	}
	return old.Action == c.Action || slices.Contains(contradicts[c.Action], old.Action)
}

// answersAs reports whether two actions answer the same question about a pair of words.
func (a Action) answersAs(other Action) bool {
	aboutPeople := func(a Action) bool { return a == SamePerson || a == NotSamePerson }
	return a == other || aboutPeople(a) && aboutPeople(other)
}

// Without takes a choice back.
func (c Choices) Without(choice Choice) Choices {
	return slices.DeleteFunc(slices.Clone(c), func(old Choice) bool { return old == choice })
}

// Words returns the words that an action was chosen for.
func (c Choices) Words(action Action) []string {
	var words []string
	for _, choice := range c {
		if choice.Action == action {
			words = append(words, choice.Word)
		}
	}
	return words
}

func (a Action) joins() bool { return a == MergeWord || a == SamePerson || a == NotSamePerson }

// names returns the words that the choices call names.
func (c Choices) names() []string {
	var names []string
	for _, choice := range c {
		switch choice.Action {
		case IsName, OtherPerson:
			names = append(names, choice.Word)
		case SamePerson:
			names = append(names, choice.Word, choice.Into)
		}
	}
	return names
}
