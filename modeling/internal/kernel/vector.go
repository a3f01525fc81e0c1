package kernel

// Reciprocals returns 1/x[i] for each i, and 0 where x[i] is 0.
func Reciprocals(x []float64) []float64 {
	reciprocals := make([]float64, len(x))
	for i, value := range x {
		if value != 0 {
			reciprocals[i] = 1 / value
		}
	}
	return reciprocals
}

// Sum returns Σ x[i]. Unlike gonum's, its last bit does not depend on where x lies in memory.
func Sum(x []float64) (sum float64) {
	for _, value := range x {
		sum += value
	}
	return sum
}

// Normalise scales x to sum to one, keeps it above Floor, and returns the sum
// that it had. A vector of zeros becomes uniform.
func Normalise(x []float64) float64 {
	sum := Sum(x)
	if sum <= 0 {
		for i := range x {
			x[i] = 1 / float64(len(x))
		}
		return 0
	}
	scale := 1 / sum
	for i, value := range x {
		x[i] = larger(value*scale, Floor)
	}
	return sum
}

// larger is max as the processor has it, without Go's care for NaN and −0.
func larger(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}
