package scene

import "slices"

// resolvePronouns takes each pronoun for the fitting person who is most in view:
// subjects count for more than objects, and everyone fades sentence by sentence.
func (s *Scene) resolvePronouns() {
	const reach, fading = 40, 0.5
	var seen []mention
	for i := range s.mentions {
		m := &s.mentions[i]
		if m.quotation != none {
			continue
		}
		if m.form == pronoun {
			m.person = s.antecedent(*m, seen[max(0, len(seen)-reach):], fading)
		}
		seen = append(seen, *m)
	}
}

func (s *Scene) antecedent(m mention, seen []mention, fading float64) int {
	type view struct {
		person int
		weight float64
	}
	var views []view
	weight, sentence, barred := 1.0, m.sentence, narrator
	for _, earlier := range slices.Backward(seen) {
		if earlier.sentence != sentence {
			weight, sentence = weight*fading, earlier.sentence
		}
		// "He spoke to him" is of two people.
		if m.role == addressed && earlier.role == subject && earlier.sentence == m.sentence && barred == narrator {
			barred = earlier.person
		}
		if earlier.person == barred || earlier.teller || s.sexOf(earlier).clashes(m.sex) {
			continue
		}
		at := slices.IndexFunc(views, func(v view) bool { return v.person == earlier.person })
		if at < 0 {
			at, views = len(views), append(views, view{person: earlier.person})
		}
		views[at].weight += weight * prominence(earlier)
	}
	best := view{person: Nobody}
	for _, v := range views {
		if v.weight > best.weight {
			best = v
		}
	}
	return best.person
}

func prominence(m mention) float64 {
	weight := 0.3
	if m.role == subject || m.role == owner {
		weight = 1
	}
	if m.form != name {
		weight *= 0.4
	}
	return weight
}

func (s *Scene) sexOf(m mention) sex {
	if m.form == name {
		return s.company.sexes[m.person]
	}
	return m.sex
}

func (s *Scene) certainSpeaker(t tag) (person int, sure bool) {
	if t.kind != certain {
		return Nobody, false
	}
	return s.mentions[t.subject].person, true
}

// joinTurns makes one turn of a split quotation, and of a speech of several paragraphs.
func (s *Scene) joinTurns() {
	called := map[int]int{}
	for _, m := range slices.Backward(s.mentions) {
		if m.role == vocative {
			called[m.quotation] = m.person
		}
	}
	for i, q := range s.quotations {
		if i == 0 || !s.continues(&s.Turns[len(s.Turns)-1], s.quotations[i-1], q) {
			s.Turns = append(s.Turns, Turn{tag: q.tag, opens: q.opens, alone: true, first: i, called: Nobody})
		}
		turn := &s.Turns[len(s.Turns)-1]
		turn.Parts = append(turn.Parts, q.Span)
		turn.closes, turn.last, turn.asks = q.closes, i, q.asks
		turn.alone = turn.alone && !q.before && !q.after
		if person, calls := called[i]; calls && turn.called == Nobody {
			turn.called = person
		}
		if q.kind > turn.kind {
			turn.tag = q.tag
		}
		turn.likely, _ = s.certainSpeaker(turn.tag)
		turn.entries, turn.calls = append(turn.entries, q.entries...), append(turn.calls, q.calls...)
		s.quotations[i].entries, s.quotations[i].calls = nil, nil
	}
}

func (s *Scene) continues(turn *Turn, last, q quotation) bool {
	between := q.opens.sentence - last.closes.sentence
	switch {
	case s.differ(turn.tag, q.tag):
		return false
	case q.opens.paragraph != last.closes.paragraph:
		return last.runsOn && between == 0 && (!s.Chinese || q.kind == untagged)
	case s.Chinese:
		// Speeches follow one another within a Chinese paragraph, so only a tag between two halves joins them.
		ownTag := q.leads && (last.leads || between > 1 || last.before) || !q.leads && q.kind != untagged
		followsTag := last.kind != untagged && !last.leads
		return !ownTag && (between == 1 || between > 1 && followsTag)
	}
	newLead := q.leads && (between > 1 || last.kind == untagged || last.leads)
	return !newLead || q.cue != replies && (q.kind != certain || turn.kind == certain)
}

// differ reports whether two tags cannot be of one person.
func (s *Scene) differ(a, b tag) bool {
	if a.subject == none || b.subject == none || a.kind == carried || b.kind == carried {
		return false
	}
	x, y := s.mentions[a.subject], s.mentions[b.subject]
	if a.kind == certain && b.kind == certain {
		return x.person != y.person
	}
	return x.teller != y.teller || s.sexOf(x).clashes(s.sexOf(y))
}
