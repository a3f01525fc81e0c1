package chapters

import "slices"

// steps score the move from one heading's number to the next.
type steps struct {
	// next is for n to n+1, skip for a gap of up to widestSkip, restart for a
	// return to 1, and jump for anything else. start is for a first number other than 1.
	next, skip, restart, jump, start float64
}

// Bare numbers are common in any text, so they must keep closer to their sequence.
var (
	markedSteps = steps{next: 2, skip: -0.5, restart: 0, jump: -1.5, start: -0.5}
	bareSteps   = steps{next: 2, skip: -1.5, restart: -2.5, jump: -6, start: -4}
)

const widestSkip = 3

// node is the best sequence that ends in a candidate, read as a number.
type node struct {
	candidate, number int
	score             float64
	before            *node
}

func (n *node) follow(before *node, gain float64) {
	if before != nil && before.score+gain > n.score {
		n.score, n.before = before.score+gain, before
	}
}

// sequences holds the best sequence so far, and the best that ends in each number.
type sequences struct {
	step     steps
	best     *node
	endingIn map[int]*node
}

// extend returns the best sequence that goes on to a candidate.
func (s *sequences) extend(index, number int, score float64) *node {
	if number == lastNumber && s.best != nil {
		number = s.best.number + 1
	}
	n := &node{candidate: index, number: max(number, 0)}
	if number > 1 {
		n.score = s.step.start
	}
	n.follow(s.endingIn[number-1], s.step.next)
	for gap := 1; gap <= widestSkip; gap++ {
		n.follow(s.endingIn[number-1-gap], s.step.skip)
	}
	n.follow(s.best, s.step.jump)
	if number == 1 {
		n.follow(s.best, s.step.restart)
	}
	n.score += score
	return n
}

func (s *sequences) keep(n *node) {
	old := s.endingIn[n.number]
	if old == nil || n.score > old.score {
		s.endingIn[n.number] = n
	}
	if s.best == nil || n.score > s.best.score {
		s.best = n
	}
}

// bestSequence returns the subsequence of candidates with the highest sum of
// scores and steps. A step depends only on the two numbers, so it is enough to
// keep the best sequence that ends in each number, and the time is linear.
func bestSequence(candidates []candidate, step steps) []candidate {
	s := sequences{step: step, endingIn: map[int]*node{}}
	for i, c := range candidates {
		if c.listed {
			continue
		}
		// Both are made before either is kept, so that one cannot follow the other.
		nodes := []*node{s.extend(i, c.number, c.score)}
		if c.otherNumber != 0 {
			nodes = append(nodes, s.extend(i, c.otherNumber, c.score))
		}
		for _, n := range nodes {
			s.keep(n)
		}
	}
	var sequence []candidate
	for n := s.best; n != nil; n = n.before {
		c := candidates[n.candidate]
		c.number = n.number
		sequence = append(sequence, c)
	}
	slices.Reverse(sequence)
	return sequence
}
