package text

import "regexp"

// sentenceEnd's group takes a title or an initial, whose full stop ends nothing.
var sentenceEnd = regexp.MustCompile(`(\b(?:Mrs?|Ms|Dr|St|Mme|Rev|[A-HJ-Z])\. )|[。！？][”’」』]*|[.!?][”’"']* |\n`)

// SentenceStarts returns the byte at which each sentence of some prose begins.
func SentenceStarts(text string) []int {
	starts := []int{0}
	for _, end := range sentenceEnd.FindAllStringSubmatchIndex(text, -1) {
		if end[2] < 0 {
			starts = append(starts, end[1])
		}
	}
	return starts
}
