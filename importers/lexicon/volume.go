// Package lexicon decides what a book's words are: it finds the cast and the
// words that the dictionary lacks, cuts the text accordingly, tells narration
// from dialogue, verse and commentary, and recognises filler.
package lexicon

import (
	"context"
	"errors"
	"strings"
	"unicode"

	"github.com/wenmai/wenmai/importers/segment"
)

// Volume is a run of texts, usually one book's chapters, cut into words. It is
// plain data, and is never changed once made.
type Volume struct {
	// Forms are what tokens refer to. Form 0 is no word: its tokens only carry a long gap.
	Forms []Form
	// Tokens has a slice for each text.
	Tokens [][]Token
	// People are the cast. A name that none of them bears is a minor one.
	People []Person
	// Aliases say why names were merged, in that order, and then why others are proposed, best first.
	Aliases []Alias
	// Found is what the texts added to the dictionary.
	Found Findings
}

// Findings are the words that were discovered in a text, each list sorted.
type Findings struct {
	Names, NewWords []string
	// Places are as they are written, and so in English have their capitals.
	Places []string
	// Signs says why each name and place was taken for one.
	Signs map[string]Signs
}

// Person is a character.
type Person struct {
	// Names are those that surely mean this person, the one to show first.
	Names []string
	// Proposed are names that may mean this person.
	Proposed []string
}

// Form is a word as it stands in a text.
type Form struct {
	// Word is the folded spelling, and in English the dictionary form. Names keep their capitals.
	Word string
	// Size is its length in the text, in bytes.
	Size  int32
	Class segment.Class
	Kind  Kind
}

// Kind says how a form came to be a word.
type Kind uint8

// The kinds of form.
const (
	// Ordinary words come from the dictionary or from Unicode's rules.
	Ordinary Kind = iota
	// NewWord was discovered in the text.
	NewWord
	// Name was discovered in the text, or given as one.
	Name
	// Given is a word of the user's dictionary.
	Given
)

// Token is one word of a text in four bytes. It begins Gap bytes after the end
// of the token before it, and is as long as its form's Size.
type Token uint32

const (
	maxGap   = 1<<6 - 1
	maxForms = 1 << 24
)

// ErrTooManyWords refuses texts with over 16 million different words.
var ErrTooManyWords = errors.New("the text has too many different words")

// Form indexes Volume.Forms.
func (t Token) Form() int { return int(t >> 8) }

// Layer returns the layer of the text that the token stands in.
func (t Token) Layer() Layer { return Layer(t >> 6 & 3) }

// Gap returns the number of bytes of punctuation and space before the token.
func (t Token) Gap() int { return int(t & maxGap) }

func appendToken(tokens []Token, gap int, form int32, layer Layer) []Token {
	for ; gap > maxGap; gap -= maxGap {
		tokens = append(tokens, maxGap)
	}
	return append(tokens, Token(form)<<8|Token(layer)<<6|Token(gap))
}

// Segmented takes texts whose words already stand between spaces, and keeps each as it is.
func Segmented(ctx context.Context, texts []string) (*Volume, error) {
	v := &Volume{Forms: []Form{{}}, Tokens: make([][]Token, len(texts))}
	ids := map[string]int32{}
	var tokens []Token
	for i, text := range texts {
		tokens = tokens[:0]
		for word := range strings.FieldsSeq(text) {
			if len(tokens)%4096 == 0 && ctx.Err() != nil {
				return nil, ctx.Err()
			}
			id := ids[word]
			if id == 0 {
				if id = int32(len(v.Forms)); id == maxForms {
					return nil, ErrTooManyWords
				}
				ids[word] = id
				v.Forms = append(v.Forms, Form{Word: word, Size: int32(len(word))})
			}
			gap := len(text) - len(strings.TrimLeftFunc(text, unicode.IsSpace))
			tokens, text = appendToken(tokens, gap, id, Narration), text[gap+len(word):]
		}
		v.Tokens[i] = append([]Token(nil), tokens...)
	}
	return v, nil
}
