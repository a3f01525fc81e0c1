package alias

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
)

// The log odds from which a link is merged, at which one is held that must not be, and from which it is proposed.
const (
	sure      = 2.2
	doubted   = 1.2
	plausible = -1.2
	// hopeless links are not weighed again, as no other merge would save them.
	hopeless = -4.0
	// mostProposals is for one name.
	mostProposals = 2
	leastProposed = 3
	// leastUnhinted is the mentions from which behaviour alone says anything.
	leastUnhinted = 5
)

// cast is a book's names as they are joined into people. A person is known by the index of one of their names.
type cast struct {
	Book
	personOf []int32
	people   []person
	links    []Link
	// callIn gives each turn's last mention that calls someone by name, or -1.
	callIn []int32
	// twoPeople holds the pairs, the lower first, that were hinted at and then refuted.
	twoPeople map[[2]int32]bool
	// familySizes counts the names of each surname, but for the rarest.
	familySizes map[string]int
	// present is room for sceneAt.
	present []presence
}

// person is empty once joined to another.
type person struct {
	names, mentions  []int32
	hints            []*Hint
	families, givens []string
	sex              Sex
	wed              int8
	he, she          int
	// known is set once they look like no one else.
	known bool
}

// Resolve joins the names that surely mean one person. It returns each name's
// person, as the index of one of their names, and the links: those that were
// merged, in that order, and then those proposed, best first. It stops early if ctx ends.
func Resolve(ctx context.Context, book Book) (personOf []int32, links []Link) {
	c := newCast(book)
	c.joinCertain()
	c.joinSpelt(ctx)
	// A person who has gained names is better known, which may settle others.
	c.joinSure(ctx)
	open := c.joinSure(ctx)
	return c.personOf, append(c.links, c.proposals(ctx, open)...)
}

// joinSpelt settles the rare full names first, so that a surname does not see one person as several rivals.
func (c *cast) joinSpelt(ctx context.Context) {
	for _, p := range slices.Backward(c.byMentions()) {
		spelt := slices.ContainsFunc(c.people[p].hints, func(h *Hint) bool {
			return h.Evidence == Spelling && h.Odds == Likely && c.Names[h.Bearer].Family == "" && c.Names[h.Name].Family != ""
		})
		if !spelt || ctx.Err() != nil {
			continue
		}
		best := c.candidates(p)
		if len(best) > 0 && best[0].Odds >= sure {
			c.join(best[0])
		}
	}
}

// joinSure goes through the people once, and returns the links that were not sure.
func (c *cast) joinSure(ctx context.Context) (open []Link) {
	for _, p := range c.byMentions() {
		if ctx.Err() != nil || c.personOf[p] != p || c.people[p].known {
			continue
		}
		best := c.candidates(p)
		c.people[p].known = len(best) == 0 || best[0].Odds < hopeless
		if len(best) > 0 && best[0].Odds >= sure {
			c.join(best[0])
		} else {
			open = append(open, best...)
		}
	}
	return open
}

func newCast(book Book) *cast {
	c := &cast{Book: book, familySizes: map[string]int{}, twoPeople: map[[2]int32]bool{}, personOf: make([]int32, len(book.Names)), people: make([]person, len(book.Names))}
	for i, name := range book.Names {
		c.personOf[i] = int32(i)
		c.people[i] = person{names: []int32{int32(i)}, sex: name.Sex, wed: name.Wed, he: name.He, she: name.She,
			families: listOf(name.Family), givens: listOf(name.Given)}
	}
	c.callIn = slices.Repeat([]int32{-1}, len(book.Turns))
	for i, m := range book.Mentions {
		if m.Call != NoCall && book.Names[m.Name].Use == Proper {
			c.callIn[m.Turn] = int32(i)
		}
		c.people[m.Name].mentions = append(c.people[m.Name].mentions, int32(i))
	}
	for i := range c.people {
		if len(c.people[i].mentions) == 1 && c.Names[i].Given != "" {
			c.people[i].families = nil // It may be no more than a misreading.
		}
		if len(c.people[i].mentions) >= leastUnhinted {
			c.familySizes[c.Names[i].Family]++
		}
	}
	for i, hint := range book.Hints {
		c.people[hint.Name].hints = append(c.people[hint.Name].hints, &book.Hints[i])
	}
	return c
}

func listOf(s string) []string {
	if s == "" {
		return nil
	}
	return []string{s}
}

