package scene

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"strings"

	"github.com/wenmai/wenmai/app/internal/speech/internal/chain"
)

const (
	// mostCandidates are weighed for a turn, out of those in so many mentions and turns on either side.
	mostCandidates            = 8
	mentionsBack, mentionsOn  = 80, 40
	turnsAround, turnsNearest = 30, 4
)

// Steps returns the evidence about each turn.
func (s *Scene) Steps() []chain.Step {
	speaks := map[int]int{}
	turnOf := make([]int, len(s.quotations))
	for k, turn := range s.Turns {
		if speaker, sure := s.knownSpeaker(k); sure {
			speaks[speaker]++
		}
		for q := turn.first; q <= turn.last; q++ {
			turnOf[q] = k
		}
	}
	steps := make([]chain.Step, len(s.Turns))
	for k := range s.Turns {
		turn := &s.Turns[k]
		steps[k] = chain.Step{Kind: int(turn.kind) + 2, Repeat: s.repeating(k), Return: s.returning(k)}
		if turn.alone && turn.kind == untagged {
			steps[k].Kind = 1
		}
		if speaker, sure := s.knownSpeaker(k); sure {
			steps[k].Speakers, steps[k].For = []int{speaker}, []chain.Evidence{nil}
			continue
		}
		h := hearing{Scene: s, k: k, turn: turn, turnOf: turnOf}
		h.gather()
		steps[k].Speakers, steps[k].For = h.shortlist(speaks)
	}
	return steps
}

// knownSpeaker returns the speaker whom the user or the tag gives to a turn.
func (s *Scene) knownSpeaker(k int) (person int, sure bool) {
	if speaker, given := s.given[k]; given {
		return speaker, true
	}
	return s.certainSpeaker(s.Turns[k].tag)
}

// candidate is someone who may speak a turn.
type candidate struct {
	person   int
	evidence chain.Evidence
	// presence picks the candidates that are weighed.
	presence float64
}

// hearing gathers the evidence about one turn.
type hearing struct {
	*Scene
	k          int
	turn       *Turn
	turnOf     []int
	candidates []*candidate
	// sex is the speaker's, as far as the tag says.
	sex sex
}

func (h *hearing) of(person int) *candidate {
	for _, c := range h.candidates {
		if c.person == person {
			return c
		}
	}
	c := &candidate{person: person, evidence: make(chain.Evidence, repeatInParagraph)}
	h.candidates = append(h.candidates, c)
	return c
}

func (h *hearing) set(person int, f feature) { h.of(person).evidence[f] = 1 }

// setBy sets one feature for a name, and another for a pronoun.
func (h *hearing) setBy(m mention, named, pronounced feature) {
	if m.form == pronoun {
		h.set(m.person, pronounced)
	} else {
		h.set(m.person, named)
	}
}

func (h *hearing) gather() {
	h.set(Nobody, outsider)
	start := h.turn.Parts[0].Start
	at := sort.Search(len(h.mentions), func(i int) bool { return h.mentions[i].Start >= start })
	var before, after []mention
	for i := max(0, at-mentionsBack); i < min(len(h.mentions), at+mentionsOn); i++ {
		switch m := h.mentions[i]; {
		case m.quotation != none:
			h.quoted(m)
		case i < at:
			before = append(before, m)
		default:
			after = append(after, m)
		}
	}
	slices.Reverse(before)
	h.fromTag(before)
	h.fromParagraph(before, subjectBefore, pronounBefore, earlierSubject, objectBefore)
	h.fromParagraph(after, subjectAfter, pronounAfter, laterSubject, objectAfter)
	h.fromAbove(before)
	h.fromBelow(after)
	h.fromNearness(before, nearnessBefore)
	h.fromNearness(after, nearnessAfter)
	h.fromRecency(before)
	h.fromTurns(-1)
	h.fromTurns(1)
	h.fromGuesses(-1)
	h.fromGuesses(1)
}

func acts(m mention) bool { return m.role == subject || m.role == owner }

