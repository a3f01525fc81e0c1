package analysis

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/modeling"
	"github.com/wenmai/wenmai/modeling/corpus"
)

func near(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

func allNear(a, b []float64) bool { return slices.EqualFunc(a, b, near) }

func indices(scored []Scored) []int {
	var found []int
	for _, s := range scored {
		found = append(found, s.Index)
	}
	return found
}

// twoTopics share word 0; words 1 and 2 are the first's, and 3 the second's.
func twoTopics() *modeling.Model {
	return &modeling.Model{Shares: []float64{0.5, 0.5}, TopicWord: mat.NewDense(4, 2, []float64{
		0.45, 0.6,
		0.4, 0,
		0.15, 0,
		0, 0.4,
	})}
}

func TestBestAgreesWithSorting(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		scores := make([]float64, random.IntN(60))
		for i := range scores {
			scores[i] = float64(random.IntN(8))
		}
		want := span(0, len(scores))
		slices.SortStableFunc(want, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
		n := random.IntN(20)
		if got := indices(Best(len(scores), n, func(i int) float64 { return scores[i] })); !slices.Equal(got, want[:min(n, len(want))]) {
			t.Fatalf("best %d of %v: %v", n, scores, got)
		}
	}
}

func TestRelevance(t *testing.T) {
	signed := &modeling.Model{Signed: true, Shares: []float64{1}, TopicWord: mat.NewDense(4, 1, []float64{0.1, -0.6, 0.7, 0})}
	for _, c := range []struct {
		model  *modeling.Model
		lambda float64
		want   []int32
	}{
		{twoTopics(), 1, []int32{0, 1, 2, 3}},
		{twoTopics(), DefaultLambda, []int32{1, 0, 2, 3}},
		{twoTopics(), 0.1, []int32{1, 2, 0, 3}},
		{signed, DefaultLambda, []int32{2, 1, 0, 3}},
	} {
		words := NewRanker(c.model).Top(0, 10, c.lambda)
		for i, word := range words {
			if word.ID != c.want[i] || word.Weight != c.model.TopicWord.At(int(word.ID), 0) || i > 0 && word.Size > words[i-1].Size {
				t.Errorf("λ = %v: got %v, want the order %v with falling sizes", c.lambda, words, c.want)
			}
		}
		if words[0].Size != 1 || words[3].Size != 0 {
			t.Errorf("sizes should run from 1 to 0: %v", words)
		}
	}
}

func TestAWordsTopics(t *testing.T) {
	m := twoTopics()
	if got := WordTopics(m, 0); !allNear(got, []float64{3.0 / 7, 4.0 / 7}) {
		t.Errorf("P(k|w) = %v", got)
	}
	if LikeliestTopic(m, 0, []float64{0.5, 0.5}) != 1 || LikeliestTopic(m, 0, []float64{0.8, 0.2}) != 0 {
		t.Error("a shared word should follow its passage")
	}
	if got := indices(NearestWords(m, []int{100, 40, 15, 40}, 1, 5)); !slices.Equal(got, []int{2, 0}) {
		t.Errorf("nearest words: %v", got)
	}
}

func TestMeasuresByHand(t *testing.T) {
	got, _ := Measure(t.Context(), twoTopics(), corpus.New(4, [][]int32{{0, 1, 1}, {0, 1}, {2}, {0, 3}}))
	want := []Quality{
		{(math.Log(4.0/3)/math.Log(2) - 2) / 3, (3.0/7 + 2) / 3, 2.0 / 3},
		{math.Log(4.0/3) / math.Log(4), (4.0/7 + 1) / 2, 0.5},
	}
	for k, q := range got.Topics {
		if !near(q.Coherence, want[k].Coherence) || !near(q.Exclusivity, want[k].Exclusivity) || !near(q.Diversity, want[k].Diversity) {
			t.Errorf("topic %d: got %+v, want %+v", k, q, want[k])
		}
	}
	if !near(got.Overall.Diversity, 0.8) || !near(got.Overall.Coherence, (want[0].Coherence+want[1].Coherence)/2) {
		t.Errorf("overall: %+v", got.Overall)
	}
}

func TestHeldOutByHand(t *testing.T) {
	phi := mat.NewDense(3, 2, []float64{1, 0, 0, 1, 0, 0})
	// Word 2 is unknown and drops out, so word 0 is seen twice, and 0 and 1 are predicted.
	score, err := ScoreHeldOut(t.Context(), phi, corpus.New(3, [][]int32{{0, 1}}), corpus.New(3, [][]int32{{0, 2, 0, 0, 1}, {}}))
	if want := 1 / math.Sqrt(2.1/2.2*0.1/2.2); err != nil || score.Tokens != 2 || !near(score.Add(score).Perplexity(), want) {
		t.Errorf("got %+v, %v; want perplexity %v", score, err, want)
	}
}

func TestRecurrences(t *testing.T) {
	topics := Profiles(twoTopics())
	if got := indices(Match(topics, topics[1:])); !slices.Equal(got, []int{-1, 0}) {
		t.Errorf("two topics against one: %v", got)
	}
	stranger := Profile{[]int32{9}, []float64{1}}
	refits := [][]Profile{{topics[1], topics[0]}, {topics[0], stranger}}
	got := Recurrences(topics, refits, nil)
	if got[0].Found != 2 || got[1].Found != 1 || !near(got[1].Similarity, 0.5) {
		t.Errorf("got %+v", got)
	}
	if got := Recurrences(topics, refits, topics[:1]); got[0].Found != 0 {
		t.Errorf("a topic that shuffled text also gives was found again: %+v", got[0])
	}
}

func TestRecommendPrefersFewerTopicsToNoise(t *testing.T) {
	if best, scores := Recommend([]Merit{{5, 0, 900, 0.1, 0.8}, {10, 0, 500, 0.3, 0.95}, {20, 0, 499, 0.301, 0.95}}); best != 1 {
		t.Errorf("chose %d with %v", best, scores)
	}
	if best, scores := Recommend([]Merit{{15, 0, 117, 0.54, 0.75}, {20, 2, 95, 0.56, 0.82}, {30, 8, 88, 0.56, 0.92}}); best != 1 {
		t.Errorf("22 topics were used, but it chose %d with %v", best, scores)
	}
}

func TestRecommendHeedsPerplexityAmongMixedMethods(t *testing.T) {
	// The last two are of a method without perplexity, whose topics are as good when there are too few.
	merits := []Merit{{3, 0, 136, 0.14, 0.71}, {5, 0, 96, 0.61, 0.94}, {3, 0, 0, 0.59, 0.98}, {5, 0, 0, 0.59, 0.98}}
	if best, scores := Recommend(merits); merits[best].Topics != 5 || merits[2].Perplexity != 0 {
		t.Errorf("chose %d of %v with %v", best, merits, scores)
	}
}
