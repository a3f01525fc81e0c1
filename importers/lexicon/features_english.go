package lexicon

import (
	"slices"
	"strings"

	"github.com/wenmai/wenmai/importers/segment"
)

type englishFeature = feature[*proper]

func standsAfter(words string) func(*surroundings) bool {
	list := wordSet(words)
	return func(s *surroundings) bool { return list[s.before] }
}

func standsBefore(words string) func(*surroundings) bool {
	list := wordSet(words)
	return func(s *surroundings) bool { return list[s.after] }
}

// The uses that are also read by name.
const (
	speaking = iota
	beingIn
	definite
)

var englishUses = [...]struct {
	name string
	sign Signs
	test func(*surroundings) bool
}{
	speaking: {"speaks", Speaks, func(s *surroundings) bool {
		return englishSpeech[s.verbBefore] && s.verbBefore != "call" || englishSpeech[s.verbAfter]
	}},
	beingIn:  {"been-in", UsedAsPlace, standsAfter("in into near through across round throughout")},
	definite: {"definite", 0, standsAfter("the")},
	{"been-at", UsedAsPlace, standsAfter("at")},
	{"gone-to", UsedAsPlace, standsAfter("to from towards toward reach reached left leave")},
	{"acts", UsedAsPerson, func(s *surroundings) bool { return englishActions[s.verbAfter] || strings.HasSuffix(s.after, "ed") }},
	{"has-auxiliary", 0, standsBefore("was had is has would could did will")},
	{"owns", UsedAsPerson, standsBefore("'s")},
	{"who-follows", UsedAsPerson, standsBefore("who himself herself")},
	{"called-out", Addressed, func(s *surroundings) bool {
		return (s.before == "," || s.before == `"`) && (s.after == "," || s.after == "!" || s.after == `"`)
	}},
	{"pitied", UsedAsPerson, standsAfter("poor dear old young little cousin friend named")},
	{"dealt-with", UsedAsPerson, standsAfter("with told tell asked ask saw see let gave")},
	{"counted", 0, standsAfter("a an some two every any no this that these")},
	{"possessed", 0, standsAfter("my his her your our their")},
	{"after-of", 0, standsAfter("of")},
	{"after-on", 0, standsAfter("on next last till until since")},
	{"opens", 0, standsAfter(`. ! "`)},
	{"closes", 0, standsBefore(`. ! " ,`)},
	{"hyphened", 0, func(s *surroundings) bool { return s.before == "-" || s.after == "-" }},
	{"before-noun", 0, func(s *surroundings) bool {
		class, _ := segment.Describe(s.after)
		return class == segment.Noun && !builtInStopWords()[s.after] && s.verbAfter == ""
	}},
	{"in-name-of-place", SpeltAsPlace, func(s *surroundings) bool { return placeWords[s.last] }},
}

