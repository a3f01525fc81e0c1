//go:build !noasm && !purego

package kernel

import "golang.org/x/sys/cpu"

var vectorised = cpu.X86.HasAVX2
