package modeling

import (
	"slices"
	"testing"
)

func BenchmarkFit(b *testing.B) {
	c := planted(1, slices.Repeat([]float64{0.01}, 300), 2000, 170)
	for _, m := range Methods() {
		b.Run(m.Name, func(b *testing.B) {
			for b.Loop() {
				if _, err := m.Fit(b.Context(), c, Options{Topics: 20, Threads: 1, Iterations: 50}, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
