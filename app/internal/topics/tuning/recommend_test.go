package tuning

import (
	"math"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/app/internal/analyses/choosing"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/app/internal/testkit/fixture"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/modeling/analysis"
)

func TestSmallGapsDoNotDecide(t *testing.T) {
	candidate := func(k int, perplexity, support float64, spare int) topics.Candidate {
		return topics.Candidate{Merit: analysis.Merit{Topics: k, Perplexity: perplexity, Spare: spare}, Support: &support}
	}
	for name, c := range map[string]struct {
		candidates []topics.Candidate
		want       int
	}{
		"a level curve leaves it to the length": {[]topics.Candidate{candidate(3, 1000, 1, 0), candidate(10, 1020, 0.6, 0), candidate(20, 1010, 0.6, 0)}, 10},
		"a real gap decides":                    {[]topics.Candidate{candidate(10, 1100, 1, 0), candidate(20, 1000, 0.6, 0)}, 20},
		"weak topics are passed over":           {[]topics.Candidate{candidate(5, 1010, 0.9, 0), candidate(10, 1000, 0.4, 0)}, 5},
		"of weak ones, the least weak wins":     {[]topics.Candidate{candidate(2, 1010, 0, 0), candidate(5, 1010, 0.4, 0), candidate(10, 1000, 0.3, 0)}, 5},
		"spare topics are not counted":          {[]topics.Candidate{candidate(5, 1100, 1, 0), candidate(10, 1000, 0.9, 4)}, 5},
	} {
		weighed := &topics.Tuning{Candidates: c.candidates}
		if got := c.candidates[amongClose(weighed, 9)].Topics; got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}

func TestShuffledTextHasNoTopicsToFind(t *testing.T) {
	p := fixture.Segmented(t, prepare.ByPassage, fixture.PlantedBook("Planted", 1, 6, 3, nil))
	shuffled := *p
	shuffled.Corpus = analysis.Shuffle(p.Corpus, 7)
	shuffled.PassageCorpus = shuffled.Corpus
	for _, s := range []topics.Settings{{Chains: 3}, {Iterations: 100}, {Method: "nmf"}} {
		for prepared, want := range map[*prepare.Prepared]string{p: "Recommended: 3 topics.", &shuffled: "There are no topics to find"} {
			weighed := testkit.Succeed(Choose(t.Context(), prepared, TopicsPlan(prepared, s, nil, []int{2, 3}), nil))(t)
			if got := choosing.Of(weighed, locale.English).Recommendation(); !strings.HasPrefix(got, want) {
				t.Errorf("%+v: got %q, want %q", s, got, want)
			}
		}
	}
}

func TestTheBaselineIsScoredAsAModelOfOneTopicIs(t *testing.T) {
	p := fixture.Segmented(t, prepare.ByPassage, fixture.PlantedBook("Planted", 1, 2, 6, nil))
	train, test := leaveOut(p, p.PassageCorpus, 1, 0, 2)
	counts, frequencies := train.WordCounts(), mat.NewDense(train.Words, 1, nil)
	for w, count := range counts {
		frequencies.Set(w, 0, float64(count))
	}
	got, want := scoreFrequencies(counts, 0, predictedWords(train, test)), testkit.Succeed(analysis.ScoreHeldOut(t.Context(), frequencies, train, test))(t)
	if got.Tokens != want.Tokens || math.Abs(got.LogLikelihood-want.LogLikelihood) > 1e-6 {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
