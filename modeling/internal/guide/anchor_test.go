package guide

import (
	"slices"
	"testing"

	"github.com/wenmai/wenmai/modeling/corpus"
)

func TestAnchorTakesAWordsCompanyButNotWhatIsEverywhere(t *testing.T) {
	// Word 1 is always beside the guide, word 2 is in every document, and word 3 meets the guide twice.
	documents := slices.Concat(
		slices.Repeat([][]int32{{0, 1, 2}}, 8), slices.Repeat([][]int32{{0, 3, 2}}, 2), slices.Repeat([][]int32{{4, 5, 2}}, 90))
	want := []Weight{{Word: 0, Count: 10 * firmness}, {Word: 1, Count: 8 * firmness}}
	if got := Anchor(corpus.New(6, documents), [][]int32{{0}}); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