func (h *hearing) fromTag(before []mention) {
	t := h.turn.tag
	if t.addressee != none {
		h.setBy(h.mentions[t.addressee], tagAddressee, tagAddresseePronoun)
	}
	if t.subject != none {
		m := h.mentions[t.subject]
		h.sex = m.sex
		h.setBy(m, tagSubject, tagPronoun)
		h.of(m.person).presence++
		if m.form == description && m.sex == 0 {
			h.set(Nobody, outsiderMeant)
		}
		// "Her mother" is not she.
		if i := t.subject - 1; m.form == description && i >= 0 && h.mentions[i].sentence == m.sentence && m.Start-h.mentions[i].End <= len("'s ") {
			h.set(h.mentions[i].person, ownsSpeaker)
		}
		return
	}
	if i := slices.IndexFunc(before, acts); t.kind == carried && t.cue != replies && i >= 0 {
		h.setBy(before[i], carriedSubject, carriedPronoun)
	}
}

// fromParagraph reads the turn's own paragraph outwards from it.
func (h *hearing) fromParagraph(mentions []mention, nearest, nearestPronoun, further, other feature) {
	first := true
	for _, m := range mentions {
		if m.paragraph < h.turn.opens.paragraph || m.paragraph > h.turn.closes.paragraph {
			return
		}
		switch {
		case h.turn.subject != none && m.Span == h.mentions[h.turn.subject].Span:
		case acts(m) && first:
			h.setBy(m, nearest, nearestPronoun)
			first = false
		case acts(m):
			h.set(m.person, further)
		case m.form == name:
			h.set(m.person, other)
		}
	}
}

// fromAbove reads the paragraph of narration that comes just before the turn's.
func (h *hearing) fromAbove(before []mention) {
	above := h.turn.opens.paragraph - 1
	if h.k > 0 && h.Turns[h.k-1].closes.paragraph >= above {
		return
	}
	opener := none
	for i, m := range before {
		switch {
		case m.paragraph != above:
		case acts(m):
			if opener == none {
				h.setBy(m, lastSubjectAbove, lastPronounAbove)
			}
			h.set(m.person, subjectAbove)
			opener = i
		case m.role == addressed:
			h.set(m.person, addressedAbove)
		default:
			h.set(m.person, objectAbove)
		}
	}
	if opener != none {
		h.set(before[opener].person, firstSubjectAbove)
	}
}

// fromBelow reads the first sentence of the narration that follows the turn's paragraph.
func (h *hearing) fromBelow(after []mention) {
	below := h.turn.closes.paragraph + 1
	if h.k+1 < len(h.Turns) && h.Turns[h.k+1].opens.paragraph <= below {
		return
	}
	first := true
	for _, m := range after {
		switch {
		case m.paragraph != below:
		case !first && acts(m):
			return
		case acts(m):
			h.setBy(m, firstSubjectBelow, firstPronounBelow)
			first = false
		default:
			h.set(m.person, objectBelow)
		}
	}
}

func (h *hearing) fromNearness(mentions []mention, nearness feature) {
	for _, m := range mentions {
		if m.form != name {
			continue
		}
		away := math.Abs(float64(m.sentence - h.turn.opens.sentence))
		c := h.of(m.person)
		c.evidence[nearness] = max(c.evidence[nearness], float32(1/math.Sqrt(1+away)))
		c.evidence[timesNarrated] += float32(prominence(m) / (1 + away/8))
		c.presence += 1 / (1 + away/3)
	}
}

// fromRecency ranks the people whom the narration last named.
func (h *hearing) fromRecency(before []mention) {
	ranks := []feature{latestNamed, secondNamed, thirdNamed}
	var seen []int
	fitted := h.sex == 0
	for _, m := range before {
		if m.form != name || slices.Contains(seen, m.person) {
			continue
		}
		if len(seen) < len(ranks) {
			h.set(m.person, ranks[len(seen)])
		}
		if !fitted && !m.teller && !h.sexOf(m).clashes(h.sex) {
			h.set(m.person, latestFitting)
			fitted = true
		}
		seen = append(seen, m.person)
	}
}

// quoted weighs a name that is spoken. People seldom say their own, and answer to it.
func (h *hearing) quoted(m mention) {
	away := h.turnOf[m.quotation] - h.k
	c, fade := h.of(m.person), 1/(1+math.Abs(float64(away))/4)
	if m.role == spokenOf {
		c.evidence[timesSpokenOf] += float32(fade)
		c.presence += 0.1 * fade
		switch away {
		case 0:
			c.evidence[spokenOfHere] = 1
		case -1, 1:
			c.evidence[spokenOfNextDoor] = 1
		}
		return
	}
	c.evidence[timesCalled] += float32(fade)
	c.presence += fade
	switch {
	case away == 0:
		c.evidence[calledHere] = 1
	case away == -1 && h.distance(h.k) < afterBreak:
		c.evidence[calledLast] = 1
	case away == 1 && h.distance(h.k+1) < afterBreak:
		c.evidence[calledNext] = 1
	case away == -2 || away == 2:
		c.evidence[calledTwoAway] = 1
	}
}

