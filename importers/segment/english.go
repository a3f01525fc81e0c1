package segment

import (
	"strconv"
	"strings"
)

// WordNet's letters for the parts of speech, and their classes.
const englishParts = "nvar"

var englishClasses = [...]Class{Noun, Verb, Adjective, Adverb}

// endings are the regular inflections: a part of speech, an ending, and what stood in its place.
var endings = []struct {
	part       byte
	ending, as string
}{
	{'n', "s", ""}, {'n', "ses", "s"}, {'n', "xes", "x"}, {'n', "zes", "z"}, {'n', "ches", "ch"},
	{'n', "shes", "sh"}, {'n', "men", "man"}, {'n', "ies", "y"},
	{'v', "s", ""}, {'v', "ies", "y"}, {'v', "es", ""}, {'v', "ed", "e"}, {'v', "ed", ""},
	{'v', "ing", "e"}, {'v', "ing", ""},
	{'a', "er", "e"}, {'a', "est", "e"}, {'a', "er", ""}, {'a', "est", ""},
}

// irregulars are the forms that neither WordNet's lists nor the endings reach.
var irregulars = map[string]string{
	"can't": "can", "cannot": "can", "won't": "will", "shan't": "shall", "ain't": "be",
	"does": "do", "doing": "do", "goes": "go", "going": "go", "being": "be", "men": "man", "women": "woman",
}

// Lemma returns the dictionary form of a folded English word: "sisters'" is
// "sister", "went" is "go" and "didn't" is "do". Where a spelling has several
// readings the commonest wins, so "evening" stays. Other words are returned as they are.
func Lemma(word string) string {
	if strings.ContainsFunc(word, IsHan) {
		return word
	}
	word = withoutClitic(word)
	best, bestCount := word, 0
	consider := func(base string, part byte) {
		if count := englishCount(base, part); count > bestCount {
			best, bestCount = base, count
		}
	}
	for _, part := range []byte(englishParts) {
		bestCount += englishCount(word, part)
	}
	irregular := false
	for field := range strings.FieldsSeq(englishTable().fields(word)) {
		if field[1] == '=' {
			consider(field[2:], field[0])
			irregular = true
		}
	}
	isWord := bestCount > 0
	for _, e := range endings {
		stem, ok := strings.CutSuffix(word, e.ending)
		// "Owner" and "forest" are not comparatives, nor "pass" a plural.
		if irregular || !ok || len(stem+e.as) < 3 || e.part == 'a' && englishCount(word, 'n') > 1 ||
			isWord && strings.HasSuffix(word, "ss") {
			continue
		}
		consider(stem+e.as, e.part)
		if e.as == "e" && best == stem+e.as && endsInShortSyllable(stem) {
			break // "Hoped" is from "hope", since "hop" would double its p.
		}
	}
	return best
}

func endsInShortSyllable(stem string) bool {
	vowel := func(fromEnd int) bool { return strings.IndexByte("aeiou", stem[len(stem)-fromEnd]) >= 0 }
	return len(stem) < 3 || !vowel(1) && vowel(2) && !vowel(3)
}

func withoutClitic(word string) string {
	if base, ok := irregulars[word]; ok {
		return base
	}
	for _, clitic := range []string{"n't", "'s", "'ll", "'ve", "'re", "'d", "'m", "'"} {
		if stem, ok := strings.CutSuffix(word, clitic); ok && stem != "" {
			return withoutClitic(stem)
		}
	}
	return word
}

// englishCount is one more than the times that WordNet met a word as a part of
// speech, or 0 if it never is one.
func englishCount(word string, part byte) int {
	for field := range strings.FieldsSeq(englishTable().fields(word)) {
		if field[0] == part && field[1] != '=' {
			count, _ := strconv.Atoi(field[1:])
			return count + 1
		}
	}
	return 0
}

func describeEnglish(word string) (class Class, frequency int) {
	most := 0
	for i, part := range []byte(englishParts) {
		count := englishCount(word, part)
		if frequency += count; count > most {
			class, most = englishClasses[i], count
		}
	}
	return class, frequency
}

// NounLemma is Lemma for a word that stands after "the", "a red" or "her": there
// "rose" is no form of "rise", nor "leaves" of "leave". A word that is no noun or adjective is as in Lemma.
func NounLemma(word string) string {
	word = withoutClitic(word)
	lemma := Lemma(word)
	if lemma == word {
		return word
	}
	for field := range strings.FieldsSeq(englishTable().fields(word)) {
		if base, isPlural := strings.CutPrefix(field, "n="); isPlural && englishCount(base, 'n') > 0 {
			return base
		}
	}
	// "The dancing" is still of "dance", and "the lost" of "lose".
	if englishCount(word, 'n') > 0 && isIrregularVerb(word) && !strings.HasSuffix(word, "ing") {
		return word
	}
	return lemma
}

func isIrregularVerb(word string) bool { return strings.Contains(englishTable().fields(word), "v=") }
