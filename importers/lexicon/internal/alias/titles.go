package alias

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// bearersOfTitle proposes a bare title for the one who mostly answers to it:
// in the whole book, or else for each of a few in the chapters where they do.
func (c *cast) bearersOfTitle(title int32) []Link {
	const leastMentions, mostBearers = 10, 3
	mentions := c.people[title].mentions
	if len(mentions) < leastMentions {
		return nil
	}
	s := c.survey(mentions)
	bearers := slices.SortedFunc(maps.Keys(s.ties), func(a, b int32) int {
		return cmp.Or(s.ties[b].answered-s.ties[a].answered, s.ties[b].near-s.ties[a].near, int(a-b))
	})
	var links []Link
	for _, bearer := range bearers[:min(mostBearers, len(bearers))] {
		if c.Names[bearer].Use > Own {
			continue
		}
		link := c.weighTitle(title, bearer, s)
		first, end, stretch := c.tenure(mentions, bearer)
		if link.Odds < plausible || len(stretch)*10 < len(mentions)*7 {
			if len(stretch) < 2*leastMentions {
				continue
			}
			link = c.weighTitle(title, bearer, c.survey(stretch))
			link.Odds-- // The chapters were chosen to fit.
			link.FirstText, link.EndText = first, end
		}
		if link.Odds >= plausible && !slices.ContainsFunc(links, link.overlaps) {
			links = append(links, link)
		}
	}
	return links
}

// weighTitle is never sure: any title is someone else's now and then.
func (c *cast) weighTitle(title, bearer int32, s *survey) Link {
	const anyTitle, leastAnswers = -4.0, 3
	link := c.weigh(title, bearer, s, &Hint{Evidence: Company, Odds: anyTitle})
	link.Odds, link.Mentions = min(link.Odds, sure), s.all
	t := s.ties[bearer]
	if t == nil || t.answered < leastAnswers {
		link.Odds = math.Inf(-1)
	}
	return link
}

func (l Link) overlaps(other Link) bool {
	return l.EndText == 0 || other.EndText == 0 || l.FirstText < other.EndText && other.FirstText < l.EndText
}

// tenure returns the run of texts in which a person's answers to a title most
// outnumber those of others, and the title's mentions in it.
func (c *cast) tenure(mentions []int32, bearer int32) (first, end int32, within []int32) {
	const forAnswer = 2 // Others often speak up for the one who is called.
	lead, best, start := 0, 0, int32(0)
	for _, at := range mentions {
		m := &c.Mentions[at]
		listener := c.listener(m)
		if listener < 0 {
			continue
		}
		if lead <= 0 {
			lead, start = 0, m.Text
		}
		if c.personAt(listener) == bearer {
			lead += forAnswer
		} else {
			lead--
		}
		if lead > best {
			best, first, end = lead, start, m.Text+1
		}
	}
	outside := func(at int32) bool { return c.Mentions[at].Text < first || c.Mentions[at].Text >= end }
	return first, end, slices.DeleteFunc(slices.Clone(mentions), outside)
}
