package corpus

import (
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// Word 3 never occurs, and document 1 is empty.
func example() *Corpus { return New(4, [][]int32{{2, 0, 2}, {}, {1, 2}}) }

func check[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(1e-12, 0), cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestDocumentsKeepTheirOrderAndTheirPlaces(t *testing.T) {
	c := example()
	check(t, "documents", c.Documents(), 3)
	for d, want := range [][]int32{{2, 0, 2}, {}, {1, 2}} {
		check(t, "tokens", c.Document(d), want)
		check(t, "length", c.Length(d), len(want))
	}
}

func TestNewCopies(t *testing.T) {
	document := []int32{0, 1}
	c := New(2, [][]int32{document})
	document[0] = 1
	check(t, "tokens", c.Tokens, []int32{0, 1})
}

func TestSubsetKeepsTheVocabulary(t *testing.T) {
	check(t, "subset", example().Subset([]int{2, 1, 2}), &Corpus{Words: 4, Tokens: []int32{1, 2, 1, 2}, Starts: []int{0, 2, 2, 4}})
}

func TestCounts(t *testing.T) {
	c := example()
	check(t, "word counts", c.WordCounts(), []int{1, 1, 3, 0})
	check(t, "document counts", c.DocumentCounts(), []int{1, 1, 2, 0})
	check(t, "matrix", c.Counts(), &Sparse{Columns: 4, Starts: []int{0, 2, 2, 4}, Index: []int32{0, 2, 1, 2}, Values: []float64{1, 2, 1, 1}})
}

func TestTFIDF(t *testing.T) {
	c := example()
	rare, common := math.Log(3), math.Log(1.5)
	check(t, "IDF", c.IDF(), []float64{rare, rare, common, 0})
	check(t, "weights", c.TFIDF(c.IDF()).Values, []float64{rare / 3, common * 2 / 3, rare / 2, common / 2})
	check(t, "weights of new text", New(4, [][]int32{{0, 3}}).TFIDF(c.IDF()).Values, []float64{rare / 2, 0})
}

func TestNoDocuments(t *testing.T) {
	c := New(2, nil)
	check(t, "rows", c.TFIDF(c.IDF()).Rows(), 0)
	check(t, "IDF", c.IDF(), []float64{0, 0})
}
