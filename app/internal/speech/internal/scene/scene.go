// Package scene reads a chapter for its quotations and for the evidence of who says them.
package scene

import (
	"context"
	"strings"

	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/internal/parallel"
)

const (
	// Nobody is a speaker who is unknown, or not in the cast.
	Nobody = -1
	// narrator is the "I" of the narration, until a name is found for them.
	narrator = -2
)

// Span is bytes Start to End of a book's text.
type Span struct{ Start, End int }

// Scene is one chapter.
type Scene struct {
	Chinese bool
	Turns   []Turn

	quotations []quotation
	mentions   []mention
	// teller is the person that the narration's "I" stands for.
	teller int
	// given has the speakers that the user gave to some turns.
	given map[int]int
	// company is what the whole text tells of its people.
	company *company
}

// Turn is quotations that one person says together.
type Turn struct {
	Parts []Span
	tag
	// opens and closes are where it begins and ends.
	opens, closes place
	// alone says that its paragraphs have no narration, and asks that it ends in a question.
	alone, asks bool
	// first and last are its quotations.
	first, last int
	// called is the first person whom it addresses by name, or Nobody.
	called int
	// entries are its words, and calls those that may address someone.
	entries, calls []int32
	// likely is its speaker as far as is known so far, or Nobody. beliefs are from the first look.
	likely  int
	beliefs []belief
}

// place counts a chapter's paragraphs, and its sentences of narration.
type place struct{ paragraph, sentence int }

// quotation is one quoted stretch.
type quotation struct {
	// Span leaves out its marks, and outer takes them in.
	Span
	outer Span
	// runsOn says that it is left open, to go on in the next paragraph.
	runsOn bool
	tag
	opens, closes place
	// before and after say that narration stands next to it in its paragraph.
	before, after, asks bool
	// entries are its words, and calls those that may address someone, of some sex.
	entries, calls []int32
	callsSex       sex
}

// tag is the narration that says who speaks a quotation.
type tag struct {
	Verb Span
	kind tagKind
	// subject and addressee index the scene's mentions, or are none.
	subject, addressee int
	// leads says that it stands before its quotation.
	leads bool
	cue   cue
}

const none = -1

var noTag = tag{subject: none, addressee: none}

// tagKind is how a tag gives its speaker. The later say more.
type tagKind uint8

const (
	untagged tagKind = iota
	// carried has its subject further off, or leaves it out.
	carried
	described
	pronounced
	// certain has a name, the narrator's "I", or someone who is plainly not of the cast.
	certain
)

// cue is what a verb of speech says of the conversation.
type cue uint8

const (
	noCue cue = iota
	goesOn
	replies
	thinks
)

// mention is a word for a person.
type mention struct {
	Span
	place
	entry int32
	// noun is the word of a description.
	noun string
	form form
	role role
	// person is whom it names or, for a pronoun, most likely means.
	person int
	sex    sex
	// teller says that it is the narrator's "I", whom no "he" or "she" means.
	teller bool
	// quotation is the one that it stands in, or none.
	quotation int
}

type form uint8

const (
	name form = iota
	pronoun
	// description may be of someone in the cast, as "her mother" is. A stranger is not.
	description
	stranger
)

type role uint8

const (
	object role = iota
	subject
	// owner begins its clause as a possessive: "Emma's eyes fell".
	owner
	// reflexive points back to its subject, as "himself" and most often "his" do.
	reflexive
	// addressed is spoken to, says the narration. A vocative is spoken to within a quotation.
	addressed
	vocative
	spokenOf
)

// sex is 1 for a man, -1 for a woman, and between where it is in doubt.
type sex float32

const (
	man   sex = 1
	woman sex = -1
)

func (s sex) clashes(other sex) bool { return s*other < -0.25 }

// Read returns a scene for each of a text's chapters.
func Read(ctx context.Context, t *text.Text) ([]*Scene, error) {
	scenes := make([]*Scene, len(t.Chapters))
	styles := make([]marks, len(t.Books))
	for b, book := range t.Books {
		styles[b] = marksOf(book.Text)
	}
	err := parallel.Each(ctx, len(scenes), parallel.AllCores, func(_ context.Context, chapter int) error {
		scenes[chapter] = readChapter(t, chapter, styles[t.Chapters[chapter].Book])
		return nil
	})
	if err != nil {
		return nil, err
	}
	c := newCompany(t, scenes)
	for _, s := range scenes {
		s.company = c
		s.resolvePronouns()
		s.joinTurns()
	}
	c.listen(scenes)
	return scenes, ctx.Err()
}

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}
