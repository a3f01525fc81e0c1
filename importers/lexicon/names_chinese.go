package lexicon

import (
	"strings"
	"sync"

	"github.com/wenmai/wenmai/importers/lexicon/internal/trees"
	"github.com/wenmai/wenmai/importers/segment"
)

var (
	screenModel  = sync.OnceValue(func() *trees.Model { return loadModel("screen", ownFeatures) })
	chineseModel = sync.OnceValue(func() *trees.Model { return loadModel("chinese", chineseFeatures) })
)

// leastChance is the screen's chance of being a name below which a candidate is not looked at again.
const leastChance = 0.03

// judge finds the people and places among the candidates. A small model screens
// each by itself, and a larger one judges the rest among each other.
func (s *survey) judge(v verdicts, cancelled func() bool) {
	if len(s.candidates) == 0 {
		return
	}
	var row []uint8
	model := chineseModel()
	for _, c := range s.screen(screenModel(), cancelled) {
		row = appendMeasures(row[:0], chineseFeatures, c)
		label := c.corrected(model.Judge(row).VerdictAt(c.chanceNeeded()))
		if label != trees.Ordinary {
			v.add(c.text, label, weightiestSigns(model, chineseFeatures, row, label))
		}
	}
	s.addFullNames(v)
	s.addBearersOfTitles(v)
}

// screen returns the candidates that may well be names, with their standing.
func (s *survey) screen(model *trees.Model, cancelled func() bool) (screened []*candidate) {
	var row []uint8
	for i, c := range s.candidates {
		if i%1024 == 0 && cancelled() {
			return nil
		}
		c.observe()
		row = appendMeasures(row[:0], ownFeatures, c)
		chances := model.Judge(row)
		if 1-chances[trees.Ordinary] >= leastChance {
			c.standing = &standing{chances: chances}
			screened = append(screened, c)
		}
	}
	s.relate(screened)
	return screened
}

// corrected overrules a verdict where a candidate is plainly not one whole name of that kind.
func (c *candidate) corrected(label trees.Label) trees.Label {
	// Many places and establishments begin with a surname.
	isSilent := label == trees.Person && c.usage.speaks == 0
	switch {
	case label == trees.Ordinary || c.isTwoNames() || c.isNameAndVerb() || c.isPointerAndName():
		return trees.Ordinary
	case isSilent && c.class == segment.Place && placeEndings[c.last]:
		return trees.Place
	case isSilent && c.length == 2 && c.frequency > 20 && groupEndings[c.last]:
		return trees.Ordinary
	}
	return label
}

// chanceNeeded asks twice the count of a word that the dictionary knows for something else.
func (c *candidate) chanceNeeded() float64 {
	if c.frequency > 20 && c.class != segment.Person && c.class != segment.Place {
		return chanceNeeded(len(c.at) / 2)
	}
	return chanceNeeded(len(c.at))
}

func (c *candidate) isPointerAndName() bool {
	tail := c.standing.tail
	return pointers[c.first] && tail.chanceOfName() > 0.5 && tail.length+1 == c.length && len(c.at)*2 < len(tail.at)
}

// isNameAndVerb reports whether a candidate is a commoner name with the beginning of its deed stuck on.
func (c *candidate) isNameAndVerb() bool {
	head := c.standing.head
	if head.chanceOfName() < 0.5 || len(c.at)*2 > len(head.at) || placeEndings[c.last] {
		return false
	}
	rest := c.text[len(head.text):]
	return isGrammar(firstRune(rest)) && !titles[rest] && !personWords()[rest] && !foreignSounds.all(c.text) && c.usage.speaks*10 < c.usage.sample
}

// isTwoNames reports whether a candidate is two people named together, and not a family name and a given name.
func (c *candidate) isTwoNames() bool {
	head, tail := c.standing.head, c.standing.tail
	if head.chanceOfName() < 0.5 || tail.chanceOfName() < 0.5 || head.length+tail.length != c.length {
		return false
	}
	for _, link := range []string{"、", "和", "与"} {
		if strings.Contains(c.survey.text, head.text+link+tail.text) || strings.Contains(c.survey.text, tail.text+link+head.text) {
			return true
		}
	}
	return false
}

// wholeNames returns, for each name that hardly occurs but at the end of a longer
// word, that word. One who only ever signs a comment shows too little else to be found.
func (s *survey) wholeNames(names set) set {
	const least = 5
	whole := set{}
	for _, c := range s.candidates {
		tail, u := c.withoutFirst(), c.usage
		if names[tail] && len(c.at) >= least && len(c.at)*10 >= s.counts[tail]*8 && u.before.kinds*2 > u.sample && !isGrammar(c.first) && !particles[c.first] {
			whole[c.text] = true
		}
	}
	return whole
}

// addBearersOfTitles adds the words that a person's title so often follows that little else is seen of them.
func (s *survey) addBearersOfTitles(v verdicts) {
	const least = 5
	for _, c := range s.candidates {
		u := &c.usage
		if u.titled < least || u.before.most*2 > u.sample || u.cleanStarts*2 < u.sample || v.has(c.text) || !c.mayBearTitle() {
			continue
		}
		titled := 0
		for _, at := range c.sample() {
			titled += int(flagLevel(personalTitles[head(s.text[int(at)+len(c.text):], 2)]))
		}
		if titled >= least && titled*3 >= u.sample {
			v.people[c.text] = Titled
		}
	}
}

func (c *candidate) mayBearTitle() bool {
	isWord := c.frequency > 3 && mayBeName(c.class) && c.survey.knowledge.ordinary[c.text] == 0
	return (isWord || c.length > 2 && foreignSounds.all(c.text)) && grammarLevel(c.first) == 0 && !numerals.any(c.text) && !placeEndings[c.last]
}

// addFullNames adds a plain surname and the given name of someone found, which may be too rare together to judge.
func (s *survey) addFullNames(v verdicts) {
	for _, c := range s.candidates {
		_, isPerson := v.people[c.text]
		if !isPerson || c.length != 2 || c.surnameLevel() > 2 {
			continue
		}
		for _, at := range c.at {
			start := max(0, int(at)-hanSize)
			full := s.text[start : int(at)+len(c.text)]
			r := firstRune(full)
			if !v.has(full) && at > 0 && surnames[r] && !doubtfulSurnames[r] && s.joints[start] == betweenWords && s.counts[full] > 1 {
				v.people[full] = Derived
			}
		}
	}
}
