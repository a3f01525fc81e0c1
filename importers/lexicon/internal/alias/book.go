// Package alias decides which of a book's names mean one person. It knows no
// language: it is told how the names resemble each other and where each is
// used, and weighs that against how the bearers behave.
package alias

// Book is what is known of a book's names.
type Book struct {
	// Names are most frequent first. Everything else refers to them by index.
	Names []Name
	// Mentions are in the order of the text.
	Mentions []Mention
	Turns    []Turn
	Hints    []Hint
	// SelfNaming is set where speakers commonly use their own names, as in Chinese.
	SelfNaming bool
}

// Name is one way of naming someone.
type Name struct {
	Spelling string
	// Family is its surname and Given its personal name, where its spelling
	// shows them. Given is left empty where a person may have several.
	Family, Given string
	// Sex is what its title says. He and She count the pronouns that follow it.
	Sex     Sex
	He, She int
	// Wed is 1 for a married woman's title, and -1 for a single woman's.
	Wed int8
	Use Use
}

// Sex is a man's or a woman's, or 0 where the text does not say.
type Sex int8

// The sexes are opposite in sign.
const (
	Man   Sex = 1
	Woman Sex = -1
)

// Use says how a name is tied to its bearer.
type Use uint8

// The uses of a name.
const (
	// Proper names make a person by themselves.
	Proper Use = iota
	// Own names may be what their bearers call themselves, as 老孙 is.
	Own
	// Dependent names are no one until a hint gives them a bearer, as with 操.
	Dependent
	// Title is a bare form of address. It is proposed, and never merged.
	Title
)

// Mention is one use of a name: bytes Start to End of a text.
type Mention struct {
	Name, Text, Start, End int32
	// Clause numbers the book's clauses.
	Clause int32
	// Turn indexes the turn that holds it, or that it is the speaker of, or is -1.
	Turn  int32
	Voice Voice
	Call  Call
	// Explained marks a name that the text is giving to someone, as after 名唤 or another name.
	Explained bool
}

// Call says whether a quoted name is the listener's.
type Call uint8

// The calls.
const (
	NoCall Call = iota
	// LikelyCall opens a speech, where a listener's name is often the subject.
	LikelyCall
	// PlainCall stands by itself.
	PlainCall
)

// Voice says where in the telling a mention stands.
type Voice uint8

// The voices.
const (
	Narrated Voice = iota
	// Speaking is the name in a speech's tag.
	Speaking
	Quoted
	voices
)

// Turn is what one person says at one time.
type Turn struct {
	// Speaker indexes the mention that says who speaks, or is -1.
	Speaker int32
	// Replies is set if it comes soon after the turn before it, and Prompt if little but a tag lies between.
	Replies, Prompt bool
}

// Hint is a reason, in the spelling or in a sentence, to take a name for a bearer's.
type Hint struct {
	Name, Bearer int32
	Evidence     Evidence
	// Odds are the log odds that it is right, before the bearers' behaviour is seen.
	Odds float64
	// Doubtful hints are for names that sometimes mean someone else. They are never merged.
	Doubtful bool
	// Shown are the two mentions that give it, if a sentence does.
	Shown *[2]int32
}

// The log odds of hints.
const (
	// Certain hints need nothing more, so long as there is one bearer.
	Certain = 6.0
	Likely  = 2.5
	Even    = 0.5
	Weak    = -1.5
	// Faint hints only add a little to the odds that there would be without them.
	Faint = -3.0
)

// Evidence is a kind of reason to take two names for one person's.
type Evidence uint8

// The kinds of evidence. Projects store their numbers.
const (
	// Spelling: one name is a part of the other.
	Spelling Evidence = iota
	// Introduction: the text says so.
	Introduction
	// Titled: a title is joined to a part of the bearer's name.
	Titled
	// PetName: one is a familiar form of the other.
	PetName
	// Epithet: one stands before the other.
	Epithet
	// Reply: someone called by one name answers under the other.
	Reply
	// SelfReference: the bearer of one calls himself by the other.
	SelfReference
	// Company: they are in the same scenes, and do not meet as two people.
	Company
)

// Link joins a name to a bearer, or proposes to.
type Link struct {
	Name, Bearer int32
	Evidence     Evidence
	Merged       bool
	// Odds are the log odds that it is right. They order links, and are not calibrated.
	Odds float64
	// Mentions is how many it moves to the bearer.
	Mentions int
	// Shown are two mentions in one text, perhaps the same, that show the evidence.
	Shown [2]int32
	// It holds in texts FirstText to EndText, or in all if EndText is 0.
	FirstText, EndText int32
}
