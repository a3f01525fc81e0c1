//go:build !amd64 || noasm || purego

package kernel

const vectorised = false

// The twins stand in for the assembly, so that the branches not taken still compile.
var (
	dotsAVX2    = func(out, v, data []float64, stride int, index []int32, _ int) { dotsPlain(out, v, data, stride, index) }
	addRowsAVX2 = func(dst, weights, data []float64, stride int, index []int32, _ int) {
		addRowsPlain(dst, weights, data, stride, index)
	}
	addAVX2         = addPlain
	multiplyAVX2    = multiplyPlain
	divideAVX2      = dividePlain
	rescaleAVX2     = rescalePlain
	positiveAVX2    = positivePlain
	addAndScaleAVX2 = addAndScalePlain
	logAVX2         = logPlain
	expAVX2         = expPlain
	digammaAVX2     = digammaPlain
)
