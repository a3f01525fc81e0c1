//go:build !amd64 || noasm || purego

package gibbs

func fastestKernels() kernels { return plainKernels }
