package scene

import "github.com/wenmai/wenmai/app/internal/speech/internal/chain"

// distance is how much narration parts a turn from the one before.
type distance int

const (
	atOnce distance = iota
	afterSentence
	afterPause
	afterBreak
)

// distance leaves out the turns' own tags.
func (s *Scene) distance(k int) distance {
	if k <= 0 || k >= len(s.Turns) {
		return afterBreak
	}
	last, next := s.quotations[s.Turns[k-1].last], s.quotations[s.Turns[k].first]
	sentences := next.opens.sentence - last.closes.sentence
	if next.leads {
		sentences--
	}
	if last.kind != untagged && !last.leads {
		sentences--
	}
	switch {
	case sentences <= 0:
		return atOnce
	case sentences <= 2:
		return afterSentence
	case sentences <= 7:
		return afterPause
	}
	return afterBreak
}

// repeating is the evidence that a turn is by the speaker of the last.
func (s *Scene) repeating(k int) chain.Evidence {
	if k == 0 {
		return nil
	}
	e, last, turn, away := make(chain.Evidence, featureCount), s.Turns[k-1], s.Turns[k], s.distance(k)
	e[repeatAtOnce+feature(away)] = 1
	e[repeatInParagraph] = flag(last.closes.paragraph == turn.opens.paragraph && !s.Chinese)
	e[repeatGoingOn] = flag(turn.cue == goesOn)
	e[repeatReplying] = flag(turn.cue == replies)
	e[repeatAfterQuestion] = flag(last.asks && away < afterPause)
	e[repeatAfterThought] = flag(last.cue == thinks || turn.cue == thinks)
	e[repeatAfterUntagged] = flag(last.kind == untagged && away == atOnce)
	e[repeatWithLead] = flag(s.quotations[turn.first].before)
	return e
}

// returning is the evidence that a turn is by the speaker of the last but one.
func (s *Scene) returning(k int) chain.Evidence {
	if k < 2 {
		return nil
	}
	e, away := make(chain.Evidence, featureCount), max(s.distance(k), s.distance(k-1))
	e[returnAtOnce+feature(away)] = 1
	if away < afterBreak {
		e[returnReplying] = flag(s.Turns[k].cue == replies)
		e[returnAfterQuestion] = flag(s.Turns[k-1].asks)
		e[returnToQuestion] = flag(s.Turns[k-2].asks)
	}
	return e
}

// Answer is who speaks a turn, and to whom. Either may be Nobody.
type Answer struct {
	Speaker, Listener int
	// Named says that the tag names the speaker, and Tagged that there is a tag.
	Named, Tagged bool
}

// leastBelief is the probability below which a speaker is left unknown.
const leastBelief = 0.5

// Decide answers for each turn.
func (s *Scene) Decide(w chain.Weights) []Answer {
	steps := s.Steps()
	answers := make([]Answer, len(steps))
	for k, belief := range w.Beliefs(steps) {
		turn := s.Turns[k]
		answers[k] = Answer{Speaker: Nobody, Tagged: turn.kind != untagged}
		for i, p := range belief.Speakers {
			if p > leastBelief {
				answers[k].Speaker = max(Nobody, steps[k].Speakers[i])
			}
		}
		if turn.subject != none {
			m := s.mentions[turn.subject]
			answers[k].Named = m.form == name && !m.teller && m.sentence >= turn.opens.sentence && m.person == answers[k].Speaker
		}
	}
	for k := range answers {
		answers[k].Listener = s.listener(k, answers)
	}
	return answers
}

// listener is the person whom the tag or the speech addresses or else, in an exchange between two, the other.
func (s *Scene) listener(k int, answers []Answer) int {
	turn, speaker := s.Turns[k], answers[k].Speaker
	if turn.cue == thinks {
		return Nobody
	}
	if turn.addressee != none && s.mentions[turn.addressee].form != pronoun {
		return other(s.mentions[turn.addressee].person, speaker)
	}
	if turn.called != Nobody {
		return other(turn.called, speaker)
	}
	follows, followed := s.exchanges(k), s.exchanges(k+1)
	switch {
	case follows && (!followed || turn.cue == replies || answers[k+1].Speaker == answers[k-1].Speaker || answers[k+1].Speaker == speaker):
		return other(answers[k-1].Speaker, speaker)
	case followed && !follows && (!s.exchanges(k+2) || answers[k+2].Speaker == speaker):
		return other(answers[k+1].Speaker, speaker)
	}
	return Nobody
}

// exchanges reports whether a turn follows closely on the last, both being said aloud.
func (s *Scene) exchanges(k int) bool {
	return s.distance(k) <= afterSentence && s.Turns[k].cue != thinks && s.Turns[k-1].cue != thinks
}

func other(listener, speaker int) int {
	if listener == speaker {
		return Nobody
	}
	return max(Nobody, listener)
}