func (c *cast) personAt(mention int32) int32 { return c.personOf[c.Mentions[mention].Name] }

// byMentions returns the people, most often named first, without the bare titles.
func (c *cast) byMentions() []int32 {
	var people []int32
	for i := range c.people {
		if len(c.people[i].mentions) > 0 && c.Names[i].Use != Title {
			people = append(people, int32(i))
		}
	}
	slices.SortStableFunc(people, func(a, b int32) int { return len(c.people[b].mentions) - len(c.people[a].mentions) })
	return people
}

// joinCertain follows the certain hints of each name that has one bearer, unless the two plainly meet.
func (c *cast) joinCertain() {
	hintsOf := map[int32][]*Hint{}
	for i, hint := range c.Hints {
		if hint.Odds == Certain {
			hintsOf[hint.Name] = append(hintsOf[hint.Name], &c.Hints[i])
		}
	}
	// The longer a name, the fewer its bearers, and joining it may leave a shorter name with one.
	names := slices.SortedFunc(maps.Keys(hintsOf), func(a, b int32) int {
		return cmp.Or(len(c.Names[b].Spelling)-len(c.Names[a].Spelling), int(a-b))
	})
	for _, name := range names {
		hint := hintsOf[name][0]
		person, bearer := c.personOf[name], c.personOf[hint.Bearer]
		if person == bearer || slices.ContainsFunc(hintsOf[name], func(h *Hint) bool { return c.personOf[h.Bearer] != bearer }) {
			continue
		}
		if len(c.people[person].mentions) > len(c.people[bearer].mentions) {
			person, bearer = bearer, person
		}
		link := c.weigh(person, bearer, c.survey(c.people[person].mentions), hint)
		if link.Odds >= sure {
			c.join(link)
		}
	}
}

// candidates returns the links from a person to those who may be the same, best
// first. Each one's odds are against the others as well as against no one.
func (c *cast) candidates(person int32) []Link {
	p := &c.people[person]
	hints := c.openHints(person)
	independent := len(p.mentions) >= leastUnhinted && c.Names[person].Use != Dependent
	if len(hints) == 0 && !independent {
		return nil
	}
	s := c.survey(p.mentions)
	var links []Link
	for bearer, hint := range hints {
		link := c.weigh(person, bearer, s, hint)
		c.twoPeople[pairOf(person, bearer)] = s.ties[bearer] != nil && c.oddsOfMeetings(s.ties[bearer]) < -2
		links = append(links, link)
	}
	for bearer, t := range s.ties {
		if independent && hints[bearer] == nil && t.near*5 >= s.mentions && c.Names[bearer].Use <= Own && len(c.people[bearer].mentions) >= len(p.mentions) {
			links = append(links, c.weigh(person, bearer, s, nil))
		}
	}
	slices.SortFunc(links, func(a, b Link) int { return cmp.Or(cmp.Compare(b.Odds, a.Odds), int(a.Bearer-b.Bearer)) })
	return c.againstRivals(links)
}

func pairOf(a, b int32) [2]int32 { return [2]int32{min(a, b), max(a, b)} }

// openHints returns a person's best hint at each other person. A name that has found its bearer looks no further.
func (c *cast) openHints(person int32) map[int32]*Hint {
	settled := map[int32]bool{}
	for _, hint := range c.people[person].hints {
		if c.personOf[hint.Bearer] == person && hint.Odds >= Even {
			settled[hint.Name] = settled[hint.Name] || c.Names[hint.Bearer].Given != "" || c.Names[hint.Name].Family == "" || hint.Evidence == Titled
		}
	}
	hints := map[int32]*Hint{}
	for _, hint := range c.people[person].hints {
		bearer := c.personOf[hint.Bearer]
		open := bearer != person && (!settled[hint.Name] || hint.Evidence == PetName || hint.Evidence == Introduction && hint.Odds < Certain)
		if open && (hints[bearer] == nil || hint.Odds > hints[bearer].Odds) {
			hints[bearer] = hint
		}
	}
	doubtRivalCertainties(hints)
	return hints
}

// doubtRivalCertainties leaves no hint certain that is so of several bearers.
func doubtRivalCertainties(hints map[int32]*Hint) {
	var certain []int32
	for bearer, hint := range hints {
		if hint.Odds == Certain {
			certain = append(certain, bearer)
		}
	}
	for _, bearer := range certain {
		if len(certain) > 1 {
			doubted := *hints[bearer]
			doubted.Odds, hints[bearer] = Likely, &doubted
		}
	}
}

