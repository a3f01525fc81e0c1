package lexicon

import (
	"strings"
	"sync"

	"github.com/wenmai/wenmai/importers/lexicon/internal/trees"
	"github.com/wenmai/wenmai/importers/segment"
)

var englishModel = sync.OnceValue(func() *trees.Model { return loadModel("english", englishFeatures) })

// candidates returns the words and the runs of several that are met often enough to judge.
func (c *capitals) candidates() (candidates []*proper) {
	for _, text := range sortedKeys(c.words) {
		word := c.words[text]
		if folded := word.firstWord(); word.count >= 2 && !addresses[folded] && !abbreviations[folded] && c.casings[folded] != nil && c.mayBeProper(folded) {
			candidates = append(candidates, word)
		}
	}
	for _, text := range sortedKeys(c.runs) {
		if run := c.runs[text]; len(run.parts) > 1 && run.count >= minMentions {
			candidates = append(candidates, run)
		}
	}
	return candidates
}

// judgeEnglish finds the people and places among a draft's capitalised words.
func (d *draft) judgeEnglish(v verdicts) {
	c, judged := d.newCapitals(builtInKnowledge()), newVerdicts()
	ordinary := set{}
	var row []uint8
	for _, candidate := range c.candidates() {
		row = appendMeasures(row[:0], englishFeatures, candidate)
		label := englishModel().Judge(row).VerdictAt(max(0.5, chanceNeeded(candidate.count)))
		if label == trees.Person && candidate.isThing() {
			label = trees.Ordinary
		}
		if label == trees.Place && candidate.count < minMentions {
			continue // "In Locke" twice is no better evidence than "in Peru".
		}
		if label == trees.Ordinary {
			ordinary[candidate.text] = true
			continue
		}
		signs := weightiestSigns(englishModel(), englishFeatures, row, label)
		judged.add(candidate.text, label, signs)
		if c.runs[candidate.text] != nil && (label == trees.Person || !c.isMostlyWord(candidate)) {
			v.add(candidate.text, label, signs)
		}
	}
	for _, text := range sortedKeys(c.runs) {
		if c.isFamily(c.runs[text], judged) {
			v.people[text] = Family
		} else if !v.has(text) {
			c.nameWithin(c.runs[text], judged, ordinary, v)
		}
	}
}

// isThing reports whether a name takes "the" and has neither a title nor a voice, as a ship's or a species' does.
func (c *proper) isThing() bool {
	return c.uses[definite]*2 > c.count && c.uses[speaking]*30 < c.count && !isEnglishTitle(c.firstWord()) && !isEnglishTitle(c.lastWord())
}

// isMostlyWord reports whether a capitalised word is commoner in lower case. A
// place is told by its spelling alone, so "the Park" would take every park with it.
func (c *capitals) isMostlyWord(word *proper) bool {
	count := c.casings[segment.Lemma(word.firstWord())]
	return len(word.parts) == 1 && count != nil && count.lower > word.count
}

// nameWithin finds the name in a run that is rare, or is no name as a whole:
// Sir Hugh Denby, or the Mr. Pell in "told Mr. Pell God was watching".
func (c *capitals) nameWithin(run *proper, judged verdicts, ordinary set, v verdicts) {
	if len(run.parts) == 1 {
		return
	}
	_, endsInPerson := judged.people[run.parts[len(run.parts)-1]]
	if placeWords[run.lastWord()] && !endsInPerson && !isEnglishTitle(run.firstWord()) {
		if !ordinary[run.text] && c.casings[run.firstWord()] != nil && c.casings[run.firstWord()].lower == 0 {
			v.places[run.text] = SpeltAsPlace | Capitalised
		}
		return
	}
	for rest := run.parts; len(rest) > 0; {
		size, signs := c.leadingName(rest, judged, ordinary)
		name := strings.Join(rest[:size], " ")
		if _, isKnown := v.people[name]; signs != 0 && !isKnown {
			v.people[name] = signs
		}
		rest = rest[max(1, size):]
	}
}

// leadingName returns how many words at the start of a run make a name, and its signs, which are none for no name.
func (c *capitals) leadingName(parts []string, judged verdicts, ordinary set) (size int, signs Signs) {
	titles := 0
	for titles < len(parts) && isEnglishTitle(foldPart(parts[titles])) {
		titles++
	}
	for i := titles; i < len(parts); i++ {
		part := parts[i]
		own, isPerson := judged.people[part]
		_, isPlace := judged.places[part]
		switch {
		case isPerson:
			signs |= own | Capitalised
		case nameLinks[foldPart(part)] && i+1 < len(parts):
			continue
		case titles > 0 && i == titles && (!ordinary[part] || addresses[foldPart(parts[0])]):
		case isPlace || ordinary[part] || !c.isStrange(foldPart(part)):
			return size, signs
		}
		size = i + 1
		if titles > 0 {
			signs |= Titled
		}
	}
	return size, signs
}

// isStrange reports whether a word is never in lower case, and is at most a noun to the dictionary.
func (c *capitals) isStrange(word string) bool {
	class, _ := segment.Describe(segment.Lemma(word))
	count := c.casings[word]
	return count != nil && count.lower == 0 && (class == segment.Unknown || class == segment.Noun) && !notPeople[word]
}

// isFamily reports whether a run is the plural of a person's name, as "the Pells" is and "Williams" is not.
func (c *capitals) isFamily(run *proper, judged verdicts) bool {
	last := run.part(len(run.parts) - 1)
	if last.uses[definite]*3 < last.count {
		return false
	}
	for _, ending := range []string{"s", "es"} {
		stem, isPlural := strings.CutSuffix(last.text, ending)
		_, isPerson := judged.people[stem]
		if isPlural && isPerson && c.words[stem] != nil && !c.isMostlyWord(c.words[stem]) && !isEnglishTitle(strings.ToLower(stem)) && lemmaLevel(strings.ToLower(stem)) < 8 {
			return true
		}
	}
	return false
}
