package corpus

import (
	"slices"
	"testing"
)

func TestThinKeepsTwiceTheRateOfTheOtherBooks(t *testing.T) {
	// The first book uses word 0 eight times as much as the second, and alone has words 2 and 3.
	c := New(5, [][]int32{{0, 0, 0, 0, 1, 2}, {0, 0, 0, 0, 1, 3}, {0, 1, 1, 1, 4, 4, 4, 4, 4, 4, 4, 4}})
	thinned := c.Thin([]int{0, 0, 1}, []int32{3})
	for d, want := range [][]int32{{0, 1}, {0, 1, 3}, {0, 1, 1, 1}} {
		if got := thinned.Document(d); !slices.Equal(got, want) {
			t.Errorf("document %d is %v, want %v", d, got, want)
		}
	}
	if alone := c.Thin([]int{0, 0, 0}, nil); !slices.Equal(alone.Tokens, c.Tokens) {
		t.Errorf("one book is thinned to %v", alone.Tokens)
	}
}
