package lexicon

import (
	"strings"

	"github.com/wenmai/wenmai/importers/segment"
)

// survey is a draft's Chinese as one text, with every recurring string in it
// that may be a name. Strings are found by their characters and not by the
// dictionary's words, which cut foreign names and 有庆 to pieces.
type survey struct {
	text string
	// joints has an entry for each byte of the text, and one for its end.
	joints     []joint
	candidates []*candidate
	// counts has the occurrences of every recurring string, candidate or not.
	counts     map[string]int
	characters int
	introduced map[string]float64
	// loneSpeeches counts the speeches of single characters.
	loneSpeeches map[rune]int
	knowledge    *knowledge
	// sizes is scratch space for groupByNext, and all zero between calls.
	sizes [1 << 16]int32
}

// joint says how firmly the dictionary holds a character to the one before it.
type joint uint8

const (
	betweenWords joint = iota
	inWeakWord
	inFirmWord
	inCommonWord
)

const (
	hanSize = 3 // bytes
	// A name is at most longestNative characters, or longestForeign if it is spelt by sound.
	longestNative, longestForeign = 4, 10
)

// neverInNames are grammar alone. Other particles are met in names: 有庆, 韩遂.
var neverInNames = characterSet("的了着是你他她它们这吗呢么吧啊呀很说曰个")

// candidate is a string that may be a name.
type candidate struct {
	text        string
	first, last rune
	length      int
	// at has the byte offset of each occurrence that does not cut badly into the dictionary's words.
	at        []int32
	class     segment.Class
	frequency int
	usage     usage
	// standing is filled in only for those that pass the screen.
	standing *standing
	survey   *survey
}

// newSurvey finds the candidates of a draft.
func (d *draft) newSurvey(k *knowledge) *survey {
	s := &survey{knowledge: k, counts: map[string]int{}}
	var text strings.Builder
	var starts []int32
	for p := range d.all() {
		if !strings.ContainsFunc(p.text, segment.IsHan) {
			continue
		}
		s.joints = append(s.joints, p.joints()...)
		for i, r := range p.text {
			if !segment.IsHan(r) {
				continue
			}
			s.characters++
			if s.joints[text.Len()+i] != inCommonWord {
				starts = append(starts, int32(text.Len()+i))
			}
		}
		text.WriteString(p.text)
		text.WriteByte('\n')
	}
	s.text = text.String()
	if s.characters == 0 {
		return s
	}
	s.introduced, s.loneSpeeches = d.findIntroduced(), d.loneSpeakers()
	for _, group := range s.groupByNext(starts, 0, 2) {
		if !d.cancelled() {
			s.explore(group, 1)
		}
	}
	return s
}

// joints has an entry for each byte of the piece, and one for its end.
func (p piece) joints() []joint {
	joints := make([]joint, len(p.text)+1)
	for i, w := range p.words {
		if w.end-w.start <= hanSize {
			continue
		}
		firmness := firmnessOf(p.spelling(i))
		for at := w.start + 1; at < w.end; at++ {
			joints[at] = firmness
		}
	}
	return joints
}

// explore notes the string of some length that begins at the given offsets, and those that grow from it.
func (s *survey) explore(at []int32, length int) {
	text := s.text[at[0] : int(at[0])+length*hanSize]
	s.counts[text] = len(at)
	if length > 1 {
		s.consider(text, at)
	}
	if length == longestForeign || length >= longestNative && !isMostlyForeign(text) {
		return
	}
	for _, group := range s.groupByNext(at, length*hanSize, leastCount(text, length+1)) {
		s.explore(group, length+1)
	}
}

// leastCount is how often a string that begins so, and is so long, must be met
// to be worth judging. The less it is shaped like a name, the more it needs.
func leastCount(beginning string, length int) int {
	first := firstRune(beginning)
	switch {
	case surnames[first] && length <= 3:
		return 2
	case length == 2 || surnames[first] || foreignSounds[first] || doubleSurnames[head(beginning, 2)]:
		return minMentions
	}
	return 4
}

func isMostlyForeign(text string) bool {
	foreign := 0
	for _, r := range text {
		if foreignSounds[r] {
			foreign++
		}
	}
	return foreign*5 >= length(text)*3
}

// groupByNext groups offsets by the character that stands a distance after them,
// keeping their order. It leaves out groups of less than least, and characters that no name holds.
func (s *survey) groupByNext(at []int32, distance, least int) (groups [][]int32) {
	var met []uint16
	for _, i := range at {
		r := s.hanAt(int(i) + distance)
		if s.sizes[r]++; s.sizes[r] == 1 {
			met = append(met, r)
		}
	}
	// sizes now turns into each character's place among the groups, counted from 1.
	for _, r := range met {
		size := s.sizes[r]
		s.sizes[r] = 0
		if int(size) >= least && r != 0 && !neverInNames[rune(r)] {
			groups = append(groups, make([]int32, 0, size))
			s.sizes[r] = int32(len(groups))
		}
	}
	for _, i := range at {
		if place := s.sizes[s.hanAt(int(i)+distance)]; place > 0 {
			groups[place-1] = append(groups[place-1], i)
		}
	}
	for _, r := range met {
		s.sizes[r] = 0
	}
	return groups
}

// hanAt returns the Chinese character of three bytes at an offset, or else 0.
func (s *survey) hanAt(offset int) uint16 {
	if r := firstRune(s.text[offset:]); r < 1<<16 && segment.IsHan(r) {
		return uint16(r)
	}
	return 0
}

// consider makes a string a candidate if it often enough lies well among the dictionary's words.
func (s *survey) consider(text string, at []int32) {
	var fitting []int32
	apart := false
	for _, i := range at {
		if fit := s.fit(int(i), int(i)+len(text)); fit != misfit {
			fitting = append(fitting, i)
			apart = apart || fit == exact || opensClause(s.text[:i])
		}
	}
	if !apart || len(fitting) < leastCount(text, length(text)) || isNeverName(text) {
		return
	}
	c := &candidate{text: text, first: firstRune(text), last: lastRune(text), length: length(text), at: fitting, survey: s}
	c.class, c.frequency = segment.Describe(text)
	if len(fitting) < minMentions && c.frequency > 3 && c.class != segment.Person {
		return
	}
	s.candidates = append(s.candidates, c)
}

var bearings = characterSet("东西南北")

// isNeverName reports whether a string is grammar, a number, a bearing, or a word for anyone of some kind.
func isNeverName(text string) bool {
	kind, isPointedAt := strings.CutPrefix(text, "那")
	if isPointedAt && (personWords()[kind] || isOneCharacter(kind) && roleEndings[firstRune(kind)]) {
		return true
	}
	if strings.ContainsRune("众各我", firstRune(text)) {
		return true
	}
	return builtInStopWords()[text] || addresses[text] || roles[text] || titles[text] && !nicknames[text] || numerals.all(text) || bearings.all(text)
}

// fit is piece.fit, read from the joints.
func (s *survey) fit(start, end int) fitting {
	oneWord, inner := true, betweenWords
	for at := start + hanSize; at < end; at += hanSize {
		inner = s.joints[at]
		oneWord = oneWord && inner != betweenWords
	}
	if !oneWord {
		inner = betweenWords
	}
	return fitOf(s.joints[start], s.joints[end], inner)
}
