// Package series holds the constants of the logarithm, exponential and digamma
// kernels, so that the assembly and its Go twin are built from the same numbers.
package series

import "math"

// The layout of a float64.
const (
	FractionBits = 52
	FractionMask = 1<<FractionBits - 1
	OneBits      = 0x3ff0000000000000
	// RootHalfBits are those of √½, where the logarithm's reduced range begins.
	RootHalfBits = 0x3fe6a09e667f3bcd
	// IntegerBits are those of 2⁵², whose fraction counts in ones.
	IntegerBits = 0x4330000000000000
	// IntegerBias turns 2⁵² plus an exponent field into the exponent.
	IntegerBias = 1<<FractionBits + 1023
	// Rounder, when added, leaves the nearest integer in the lowest bits.
	Rounder = 3 << (FractionBits - 1)
)

// Ln2High has so few bits that its multiples are exact, and Ln2Low is the rest of ln 2.
const (
	Ln2High = 0x1.62e42feep-1
	Ln2Low  = math.Ln2 - Ln2High
)

// LeastExponent is where Exp stops falling, near the logarithm of the kernels' floor.
const LeastExponent = -69

// DigammaShift is how far the recurrence raises an argument before the asymptotic series applies.
const DigammaShift = 6

// Polynomials, highest power first.
var (
	// Log is ln((1+s)/(1−s))/s, in s².
	Log = [...]float64{2. / 19, 2. / 17, 2. / 15, 2. / 13, 2. / 11, 2. / 9, 2. / 7, 2. / 5, 2. / 3, 2}
	// Exp is Taylor's series.
	Exp = [...]float64{
		1. / 479001600, 1. / 39916800, 1. / 3628800, 1. / 362880, 1. / 40320,
		1. / 5040, 1. / 720, 1. / 120, 1. / 24, 1. / 6, 1. / 2, 1, 1,
	}
	// Digamma is (ln y − 1/2y − Ψ(y))·y², in 1/y²: the Bernoulli numbers B(2n)/2n.
	Digamma = [...]float64{1. / 12, -691. / 32760, 1. / 132, -1. / 240, 1. / 252, -1. / 120, 1. / 12}
)
