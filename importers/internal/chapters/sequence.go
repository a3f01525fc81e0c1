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

// bestSequence returns the subsequence of candidates with the highest sum of
// scores and steps. A step depends only on the two numbers, so it is enough to
// keep the best sequence that ends in each number, and the time is linear.
func bestSequence(candidates []candidate, step steps) []candidate {
	type node struct {
		candidate, number int
		score             float64
		before            *node
	}
	var best *node
	endingIn := map[int]*node{}
	for i, c := range candidates {
		var nodes []*node
		for k, number := range []int{c.number, c.otherNumber} {
			if c.listed || k > 0 && number == 0 {
				break
			}
			if number == lastNumber && best != nil {
				number = best.number + 1
			}
			n := &node{candidate: i, number: max(number, 0)}
			if number > 1 {
				n.score = step.start
			}
			follow := func(before *node, gain float64) {
				if before != nil && before.score+gain > n.score {
					n.score, n.before = before.score+gain, before
				}
			}
			follow(endingIn[number-1], step.next)
			for gap := 1; gap <= widestSkip; gap++ {
				follow(endingIn[number-1-gap], step.skip)
			}
			if follow(best, step.jump); number == 1 {
				follow(best, step.restart)
			}
			n.score += c.score
			nodes = append(nodes, n)
		}
		for _, n := range nodes {
			if old := endingIn[n.number]; old == nil || n.score > old.score {
				endingIn[n.number] = n
			}
			if best == nil || n.score > best.score {
				best = n
			}
		}
	}
	var sequence []candidate
	for n := best; n != nil; n = n.before {
		c := candidates[n.candidate]
		c.number = n.number
		sequence = append(sequence, c)
	}
	slices.Reverse(sequence)
	return sequence
}
