package kernel

import "math"

// Dots sets out[i] to the dot product of the padded vector v and row index[i] of m.
func Dots(out, v []float64, m *Matrix, index []int32) {
	for i, r := range index {
		out[i] = Dot(v, m.PaddedRow(int(r)))
	}
}

// AddRows adds weights[i] times row index[i] of m to the padded vector dst, for every i.
func AddRows(dst []float64, m *Matrix, index []int32, weights []float64) {
	for i, r := range index {
		for k, value := range m.PaddedRow(int(r)) {
			dst[k] += float64(weights[i] * value)
		}
	}
}

// Dot returns Σ a[i]·b[i].
func Dot(a, b []float64) (sum float64) {
	for i, value := range a {
		sum += float64(value * b[i])
	}
	return sum
}

// Add adds a to dst.
func Add(dst, a []float64) {
	for i := range dst {
		dst[i] += a[i]
	}
}

// Multiply sets dst[i] to a[i]·b[i].
func Multiply(dst, a, b []float64) {
	for i := range dst {
		dst[i] = a[i] * b[i]
	}
}

// Rescale sets dst[i] to dst[i]·a[i]·b[i], or to Floor if that is more.
func Rescale(dst, a, b []float64) {
	for i := range dst {
		dst[i] = max(dst[i]*a[i]*b[i], Floor)
	}
}

func divide(dst, a, b []float64) {
	for i := range dst {
		dst[i] = a[i] / b[i]
	}
}

// LogSum returns Σ weights[i]·ln x[i], for positive x.
func LogSum(weights, x []float64) (sum float64) {
	for i, value := range x {
		sum += weights[i] * math.Log(value)
	}
	return sum
}
