package lexicon

import (
	"strings"

	"github.com/wenmai/wenmai/importers/segment"
)

// "Her", "this" and "that" are not here, as a verb may follow them.
var determiners = wordSet("a an the my thy his its our your their every")

// nounForms remembers which spellings have another dictionary form when they are nouns.
type nounForms map[string]bool

func (n nounForms) differs(spelling string) bool {
	if spelling[0] >= 0x80 {
		return false
	}
	differs, known := n[spelling]
	if !known {
		word := segment.Fold(spelling)
		differs = segment.NounLemma(word) != segment.Lemma(word)
		n[spelling] = differs
	}
	return differs
}

// standsAsNoun reports whether English word i follows a determiner, at once or
// after up to two adjectives: "the rose", "a red rose", but not "the sun rose".
func (p piece) standsAsNoun(i int) bool {
	const mostAdjectives = 2
	for before := i - 1; before >= max(0, i-1-mostAdjectives) && p.gap(before+1) == " "; before-- {
		word := strings.ToLower(p.spelling(before))
		if determiners[word] {
			return true
		}
		if class, _ := segment.Describe(word); class != segment.Adjective {
			return false
		}
	}
	return false
}