// fromTurns looks at the certain speakers on one side.
func (h *hearing) fromTurns(direction int) {
	ranks, addressee := []feature{latestSpeaker, secondSpeaker}, addressedLast
	if direction > 0 {
		ranks, addressee = []feature{nextSpeaker}, addressedNext
	}
	var seen []int
	unbroken := true
	for away := 1; away <= turnsAround; away++ {
		k := h.k + direction*away
		if k < 0 || k >= len(h.Turns) {
			return
		}
		unbroken = unbroken && h.distance(max(k, k-direction)) < afterBreak
		if to := h.Turns[k].addressee; away == 1 && to != none && unbroken {
			h.set(h.mentions[to].person, addressee)
		}
		speaker, sure := h.knownSpeaker(k)
		if !sure {
			continue
		}
		c, fade := h.of(speaker), 1/(1+float64(away)/turnsNearest)
		c.evidence[speaksAround] += float32(fade)
		c.presence += 2 * fade
		if !unbroken {
			continue
		}
		c.evidence[speaksNear] += float32(fade)
		if !slices.Contains(seen, speaker) && len(seen) < len(ranks) {
			c.evidence[ranks[len(seen)]] = 1
			seen = append(seen, speaker)
		}
	}
}

// shortlist completes the evidence for Nobody and for those who are most present.
func (h *hearing) shortlist(speaks map[int]int) (speakers []int, evidence []chain.Evidence) {
	people := h.candidates[1:]
	slices.SortStableFunc(people, func(a, b *candidate) int { return cmp.Compare(b.presence, a.presence) })
	for _, c := range h.candidates[:min(len(h.candidates), 1+mostCandidates)] {
		e := c.evidence
		for _, count := range []feature{timesNarrated, timesCalled, timesSpokenOf, speaksNear, speaksAround, guessedAround, guessedSamePronoun, guessedSameDescription} {
			e[count] = logCount(float64(e[count]))
		}
		e[describedSo] = h.describedShare(c.person)
		if c.person != Nobody {
			h.describe(c, speaks)
		}
		speakers, evidence = append(speakers, c.person), append(evidence, e)
	}
	return speakers, evidence
}

func logCount(n float64) float32 { return float32(math.Log1p(n)) }

func flag(on bool) float32 {
	if on {
		return 1
	}
	return 0
}

// describe adds what is known of a candidate from the chapter and the whole text.
func (h *hearing) describe(c *candidate, speaks map[int]int) {
	e, fit := c.evidence, float32(h.company.sexes[c.person]*h.sex)
	e[teller] = flag(c.person == h.teller)
	e[sexClashes], e[sexFits] = max(0, -fit), max(0, fit)
	e[notNarrated] = flag(e[timesNarrated] == 0)
	e[speaksInChapter] = logCount(float64(speaks[c.person])) / 2
	e[speaksInBook] = logCount(float64(min(h.company.turns[c.person], 100))) / 4
	e[neverSpeaks] = flag(h.company.turns[c.person] == 0)
	counted := h.turn.likely == c.person
	e[soundsAlike] = h.company.said.likeness(c.person, h.turn.entries, counted, 1500)
	e[calledAlike] = h.company.heard.likeness(c.person, h.callsAround(h.k), counted, 40)
	e[calledBySex] = float32(h.company.sexes[c.person] * h.sexCalled())
	if h.turn.kind == described && h.turn.subject != none && c.person >= 0 {
		p, title := h.company.cast[c.person], h.mentions[h.turn.subject].noun
		bears := func(name string) bool { return slices.Contains(strings.Fields(strings.ToLower(name)), title) }
		e[bearsTitle] = flag(bears(p.Name) || slices.ContainsFunc(p.Aliases, bears))
	}
}

// sexCalled is that of a word such as "sir" in the turns on either side.
func (h *hearing) sexCalled() sex {
	var s sex
	if h.distance(h.k) <= afterSentence {
		s += h.quotations[h.turn.first-1].callsSex
	}
	if h.distance(h.k+1) <= afterSentence {
		s += h.quotations[h.turn.last+1].callsSex
	}
	return s
}
