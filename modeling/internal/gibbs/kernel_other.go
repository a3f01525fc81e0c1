//go:build !amd64 || noasm || purego

package gibbs

func fastestKernel() func(*denseRun) { return drawPlain }
