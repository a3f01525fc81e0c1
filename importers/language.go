package importers

import (
	"strings"
	"unicode"

	"github.com/wenmai/wenmai/importers/internal/prose"
)

// Language is what a book is written in.
type Language string

// The languages. Words are cut and filtered rightly in the first two only.
const (
	Chinese Language = "zh"
	English Language = "en"
	Other   Language = "other"
)

// Language judges by stretches from all through the text. A text that is too
// short to tell is taken for the language of its script.
func (b *Book) Language() Language {
	const stretches, stretchSize = 32, 4 << 10
	var tally scriptTally
	step := max(stretchSize, len(b.Text)/stretches)
	for start := 0; start < len(b.Text); start += step {
		tally.add(b.Text[start:min(len(b.Text), start+stretchSize)])
	}
	return tally.language()
}

// scriptTally counts characters, and words of the Latin script.
type scriptTally struct {
	han, kana, foreignLetters int
	words, english, foreign   int
}

// The commonest words that English does not share with its neighbours, and theirs.
var (
	englishWords = wordSet("the and of to that it with is you he she his her they this for not have had be at from but were are my we thou thy")
	foreignWords = wordSet("le la les et des du une est que qui il je pas der und das ist nicht ein ich sie zu el los las y en de se por " +
		"che di un não com het een och att det är og ikke ja ei się nie że na và của yang dan ve bir non cum quod")
)

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

func (t *scriptTally) add(text string) {
	for _, r := range text {
		switch {
		case prose.IsHan(r):
			t.han++
		case unicode.In(r, unicode.Hiragana, unicode.Katakana):
			t.kana++
		case unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r):
			t.foreignLetters++
		}
	}
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r >= 0x2E80 || !unicode.Is(unicode.Latin, r) }) {
		t.words++
		word = strings.ToLower(word)
		if englishWords[word] {
			t.english++
		} else if foreignWords[word] {
			t.foreign++
		}
	}
}

func (t *scriptTally) language() Language {
	// An English word says about as much as two Chinese characters, or five letters of another alphabet.
	han, latin, other := t.han+t.kana, 2*t.words, t.foreignLetters*2/5
	switch {
	case other > han && other > latin:
		return Other
	case han > latin && t.kana*4 > han: // Japanese is half kana or more; a Chinese text only quotes some.
		return Other
	case han > latin:
		return Chinese
	case t.foreign >= 3 && t.foreign > t.english && t.foreign*50 > t.words:
		return Other
	}
	return English
}