var englishFeatures = slices.Concat(englishUseFeatures(), []englishFeature{
	{name: "count", measure: func(c *proper) uint8 { return countLevel(c.count) }},
	{name: "rate", measure: func(c *proper) uint8 { return countLevel(c.count * 1e6 / c.capitals.total) }},
	{name: "speeches", sign: Speaks, least: 1, measure: func(c *proper) uint8 { return countLevel(c.uses[speaking]) }},
	{name: "words", measure: func(c *proper) uint8 { return uint8(min(5, len(c.parts))) }},
	{name: "letters", measure: func(c *proper) uint8 { return uint8(min(12, len(c.lastWord()))) }},
	{name: "alone", measure: func(c *proper) uint8 { return shareLevel(c.alone, c.count) }},
	{name: "leads-run", measure: func(c *proper) uint8 { return shareLevel(c.leading, c.count) }},
	{name: "closes-run", measure: func(c *proper) uint8 { return shareLevel(c.closing, c.count) }},
	{name: "takes-title", sign: Titled, least: 1, measure: func(c *proper) uint8 { return shareLevel(c.titled, c.count) }},
	{name: "begins-with-title", sign: Titled, least: 1, measure: func(c *proper) uint8 { return flagLevel(isEnglishTitle(c.firstWord())) }},
	{name: "first-capitalised", sign: Capitalised, least: 12, measure: func(c *proper) uint8 { return c.capitalLevel(c.firstWord()) }},
	{name: "last-capitalised", sign: Capitalised, least: 12, measure: func(c *proper) uint8 { return c.capitalLevel(c.lastWord()) }},
	{name: "first-frequency", measure: func(c *proper) uint8 { return lemmaLevel(c.firstWord()) }},
	{name: "last-frequency", measure: func(c *proper) uint8 { return lemmaLevel(c.lastWord()) }},
	{name: "adjective", measure: func(c *proper) uint8 {
		class, _ := segment.Describe(c.firstWord())
		return flagLevel(class == segment.Adjective || nations[c.firstWord()])
	}},
	{name: "ending-of-people", measure: func(c *proper) uint8 {
		return c.endsIn("ish", "ese", "ian", "ans", "man", "men", "ic", "ist", "ism")
	}},
	{name: "ending-of-place", sign: SpeltAsPlace, least: 1, measure: func(c *proper) uint8 {
		return c.endsIn("land", "shire", "ton", "ford", "ham", "bury", "burg", "burgh", "field", "ville", "chester", "mouth", "bridge", "wich")
	}},
	{name: "plural", measure: func(c *proper) uint8 {
		stem, isPlural := strings.CutSuffix(c.text, "s")
		return flagLevel(isPlural) + flagLevel(isPlural && c.capitals.words[stem] != nil)
	}},
	{name: "ordinary-elsewhere", measure: func(c *proper) uint8 { return countLevel(c.capitals.knowledge.ordinary[c.text]) }},
	{name: "calendar-or-creed", measure: func(c *proper) uint8 { return flagLevel(notPeople[c.lastWord()]) }},
	{name: "ends-in-kind-of-place", sign: SpeltAsPlace, least: 1, measure: func(c *proper) uint8 { return flagLevel(placeWords[c.lastWord()]) }},
	{name: "company-of-person", sign: UsedAsPerson, least: evenOdds + 1, measure: func(c *proper) uint8 { return c.companyLevel(beforePerson, afterPerson) }},
	{name: "company-of-place", sign: UsedAsPlace, least: evenOdds + 2, measure: func(c *proper) uint8 { return c.companyLevel(beforePlace, afterPlace) }},
	{name: "first-as-person", measure: func(c *proper) uint8 { return c.part(0).companyLevel(beforePerson, afterPerson) }},
	{name: "last-as-person", measure: func(c *proper) uint8 { return c.part(len(c.parts)-1).companyLevel(beforePerson, afterPerson) }},
	{name: "last-takes-title", sign: Titled, least: 1, measure: func(c *proper) uint8 {
		last := c.part(len(c.parts) - 1)
		return shareLevel(last.titled, last.count)
	}},
	{name: "first-been-in", measure: func(c *proper) uint8 { return shareLevel(c.part(0).uses[beingIn], c.part(0).count) }},
})

func englishUseFeatures() (features []englishFeature) {
	for i, use := range englishUses {
		measure := func(c *proper) uint8 { return shareLevel(c.uses[i], c.count) }
		features = append(features, englishFeature{name: use.name, sign: use.sign, least: 3, measure: measure})
	}
	return features
}

func foldPart(part string) string { return strings.ToLower(strings.TrimSuffix(part, ".")) }

func (c *proper) firstWord() string { return foldPart(c.parts[0]) }
func (c *proper) lastWord() string  { return foldPart(c.parts[len(c.parts)-1]) }

// part returns what is known of a word of a run, or else the run itself.
func (c *proper) part(i int) *proper {
	if word := c.capitals.words[c.parts[i]]; word != nil {
		return word
	}
	return c
}

func (c *proper) capitalLevel(word string) uint8 {
	count := c.capitals.casings[word]
	if count == nil {
		return 0
	}
	return shareLevel(count.capital, count.capital+count.lower+1)
}

func lemmaLevel(word string) uint8 {
	_, frequency := segment.Describe(segment.Lemma(word))
	return countLevel(frequency)
}

func (c *proper) endsIn(endings ...string) uint8 {
	return flagLevel(slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(c.text, ending) }))
}

func (c *proper) companyLevel(before, after int) uint8 {
	sum, leanings := 0, c.capitals.knowledge.words
	for _, pair := range c.neighbours {
		sum += int(leanings[pair[0]][before]) + int(leanings[pair[1]][after])
	}
	return oddsLevel(2 * float64(sum) / leaningSteps / float64(c.count+1))
}
