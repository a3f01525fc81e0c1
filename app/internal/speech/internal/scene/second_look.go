package scene

import (
	"context"
	"math"
	"slices"

	"github.com/wenmai/wenmai/app/internal/speech/internal/chain"
	"github.com/wenmai/wenmai/internal/parallel"
)

// belief is how likely a person is to speak a turn, at first sight.
type belief struct {
	person      int
	probability float64
}

// Guess takes a first look at every turn of a text. The evidence then includes what that
// shows: how people talk, who takes part in a conversation, and whom "the old lady" means.
func Guess(ctx context.Context, scenes []*Scene, weightsFor func(*Scene) chain.Weights) error {
	const likely = 0.7
	err := parallel.Each(ctx, len(scenes), parallel.AllCores, func(_ context.Context, i int) error {
		s := scenes[i]
		s.lookOver(weightsFor(s))
		for k := range s.Turns {
			for _, b := range s.Turns[k].beliefs {
				if b.probability > likely {
					s.Turns[k].likely = b.person
				}
			}
		}
		return nil
	})
	if err == nil && len(scenes) > 0 {
		scenes[0].company.listen(scenes)
	}
	return err
}

func (s *Scene) lookOver(first chain.Weights) {
	steps := s.Steps()
	for k, b := range first.Beliefs(steps) {
		for i, p := range b.Speakers {
			s.Turns[k].beliefs = append(s.Turns[k].beliefs, belief{steps[k].Speakers[i], p})
		}
	}
}

// Given returns a copy of the scene in which some turns have known speakers, which bear on the turns around them.
func (s *Scene) Given(speakers map[int]int, first chain.Weights) *Scene {
	corrected := *s
	corrected.given, corrected.Turns = speakers, slices.Clone(s.Turns)
	for k := range corrected.Turns {
		corrected.Turns[k].beliefs = nil
	}
	corrected.lookOver(first)
	return &corrected
}

// fromGuesses weighs the first look at the other turns of the conversation.
func (h *hearing) fromGuesses(direction int) {
	const least = 0.05
	noun, isDescribed := h.description(h.turn.tag)
	fade := 1.0
	for away := 1; away <= turnsAround; away++ {
		k := h.k + direction*away
		if k < 0 || k >= len(h.Turns) {
			return
		}
		fade *= [...]float64{0.92, 0.85, 0.7, 0.3}[h.distance(max(k, k-direction))]
		turn := &h.Turns[k]
		otherNoun, otherDescribed := h.description(turn.tag)
		samePronoun := h.turn.kind == pronounced && turn.kind == pronounced && h.mentions[turn.subject].sex == h.sex
		for _, b := range turn.beliefs {
			if b.probability < least {
				continue
			}
			c, weight := h.of(b.person), float32(fade*b.probability)
			c.presence += float64(weight)
			if away > 2 {
				c.evidence[guessedAround] += weight
			}
			if samePronoun {
				c.evidence[guessedSamePronoun] += weight
			}
			if isDescribed && otherDescribed && noun == otherNoun {
				c.evidence[guessedSameDescription] += float32(b.probability)
			}
		}
	}
}

// describedShare is a person's share of the text's other turns that have this one's description.
func (h *hearing) describedShare(person int) float32 {
	noun, found := h.description(h.turn.tag)
	if !found {
		return 0
	}
	sum := h.company.described[use{int32(person), noun}]
	for _, b := range h.turn.beliefs {
		if b.person == person {
			sum -= b.probability
		}
	}
	return float32(2 * math.Sqrt(max(0, sum)/float64(h.company.descriptions[noun]+1)))
}
