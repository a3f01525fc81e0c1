package pipeline

import (
	"slices"

	"github.com/wenmai/wenmai/importers/segment"
)

// Action is what the user decided about a word.
type Action string

// The actions.
const (
	StopWord    Action = "stop"
	KeepWord    Action = "keep"
	MergeWord   Action = "merge"
	IsName      Action = "name"
	IsNotName   Action = "not a name"
	SamePerson  Action = "same person"
	OtherPerson Action = "other person"
	RejectWord  Action = "not a word"
)

// WordChoice is one decision. Into is set for MergeWord and SamePerson.
type WordChoice struct {
	Action     Action
	Word, Into string
}

// Choices are the user's decisions, oldest first. Each method returns a
// changed copy, without the earlier choices that the new one contradicts.
// Words are given as Entry.Word or Prepared.Vocabulary spells them.
type Choices []WordChoice

// Stop leaves a word out.
func (c Choices) Stop(word string) Choices { return c.With(WordChoice{Action: StopWord, Word: word}) }

// Keep brings a word back, whichever list or rule removed it.
func (c Choices) Keep(word string) Choices { return c.With(WordChoice{Action: KeepWord, Word: word}) }

// Merge counts a word as another.
func (c Choices) Merge(word, into string) Choices { return c.With(WordChoice{MergeWord, word, into}) }

// MarkName makes a word a character's name, even where the text was cut through it.
func (c Choices) MarkName(word string) Choices { return c.With(WordChoice{Action: IsName, Word: word}) }

// NotName makes a name an ordinary word.
func (c Choices) NotName(word string) Choices {
	return c.With(WordChoice{Action: IsNotName, Word: word})
}

// MergePeople makes a name, with its aliases, an alias of the person called
// into. It is also how a proposed alias is accepted.
func (c Choices) MergePeople(name, into string) Choices {
	return c.With(WordChoice{SamePerson, name, into})
}

// SplitAlias makes an alias a person of its own, and stops it being proposed.
func (c Choices) SplitAlias(alias string) Choices {
	return c.With(WordChoice{Action: OtherPerson, Word: alias})
}

// Reject cuts a discovered word or name up again.
func (c Choices) Reject(word string) Choices {
	return c.With(WordChoice{Action: RejectWord, Word: word})
}

// contradicts lists the earlier actions on a word that an action replaces.
var contradicts = map[Action][]Action{
	StopWord:    {KeepWord, MergeWord},
	KeepWord:    {StopWord, MergeWord, RejectWord},
	MergeWord:   {StopWord, KeepWord, RejectWord},
	IsName:      {IsNotName, RejectWord, KeepWord, StopWord, MergeWord},
	IsNotName:   {IsName, SamePerson, OtherPerson},
	SamePerson:  {IsNotName, OtherPerson, RejectWord, KeepWord, MergeWord},
	OtherPerson: {SamePerson, IsNotName},
	RejectWord:  {IsName, SamePerson, OtherPerson, KeepWord, MergeWord},
}

// With adds a choice. One about no word, or that merges a word with itself, changes nothing.
func (c Choices) With(choice WordChoice) Choices {
	word, into := segment.Fold(choice.Word), segment.Fold(choice.Into)
	if word == "" || choice.Word == choice.Into || choice.Action.joins() && into == "" {
		return c
	}
	kept := slices.DeleteFunc(slices.Clone(c), func(old WordChoice) bool {
		oldWord := segment.Fold(old.Word)
		reversed := old.Action == choice.Action && oldWord == into && segment.Fold(old.Into) == word
		return reversed || oldWord == word && (old.Action == choice.Action || slices.Contains(contradicts[choice.Action], old.Action))
	})
	return append(kept, choice)
}

// Without takes a choice back.
func (c Choices) Without(choice WordChoice) Choices {
	return slices.DeleteFunc(slices.Clone(c), func(old WordChoice) bool { return old == choice })
}

// Forget takes back every choice about a word.
func (c Choices) Forget(word string) Choices {
	word = segment.Fold(word)
	return slices.DeleteFunc(slices.Clone(c), func(old WordChoice) bool { return segment.Fold(old.Word) == word })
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

func (a Action) joins() bool { return a == MergeWord || a == SamePerson }
