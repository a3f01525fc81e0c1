//go:build !amd64 || noasm || purego

package kernel

const vectorised = false

// The twins stand in for the assembly, so that the branches not taken still compile.
var (
	dotsAVX2        = dotsPlain
	addRowsAVX2     = addRowsPlain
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
