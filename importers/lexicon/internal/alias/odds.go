package alias

import (
	"math"
	"slices"
)

// The log odds that two people of one scene are one, where nothing hints at it.
const (
	strangers = -5.5
	// namesakes share a surname. It is less the more people do.
	namesakes = -1.0
	// halves are a surname with no personal name, and a personal name with no surname.
	halves = -3.2
	// atOdds have different surnames or personal names.
	atOdds = -8.0
	// missAndMrs is added where one has a married woman's title and the other a single woman's.
	missAndMrs = -3.0
)

// weigh returns the link from a surveyed person to a bearer, with its odds and its main evidence. hint may be nil.
func (c *cast) weigh(person, bearer int32, s *survey, hint *Hint) Link {
	t := s.ties[bearer]
	if t == nil {
		first := c.people[person].mentions[0]
		t = &tie{closest: [2]int32{first, first}}
	}
	link := Link{Name: person, Bearer: bearer, Evidence: Company, Shown: t.closest, Odds: c.oddsUnhinted(person, bearer)}
	replies, certain := damped(float64(t.answered)-t.unanswered), hint != nil && hint.Odds == Certain
	if replies > 1 {
		link.Evidence, link.Shown = Reply, t.answer
	}
	if hint != nil {
		link.Odds = c.oddsHinted(person, bearer, hint)
		if hint.Shown != nil && (hint.Odds > Faint || link.Evidence == Company) {
			link.Evidence, link.Shown = hint.Evidence, *hint.Shown
		} else if link.Evidence != Reply && hint.Odds >= Weak || certain {
			link.Evidence = hint.Evidence
		}
		if c.Names[person].Use == Own && t.spoken >= 3 && t.spoken*10 >= s.quoted*7 && s.quoted*2 >= s.mentions {
			link.Evidence, link.Shown, replies = SelfReference, t.speech, math.Log(float64(t.spoken))
		}
	}
	link.Odds += c.oddsOfMeetings(t) + c.oddsOfSex(person, bearer)
	if !certain {
		link.Odds += replies + c.oddsOfCompany(bearer, t, s)
	}
	if c.people[person].wed*c.people[bearer].wed < 0 {
		link.Odds += missAndMrs
	}
	if !certain && link.Evidence != SelfReference && isDoubtful(hint, t, s) {
		link.Odds = min(link.Odds, doubted)
	}
	return link
}

// isDoubtful reports whether a link must not be merged, whatever its odds:
// someone else answers to the name more often, or little but company speaks for it.
func isDoubtful(hint *Hint, t *tie, s *survey) bool {
	const manyAnswers, manyMeetings = 4, 10
	for _, other := range s.ties {
		if other.answered >= manyAnswers && other.answered > 2*t.answered {
			return true
		}
	}
	if hint != nil && hint.Odds > Weak {
		return hint.Doubtful
	}
	return t.answered < manyAnswers && t.expected[sideBySide] < manyMeetings
}

// oddsHinted adds to a hint what the two people's other names say: that 凤姐 and 熙凤 are both 王.
func (c *cast) oddsHinted(person, bearer int32, hint *Hint) float64 {
	a, b := c.people[person].families, c.people[bearer].families
	switch {
	case hint.Odds == Faint:
		return c.oddsUnhinted(person, bearer) + 1.5
	case hint.Odds == Certain || len(a) == 0 || len(b) == 0 || hint.Evidence == Epithet:
		return hint.Odds
	case differ(a, b):
		return hint.Odds - 1.5
	case c.Names[hint.Name].Family == "" || c.Names[hint.Bearer].Family == "":
		return hint.Odds + 1.5
	}
	return hint.Odds
}

func (c *cast) oddsUnhinted(person, bearer int32) float64 {
	a, b := &c.people[person], &c.people[bearer]
	switch {
	case differ(a.families, b.families) || differ(a.givens, b.givens):
		return atOdds
	case len(a.families) > 0 && len(b.families) > 0:
		shared := slices.IndexFunc(a.families, func(f string) bool { return slices.Contains(b.families, f) })
		return namesakes - math.Log(float64(2+c.familySizes[a.families[shared]]))
	case len(a.families)+len(b.families) > 0 && len(a.givens)+len(b.givens) > 0:
		return halves
	}
	return strangers
}

// differ reports whether two lists both hold something, and nothing in common.
func differ(a, b []string) bool {
	return len(a) > 0 && len(b) > 0 && !slices.ContainsFunc(a, func(s string) bool { return slices.Contains(b, s) })
}

// oddsOfMeetings is the log likelihood ratio of the meetings seen. They are
// Poisson, with the expected number times a factor that is gamma-distributed:
// about 1 for two people, and for one person only what misreadings give.
func (c *cast) oddsOfMeetings(t *tie) float64 {
	likelihood := func(way way, shape, mean float64) float64 {
		rate, met := shape/mean, float64(t.met[way])
		whole, _ := math.Lgamma(met + shape)
		part, _ := math.Lgamma(shape)
		return whole - part + shape*math.Log(rate) - (met+shape)*math.Log(rate+t.expected[way])
	}
	odds := likelihood(sideBySide, 2, 0.18) - likelihood(sideBySide, 8, 1.1)
	if c.SelfNaming {
		return odds + likelihood(spokenOf, 1.5, 0.45) - likelihood(spokenOf, 4, 1)
	}
	return odds + likelihood(spokenOf, 2, 0.25) - likelihood(spokenOf, 6, 1)
}

// oddsOfCompany grows with the share of the mentions that have the bearer in
// their scene, and with how far that exceeds the share of all scenes that do.
func (c *cast) oddsOfCompany(bearer int32, t *tie, s *survey) float64 {
	const scenesOfMention = 3
	theirs := float64(len(c.people[bearer].mentions))
	sampled := float64(s.mentions) / float64(s.all)
	near := float64(t.near) + 0.5
	// One who is seldom named cannot be near many.
	share := min(1, near/(min(float64(s.mentions), 2*scenesOfMention*theirs*sampled)+1.5))
	anywhere := 1 - math.Exp(-2*scenesOfMention*theirs/float64(len(c.Mentions)))
	lift := near / (float64(s.mentions)*anywhere + 0.5)
	return 1.2*math.Log(share/0.6) + 0.4*math.Log(min(lift, 20))
}

// damped is a count as evidence. Its cases are not independent, so each adds less than the last.
func damped(count float64) float64 { return math.Copysign(1.2*math.Log1p(math.Abs(count)), count) }

// oddsOfSex compares the chance that two people are of one sex with an even chance.
func (c *cast) oddsOfSex(person, bearer int32) float64 {
	a, b := c.chanceOfMan(person), c.chanceOfMan(bearer)
	return math.Log(2 * (a*b + (1-a)*(1-b)))
}

// chanceOfMan goes by a person's titles, and else by the pronouns that follow their names.
func (c *cast) chanceOfMan(person int32) float64 {
	const byTitle, byPronouns = 8, 6 // log odds at most
	p := &c.people[person]
	odds := byTitle * float64(p.sex)
	if p.sex == 0 {
		odds = byPronouns * float64(p.he-p.she) / float64(p.he+p.she+4)
	}
	return 1 / (1 + math.Exp(-odds))
}
