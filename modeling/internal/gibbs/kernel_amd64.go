//go:build !noasm && !purego

package gibbs

import "golang.org/x/sys/cpu"

//go:generate go run ./generate -out kernel_amd64.s -pkg gibbs

func fastestKernels() kernels {
	if cpu.X86.HasAVX2 {
		return kernels{drawAVX2, factorsAVX2, weighListAVX2, prefetchList}
	}
	return plainKernels
}

// These check no index, and need slices that are not empty.

//go:noescape
func drawAVX2(r *denseRun)

//go:noescape
func factorsAVX2(factors []float32, doc []int32, alpha, reciprocals []float32) float32

// weighListAVX2 reads on to the end of the last vector, and ignores what it finds there.
//
//go:noescape
func weighListAVX2(counts []int32, topics []uint16, factors []float32) float32

//go:noescape
func prefetchList(counts *int32, topics *uint16)
