package modeling

import (
	"math"
	"reflect"
	"testing"

	"github.com/wenmai/wenmai/modeling/corpus"
)

func TestSenselessSettingsAreRefused(t *testing.T) {
	text := corpus.New(5, [][]int32{{0, 1}, {2, 3}, {0, 1}})
	for _, c := range []struct {
		method  Method
		corpus  *corpus.Corpus
		options Options
		want    error
	}{
		{Method{Name: "hdp"}, text, Options{Topics: 2}, &UnknownMethodError{"hdp"}},
		{pLSA, text, Options{}, &RangeError{SettingTopics, 0, 1, MaxTopics}},
		{pLSA, text, Options{Topics: MaxTopics + 1}, &RangeError{SettingTopics, MaxTopics + 1, 1, MaxTopics}},
		{pLSA, text, Options{Topics: 2, Iterations: -1}, &RangeError{SettingIterations, -1, 1, maxIterations}},
		{pLSA, text, Options{Topics: 2, Tolerance: new(-1.0)}, &RangeError{SettingTolerance, -1, 0, 1}},
		{pLSA, text, Options{Topics: 2, Beta: []float64{1}}, &UnsupportedError{"plsa", SettingBeta}},
		{pLSA, text, Options{Topics: 5}, &TooManyTopicsError{5, 4}},
		{pLSA, corpus.New(3, [][]int32{{}, {}}), Options{Topics: 1}, ErrEmptyCorpus},
		{pLSA, corpus.New(3, [][]int32{{3}}), Options{Topics: 1}, &VocabularyError{3, 3}},
		{ldaVariational, text, Options{Topics: 2, Alpha: []float64{1, 0}}, &RangeError{SettingAlpha, 0, minPrior, maxPrior}},
		{ldaVariational, text, Options{Topics: 2, Beta: []float64{1, 1}}, &PriorLengthError{SettingBeta, 2, 5}},
		{ldaVariational, text, Options{Topics: 2, Weighting: TFIDF}, &WeightingError{"lda-vem", TFIDF, []Weighting{Counts}}},
		{latentSemantics, text, Options{Topics: 3}, &RankError{3, 2, 3}},
		{latentSemantics, text, Options{Topics: 4}, &RankError{4, 2, 3}},
		{latentSemantics, text.Subset([]int{0, 2}), Options{Topics: 1}, &ZeroWeightsError{2}},
	} {
		if _, err := c.method.Fit(t.Context(), c.corpus, c.options, nil); !reflect.DeepEqual(err, c.want) {
			t.Errorf("%s with %+v: got %v, want %v", c.method.Name, c.options, err, c.want)
		}
	}
	if ldaVariational.Check(Options{Topics: 2, Alpha: []float64{math.NaN()}}) == nil {
		t.Error("an α of NaN is accepted")
	}
}

func TestPresetsAreAccepted(t *testing.T) {
	for _, p := range Presets(25) {
		if err := ldaVariational.Check(Options{Topics: 25, Alpha: p.Alpha, Beta: p.Beta}); err != nil {
			t.Errorf("%s: %v", p.Name, err)
		}
		if p.Name == "classic" && p.Alpha[0] != 2 {
			t.Errorf("50/K is %g", p.Alpha[0])
		}
	}
}
