package lexicon

import (
	"math"
	"slices"

	"github.com/wenmai/wenmai/importers/lexicon/internal/trees"
)

// standing is how a candidate that passed the screen lies among the others that did.
type standing struct {
	// chances are the screen's.
	chances trees.Chances
	// head and tail are the likeliest shorter candidates that it begins and ends with, or nil.
	head, tail *candidate
	// inLonger counts its sampled occurrences inside a longer likely name, inFull
	// those of them that only add a surname, and crossed those that overlap a likelier name.
	inLonger, inFull, crossed int
	// byPerson and byPlace count those next to, or listed with, a likely person or place.
	byPerson, byPlace int
	// sameFirst and sameLast count the other likely people who share that character.
	sameFirst, sameLast int
	// company is the mean log ratio of its neighbours among this book's people and among all candidates.
	company float64
}

func (c *candidate) chanceOfName() float64 {
	if c == nil {
		return 0
	}
	return 1 - c.standing.chances[trees.Ordinary]
}

func (c *candidate) chanceOf(label trees.Label) uint8 {
	if c == nil {
		return 0
	}
	return chanceLevel(c.standing.chances[label])
}

func (c *candidate) shareOfCandidate(part *candidate) uint8 {
	if part == nil {
		return 0
	}
	return shareLevel(len(c.at), len(part.at))
}

// chineseFeatures are all that is known of a candidate that passed the screen.
var chineseFeatures = slices.Concat(ownFeatures, standingFeatures)

// The screen's own verdict is left out, so that the credit for a name goes to evidence that can be told to the user.
var standingFeatures = []chineseFeature{
	{name: "head-is-person", measure: func(c *candidate) uint8 { return c.standing.head.chanceOf(trees.Person) }},
	{name: "head-is-place", measure: func(c *candidate) uint8 { return c.standing.head.chanceOf(trees.Place) }},
	{name: "share-of-head-name", measure: func(c *candidate) uint8 { return c.shareOfCandidate(c.standing.head) }},
	{name: "tail-is-person", sign: Derived, least: evenOdds + 2, measure: func(c *candidate) uint8 { return c.standing.tail.chanceOf(trees.Person) }},
	{name: "tail-is-place", measure: func(c *candidate) uint8 { return c.standing.tail.chanceOf(trees.Place) }},
	{name: "share-of-tail-name", measure: func(c *candidate) uint8 { return c.shareOfCandidate(c.standing.tail) }},
	{name: "inside-name", measure: func(c *candidate) uint8 { return c.sampleShare(c.standing.inLonger) }},
	{name: "outside-names", measure: func(c *candidate) uint8 { return c.sampleShare(c.usage.sample - c.standing.inLonger) }},
	{name: "inside-full-name", sign: Surnamed, least: 3, measure: func(c *candidate) uint8 { return c.sampleShare(c.standing.inFull) }},
	{name: "crosses-name", measure: func(c *candidate) uint8 { return c.sampleShare(c.standing.crossed) }},
	{name: "beside-person", sign: AmongNames, least: 5, measure: func(c *candidate) uint8 { return c.sampleShare(c.standing.byPerson) }},
	{name: "beside-place", measure: func(c *candidate) uint8 { return c.sampleShare(c.standing.byPlace) }},
	{name: "people-with-same-first", measure: func(c *candidate) uint8 { return countLevel(c.standing.sameFirst) }},
	{name: "people-with-same-last", measure: func(c *candidate) uint8 { return countLevel(c.standing.sameLast) }},
	{name: "company-in-this-book", sign: UsedAsPerson, least: evenOdds + 1, measure: func(c *candidate) uint8 { return oddsLevel(2 * c.standing.company) }},
}

// mention is a stretch of the text that a likely name covers.
type mention struct {
	start, end int32
	name       *candidate
}

