package lexicon

import (
	"iter"
	"regexp"
	"strings"
)

// naming matches what follows 姓 in 姓裴，名峤.
var naming = regexp.MustCompile(`^(\p{Han}{1,2}?)[，,]?\s*[单双]?[名讳](?:唤|叫)?(?:一个)?(\p{Han}{1,2}?)(?:字|者|的|\P{Han})`)

// Words that bring in a name: the first a person's, and the second anything's.
var (
	personCues = strings.Fields("小名 乳名 小字 学名 法名 法号 道号 大名 名字")
	nameCues   = strings.Fields("名唤 名叫")
	cueVerbs   = strings.Fields("就 便 叫 唤 做 作 为 是 曰")
)

// How far an introduction lowers the score of company that a name needs.
const (
	namedAsSomething = 0.5
	namedAsPerson    = 1.5
)

// findIntroduced returns the strings that the text says are names, each with the weight of its saying so.
func (d *draft) findIntroduced() map[string]float64 {
	weights := map[string]float64{}
	note := func(text string, cues []string, weight float64) {
		for _, cue := range cues {
			for rest := range textsAfter(text, cue) {
				if name := nameAfterCue(rest); name != "" {
					weights[name] = max(weights[name], weight)
				}
			}
		}
	}
	for p := range d.all() {
		for rest := range textsAfter(p.text, "姓") {
			if match := naming.FindStringSubmatch(head(rest, 12)); match != nil && surnameOf(match[1]+match[2]) == match[1] {
				weights[match[1]+match[2]] = namedAsPerson
			}
		}
		note(p.text, personCues, namedAsPerson)
		note(p.text, nameCues, namedAsSomething)
	}
	return weights
}

// textsAfter yields the rest of a text after each occurrence of a word.
func textsAfter(text, word string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for found := true; found; {
			if _, text, found = strings.Cut(text, word); found && !yield(text) {
				return
			}
		}
	}
}

// nameAfterCue returns the two or three characters that end the clause, or "".
func nameAfterCue(text string) string {
	for _, verb := range cueVerbs {
		text = strings.TrimPrefix(text, verb)
	}
	text = strings.TrimLeft(text, "“「‘")
	for n := 2; n <= 3; n++ {
		name := head(text, n)
		if next := firstRune(text[len(name):]); length(name) == n && allHan(name) && (!isWordCharacter(next) || next == '的' || next == '者') {
			return name
		}
	}
	return ""
}
