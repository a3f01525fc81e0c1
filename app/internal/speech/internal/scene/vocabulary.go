package scene

import "math"

type use struct{ person, entry int32 }

// vocabulary counts words by person, and for everyone.
type vocabulary struct {
	byPerson map[int]*wordCounts
	byEntry  []int32
	total    int
}

type wordCounts struct {
	uses  map[int32]int32
	total int
}

func newVocabulary(entries int) vocabulary {
	return vocabulary{byPerson: map[int]*wordCounts{}, byEntry: make([]int32, entries)}
}

func (v *vocabulary) add(person int, entries []int32) {
	v.total += len(entries)
	for _, entry := range entries {
		v.byEntry[entry]++
	}
	if person == Nobody || len(entries) == 0 {
		return
	}
	own := v.byPerson[person]
	if own == nil {
		own = &wordCounts{uses: map[int32]int32{}}
		v.byPerson[person] = own
	}
	own.total += len(entries)
	for _, entry := range entries {
		own.uses[entry]++
	}
}

// likeness is the log ratio of some words' rates for a person to their rates for everyone, over the root
// of their number. The person's rates are smoothed by so many words of everyone's. If the
// words were counted for the person, they are left out again.
func (v *vocabulary) likeness(person int, entries []int32, counted bool, smoothing float64) float32 {
	const longest, bound = 150, 2
	counts, self := v.byPerson[person], float64(flag(counted))
	if counts == nil {
		return 0
	}
	own := float64(counts.total) - self*float64(len(entries))
	entries = entries[:min(len(entries), longest)]
	sum := 0.0
	for _, entry := range entries {
		uses := float64(counts.uses[entry]) - self
		rate := float64(v.byEntry[entry]) / float64(v.total)
		sum += math.Log((uses + smoothing*rate) / ((own + smoothing) * rate))
	}
	return float32(max(-bound, min(bound, sum/math.Sqrt(float64(len(entries)+1)))))
}

// listen counts afresh what each person says and is called, in the turns that are likely theirs.
func (c *company) listen(scenes []*Scene) {
	c.turns, c.said, c.heard = map[int]int{}, newVocabulary(c.entries), newVocabulary(c.entries)
	c.described, c.descriptions = map[use]float64{}, map[int32]int{}
	for _, s := range scenes {
		for k, turn := range s.Turns {
			c.turns[turn.likely]++
			c.said.add(turn.likely, turn.entries)
			c.heard.add(turn.likely, s.callsAround(k))
			if noun, found := s.description(turn.tag); found {
				c.descriptions[noun]++
				for _, b := range turn.beliefs {
					c.described[use{int32(b.person), noun}] += b.probability
				}
			}
		}
	}
}

// callsAround returns the words of address in the turns that closely precede and follow one.
func (s *Scene) callsAround(k int) []int32 {
	var calls []int32
	if s.distance(k) <= afterSentence {
		calls = append(calls, s.Turns[k-1].calls...)
	}
	if s.distance(k+1) <= afterSentence {
		calls = append(calls, s.Turns[k+1].calls...)
	}
	return calls
}

// description returns the noun by which a tag describes its speaker.
func (s *Scene) description(t tag) (entry int32, found bool) {
	if t.kind != described || t.subject == none {
		return 0, false
	}
	return s.mentions[t.subject].entry, true
}
