package modeling

import (
	"cmp"
	"slices"

	"github.com/wenmai/wenmai/modeling/corpus"
)

// MaxTopics is the most topics that any method fits.
const MaxTopics = 1000

// Beyond these, a setting is surely a slip, and a prior overflows or vanishes in the sums.
const (
	maxIterations      = 1_000_000
	maxThreads         = 4096
	minPrior, maxPrior = 1e-6, 1e6
)

// Check returns the error for the first option that makes no sense, whatever the corpus.
func (m Method) Check(o Options) error {
	if m.engine == nil {
		return &UnknownMethodError{m.Name}
	}
	o = m.withDefaults(o)
	if err := cmp.Or(
		within(SettingTopics, 1, MaxTopics, float64(o.Topics)),
		within(SettingThreads, 0, maxThreads, float64(o.Threads)),
		within(SettingIterations, 1, maxIterations, float64(o.Iterations)),
		within(SettingTolerance, 0, 1, *o.Tolerance),
		within(SettingChains, 0, float64(mostChains(o.Topics)), float64(o.Chains)),
	); err != nil {
		return err
	}
	switch {
	case !slices.Contains(m.Weightings, o.Weighting):
		return &WeightingError{m.Name, o.Weighting, m.Weightings}
	case o.Multiplicative && !m.Multiplicative:
		return &UnsupportedError{m.Name, SettingMultiplicative}
	case o.Chains > 1 && !m.Seeded:
		return &UnsupportedError{m.Name, SettingChains}
	case o.Alpha != nil && !m.Priors:
		return &UnsupportedError{m.Name, SettingAlpha}
	case o.Beta != nil && !m.Priors:
		return &UnsupportedError{m.Name, SettingBeta}
	case o.Guides != nil && !m.Priors:
		return &UnsupportedError{m.Name, SettingGuides}
	case len(o.Guides) > o.Topics:
		return &TooManyGuidesError{len(o.Guides), o.Topics}
	case len(o.Alpha) > 1 && len(o.Alpha) != o.Topics:
		return &PriorLengthError{SettingAlpha, len(o.Alpha), o.Topics}
	}
	return cmp.Or(within(SettingAlpha, minPrior, maxPrior, o.Alpha...), within(SettingBeta, minPrior, maxPrior, o.Beta...))
}

// CheckCorpus is Check, and also asks whether the corpus can carry the options.
// Fit calls it, and can then fail only with a RankError or a cancellation.
func (m Method) CheckCorpus(c *corpus.Corpus, o Options) error {
	if err := m.Check(o); err != nil {
		return err
	}
	if c == nil || len(c.Tokens) == 0 {
		return ErrEmptyCorpus
	}
	if err := cmp.Or(inVocabulary(c.Words, c.Tokens), inVocabulary(c.Words, slices.Concat(o.Guides...))); err != nil {
		return err
	}
	if len(o.Beta) > 1 && len(o.Beta) != c.Words {
		return &PriorLengthError{SettingBeta, len(o.Beta), c.Words}
	}
	words, everywhere := 0, 0
	for _, documents := range c.DocumentCounts() {
		if documents > 0 {
			words++
		}
		if documents == c.Documents() {
			everywhere++
		}
	}
	if everywhere == words && m.withDefaults(o).Weighting == TFIDF {
		return &ZeroWeightsError{c.Documents()}
	}
	if o.Topics > words {
		return &TooManyTopicsError{o.Topics, words}
	}
	return nil
}

func within(setting Setting, low, high float64, values ...float64) error {
	for _, value := range values {
		if ok := value >= low && value <= high; !ok { // NaN fails too.
			return &RangeError{setting, value, low, high}
		}
	}
	return nil
}

// inVocabulary also protects the vector kernels, which do not check their indices.
func inVocabulary(words int, ids []int32) error {
	for _, w := range ids {
		if w < 0 || int(w) >= words {
			return &VocabularyError{int(w), words}
		}
	}
	return nil
}
