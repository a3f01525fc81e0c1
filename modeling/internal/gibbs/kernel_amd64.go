//go:build !noasm && !purego

package gibbs

import "golang.org/x/sys/cpu"

//go:generate go run ./generate -out kernel_amd64.s -pkg gibbs

func fastestKernel() func(*denseRun) {
	if cpu.X86.HasAVX2 {
		return drawAVX2
	}
	return drawPlain
}

// drawAVX2 is drawPlain's twin. It needs at least one token, and checks no index.
//
//go:noescape
func drawAVX2(r *denseRun)
