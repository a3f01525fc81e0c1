// Package chain decides who speaks each turn of a conversation, all turns at
// once. It is a second-order conditional random field (Lafferty, McCallum and
// Pereira 2001): a sequence of speakers scores the sum of the evidence for each,
// of that for speaking twice running, and of that for answering back.
package chain

import (
	"math"
	"slices"
)

// Evidence has a value for each feature.
type Evidence []float32

// Step is one turn.
type Step struct {
	// Kind picks the weights that are added to the common ones. It counts from 1.
	Kind int
	// Speakers are the candidates, and For has the evidence for each. A lone candidate needs none.
	Speakers []int
	For      []Evidence
	// Repeat counts for the speaker of the last turn, and Return for that of the one before it, if they differ.
	Repeat, Return Evidence
}

// Only returns the step with just the candidates that a function keeps.
func (s Step) Only(keep func(speaker int) bool) Step {
	speakers, evidence := s.Speakers, s.For
	s.Speakers, s.For = nil, nil
	for i, speaker := range speakers {
		if keep(speaker) {
			s.Speakers, s.For = append(s.Speakers, speaker), append(s.For, evidence[i])
		}
	}
	return s
}

// Weights has a row of features for each kind of step. Row 0 is common to all.
type Weights [][]float64

// NewWeights returns weights of zero.
func NewWeights(kinds, features int) Weights {
	w := make(Weights, 1+kinds)
	for kind := range w {
		w[kind] = make([]float64, features)
	}
	return w
}

func (w Weights) odds(kind int, evidence Evidence) float64 {
	score := 0.0
	for f, value := range evidence {
		score += float64(value) * (w[0][f] + w[kind][f])
	}
	return math.Exp(score)
}

// Belief is the probability of each of a step's speakers, and that it repeats or returns.
type Belief struct {
	Speakers       []float64
	Repeat, Return float64
}

// link joins a step to the two before it: a speaks, then b, then c.
type link struct {
	a, b, c        []int
	odds           []float64
	repeat, answer float64
	// forward is the probability of each pair (b, c), given the steps so far.
	forward []float64
}

// each visits every way through a link, with the pairs that it leaves and reaches.
func (l *link) each(visit func(from, to, speaker int, odds float64, repeats, returns bool)) {
	for i, a := range l.a {
		for j, b := range l.b {
			for k, c := range l.c {
				odds, repeats, returns := l.odds[k], b == c, a == c && b != c
				if repeats {
					odds *= l.repeat
				} else if returns {
					odds *= l.answer
				}
				visit(i*len(l.b)+j, j*len(l.c)+k, k, odds, repeats, returns)
			}
		}
	}
}

// Beliefs weighs every sequence of speakers, by the forward-backward algorithm.
func (w Weights) Beliefs(steps []Step) []Belief {
	silence := []int{math.MinInt}
	links := make([]link, len(steps)+1)
	links[0] = link{b: silence, c: silence, forward: []float64{1}}
	for t, step := range steps {
		last, l := &links[t], &links[t+1]
		*l = link{a: last.b, b: last.c, c: step.Speakers, repeat: w.odds(step.Kind, step.Repeat), answer: w.odds(step.Kind, step.Return)}
		for _, evidence := range step.For {
			l.odds = append(l.odds, w.odds(step.Kind, evidence))
		}
		l.forward = make([]float64, len(l.b)*len(l.c))
		l.each(func(from, to, _ int, odds float64, _, _ bool) { l.forward[to] += last.forward[from] * odds })
		normalise(l.forward)
	}
	beliefs := make([]Belief, len(steps))
	backward := slices.Repeat([]float64{1}, len(links[len(steps)].forward))
	for t := len(steps) - 1; t >= 0; t-- {
		beliefs[t], backward = links[t+1].back(links[t].forward, backward)
	}
	return beliefs
}

// back takes one step of the backward pass.
func (l *link) back(before, after []float64) (Belief, []float64) {
	belief, earlier := Belief{Speakers: make([]float64, len(l.c))}, make([]float64, len(before))
	l.each(func(from, to, speaker int, odds float64, repeats, returns bool) {
		earlier[from] += odds * after[to]
		p := before[from] * odds * after[to]
		belief.Speakers[speaker] += p
		if repeats {
			belief.Repeat += p
		} else if returns {
			belief.Return += p
		}
	})
	total := normalise(belief.Speakers)
	belief.Repeat /= total
	belief.Return /= total
	normalise(earlier)
	return belief, earlier
}

func normalise(values []float64) (total float64) {
	for _, v := range values {
		total += v
	}
	for i := range values {
		values[i] /= total
	}
	return total
}