// relate fills in the standing of candidates that have only their chances.
func (s *survey) relate(screened []*candidate) {
	byText := make(map[string]*candidate, len(screened))
	firsts, lasts := map[rune]int{}, map[rune]int{}
	var mentions []mention
	var people []*candidate
	for _, c := range screened {
		byText[c.text] = c
		verdict := c.standing.chances.Verdict()
		if verdict == trees.Ordinary {
			continue
		}
		for _, at := range c.at {
			mentions = append(mentions, mention{at, at + int32(len(c.text)), c})
		}
		if verdict == trees.Person {
			people = append(people, c)
			firsts[c.first]++
			lasts[c.last]++
		}
	}
	slices.SortFunc(mentions, func(a, b mention) int { return int(a.start - b.start) })
	company := newCompany(people, everyNth(s.candidates, 4))
	for _, c := range screened {
		own := int(flagLevel(c.standing.chances.Verdict() == trees.Person))
		c.standing.sameFirst, c.standing.sameLast = firsts[c.first]-own, lasts[c.last]-own
		c.findParts(byText)
		for _, at := range c.sample() {
			c.noteMentions(at, mentions)
			before, after := c.neighbours(at)
			c.standing.company += (company[0][before] + company[1][after]) / float64(c.usage.sample+1)
		}
	}
}

func (c *candidate) findParts(byText map[string]*candidate) {
	for size := 2 * hanSize; size < len(c.text); size += hanSize {
		if head := byText[c.text[:size]]; head.chanceOfName() > c.standing.head.chanceOfName() {
			c.standing.head = head
		}
		if tail := byText[c.text[len(c.text)-size:]]; tail.chanceOfName() > c.standing.tail.chanceOfName() {
			c.standing.tail = tail
		}
	}
}

var listLinks = wordSet("、 和 与 同 及 跟 ·")

// noteMentions counts how one occurrence lies among the mentions, which are in order of their starts.
func (c *candidate) noteMentions(start int32, mentions []mention) {
	end := start + int32(len(c.text))
	first, _ := slices.BinarySearchFunc(mentions, start-(longestForeign+1)*hanSize, func(m mention, at int32) int { return int(m.start - at) })
	var inLonger, inFull, crossed bool
	var beside [trees.Place + 1]bool
	for _, m := range mentions[first:] {
		if m.start > end+hanSize {
			break
		}
		switch {
		case m.start >= start && m.end <= end:
		case m.start <= start && m.end >= end:
			inLonger = true
			inFull = inFull || m.end == end && surnameOf(m.name.text) == c.survey.text[m.start:start]
		case m.start < end && m.end > start:
			crossed = crossed || m.name.chanceOfName() > c.chanceOfName()
		default:
			if link := c.survey.text[min(end, m.end):max(start, m.start)]; link == "" || listLinks[link] {
				beside[m.name.standing.chances.Verdict()] = true
			}
		}
	}
	c.standing.inLonger += int(flagLevel(inLonger))
	c.standing.inFull += int(flagLevel(inFull))
	c.standing.crossed += int(flagLevel(crossed))
	c.standing.byPerson += int(flagLevel(beside[trees.Person]))
	c.standing.byPlace += int(flagLevel(beside[trees.Place]))
}

// neighbourShares returns, for the side before and the side after, each
// character's part of the candidates' neighbours. The hero must not drown the
// others, so a candidate counts for at most a few of its occurrences.
func neighbourShares(candidates []*candidate) (shares [2][]float64, total float64) {
	const most = 20
	shares = [2][]float64{make([]float64, 1<<16), make([]float64, 1<<16)}
	for _, c := range candidates {
		n := min(most, len(c.at))
		for i := range n {
			before, after := c.neighbours(c.at[i*len(c.at)/n])
			shares[0][before]++
			shares[1][after]++
		}
		total += float64(n)
	}
	return shares, total
}

func everyNth(candidates []*candidate, n int) (sample []*candidate) {
	for i := 0; i < len(candidates); i += n {
		sample = append(sample, candidates[i])
	}
	return sample
}

// newCompany returns ln(P(r | person) / P(r | any candidate)) for the character before and for that after.
func newCompany(people, all []*candidate) [2][]float64 {
	const smoothing = 3
	ratios, ofPeople := neighbourShares(people)
	usual, ofAll := neighbourShares(all)
	for side := range ratios {
		for r, n := range usual[side] {
			if n > 0 {
				ratios[side][r] = math.Log((ratios[side][r] + smoothing) / (n*ofPeople/ofAll + smoothing))
			}
		}
	}
	return ratios
}