// againstRivals lowers the odds of the best links by those of the others. A
// rival counts for less if seldom named, and not at all if it may well be the same person.
func (c *cast) againstRivals(links []Link) []Link {
	const mostRivals = 8
	weighed := slices.Clone(links[:min(len(links), mostProposals)])
	for i, link := range weighed {
		rivals, shared := 1.0, false
		for _, rival := range links[:min(len(links), mostRivals)] {
			if rival.Bearer != link.Bearer && !c.mayBeOne(rival.Bearer, link.Bearer) {
				standing := float64(len(c.people[rival.Bearer].mentions)) / float64(len(c.people[link.Bearer].mentions))
				rivals += math.Exp(rival.Odds) * math.Sqrt(min(standing, 4))
				shared = shared || rival.Evidence == Titled && rival.Odds > 1 && standing > 0.1 && len(c.people[rival.Bearer].givens) > 0
			}
		}
		weighed[i].Odds -= math.Log(rivals)
		if shared { // Two sisters may each be Miss Brook, however much more one of them is.
			weighed[i].Odds = min(weighed[i].Odds, doubted)
		}
	}
	slices.SortStableFunc(weighed, func(a, b Link) int { return cmp.Compare(b.Odds, a.Odds) })
	return weighed
}

func (c *cast) mayBeOne(a, b int32) bool {
	hinted := func(from, to int32) bool {
		return slices.ContainsFunc(c.people[from].hints, func(h *Hint) bool { return h.Odds >= Likely && c.personOf[h.Bearer] == to })
	}
	return !c.twoPeople[pairOf(a, b)] && (hinted(a, b) || hinted(b, a))
}

// lesserFirst turns a link so that its bearer is the one who is more often named, and can stand alone.
func (c *cast) lesserFirst(link Link) Link {
	larger := len(c.people[link.Name].mentions) > len(c.people[link.Bearer].mentions)
	if larger && c.Names[link.Name].Use != Dependent || c.Names[link.Bearer].Use == Dependent {
		link.Name, link.Bearer = link.Bearer, link.Name
	}
	link.Mentions = len(c.people[link.Name].mentions)
	return link
}

// join makes one person of a link's two.
func (c *cast) join(link Link) {
	link = c.lesserFirst(link)
	link.Merged = true
	c.links = append(c.links, link)
	from, to := &c.people[link.Name], &c.people[link.Bearer]
	for _, name := range from.names {
		c.personOf[name] = link.Bearer
	}
	to.names, to.hints = append(to.names, from.names...), append(to.hints, from.hints...)
	to.families, to.givens = append(to.families, from.families...), append(to.givens, from.givens...)
	to.mentions = append(to.mentions, from.mentions...)
	slices.Sort(to.mentions)
	to.sex, to.he, to.she = cmp.Or(to.sex, from.sex), to.he+from.he, to.she+from.she
	to.wed, to.known = cmp.Or(to.wed, from.wed), false
	*from = person{}
}

// proposals returns the links that are plausible but not sure, best first.
func (c *cast) proposals(ctx context.Context, open []Link) []Link {
	var links []Link
	proposed := map[[2]int32]bool{}
	slices.SortStableFunc(open, func(a, b Link) int { return cmp.Compare(b.Odds, a.Odds) })
	for _, link := range open {
		link.Name, link.Bearer = c.personOf[link.Name], c.personOf[link.Bearer]
		pair := pairOf(link.Name, link.Bearer)
		link = c.lesserFirst(link)
		// A title that is met once or twice may be any passer-by's.
		slight := link.Mentions < leastProposed && link.Evidence == Titled
		if link.Odds >= plausible && link.Name != link.Bearer && !slight && !proposed[pair] {
			proposed[pair], links = true, append(links, link)
		}
	}
	for i, name := range c.Names {
		if name.Use == Title && ctx.Err() == nil {
			links = append(links, c.bearersOfTitle(int32(i))...)
		}
	}
	// The best are those that are likeliest to set most mentions right.
	worth := func(l Link) float64 { return math.Log1p(float64(l.Mentions)) / (1 + math.Exp(-l.Odds)) }
	slices.SortStableFunc(links, func(a, b Link) int { return cmp.Compare(worth(b), worth(a)) })
	return links
}
