package gibbs

import (
	"math"

	"gonum.org/v1/gonum/stat"
)

// All in sweeps.
const (
	measureEvery = 10  // between measurements of the log-likelihood, and updates of the priors
	learnFrom    = 50  // before this the counts say more about the start than about the text
	window       = 100 // in each of the two windows that the stopping rule compares
	mostSampling = 200 // after the burn-in
	sampleEvery  = 10  // between the samples that are averaged
)

// schedule divides a run into a burn-in, during which the priors are learned,
// and a last stretch from which spaced samples are averaged.
//
// Single samples never settle, and a running average settles whether or not
// the chain has. So the burn-in ends when the log-likelihood's means over the
// last two disjoint windows agree, or else just in time for the sweep limit.
type schedule struct {
	tolerance    float64
	burnIn, last int
	// learnFrom is the first sweep after which the priors move, and sampleEvery the sweeps between samples.
	learnFrom, sampleEvery int
	settled                bool
	history                []float64
}

func newSchedule(sweeps int, tolerance float64) *schedule {
	burnIn := sweeps - min(sweeps/3, mostSampling)
	return &schedule{tolerance: tolerance, burnIn: burnIn, last: sweeps, learnFrom: min(learnFrom, burnIn/2), sampleEvery: sampleEvery}
}

func (s *schedule) measures(sweep int) bool {
	return sweep == 1 || sweep%measureEvery == 0 || sweep == s.last
}

func (s *schedule) learns(sweep int) bool {
	return sweep >= s.learnFrom && sweep <= s.burnIn
}

func (s *schedule) samples(sweep int) bool {
	return sweep == s.last || sweep > s.burnIn && (s.last-sweep)%s.sampleEvery == 0
}

// observe takes a measurement, and may end the burn-in.
func (s *schedule) observe(sweep int, logLikelihood float64) {
	if sweep < learnFrom || sweep > s.burnIn {
		return
	}
	s.history = append(s.history, logLikelihood)
	const points = window / measureEvery
	if len(s.history) < 2*points {
		return
	}
	both := s.history[len(s.history)-2*points:]
	earlier, later := stat.Mean(both[:points], nil), stat.Mean(both[points:], nil)
	if s.tolerance > 0 && math.Abs(later-earlier) <= s.tolerance*math.Abs(earlier) {
		s.settled, s.burnIn, s.last = true, sweep, sweep+s.last-s.burnIn
	}
}
