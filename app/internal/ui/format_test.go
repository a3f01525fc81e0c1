package ui

import (
	"testing"

	"github.com/wenmai/wenmai/app/internal/ui/kit"
)

func TestAMatrixsCellsShareTheirDecimals(t *testing.T) {
	for _, c := range []struct {
		value, largest float64
		want           string
	}{
		{0.10612, 0.10612, "0.10612"},
		{9.9e-6, 0.10612, "0.00001"},
		{-0.25, 0.9, "−0.25000"},
		{3.14159, 250, "3.14"},
		{7.4, 2e6, "7"},
		{0, 0.1, "0"},
	} {
		if got := kit.AlignedNumber(c.value, c.largest); got != c.want {
			t.Errorf("%v beside %v is %q, want %q", c.value, c.largest, got, c.want)
		}
	}
}
