package topics

import (
	"slices"

	"github.com/wenmai/wenmai/modeling"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// Stability is how well a run's topics come back when it is fitted again on parts of the text.
type Stability struct {
	Refits int
	Topics []analysis.Recurrence
	// Perplexity comes from the same refits; it is 0 where it has no meaning.
	Perplexity float64
}

// Mean returns the topics' mean similarity to their matches.
func (s *Stability) Mean() float64 {
	sum := 0.0
	for _, topic := range s.Topics {
		sum += topic.Similarity
	}
	return sum / float64(len(s.Topics))
}

// Tuning is how well several settings did on one text.
type Tuning struct {
	Candidates []Candidate
	// Recommended indexes Candidates.
	Recommended int
	// Baseline is the perplexity of the words' plain frequencies, with no topics at all,
	// on the same folds. It is 0 where it was not measured.
	Baseline float64
	// NoTopics says that no candidate found anything, so that Recommended is only the least bad.
	NoTopics bool
}

// CloseGap is the Gap up to which candidates predict about equally well.
const CloseGap = 0.03

// ByGaps reports whether the recommendation goes by the gaps in perplexity, and not by the scores.
func (t *Tuning) ByGaps() bool {
	return t.Baseline > 0 && t.Lowest() >= 0 && !slices.ContainsFunc(t.Candidates, func(c Candidate) bool { return c.Perplexity <= 0 })
}

// Lowest returns the candidate of the lowest perplexity, or −1 if none has one.
func (t *Tuning) Lowest() int {
	lowest := -1
	for i, c := range t.Candidates {
		if c.Perplexity > 0 && (lowest < 0 || c.Perplexity < t.Candidates[lowest].Perplexity) {
			lowest = i
		}
	}
	return lowest
}

// Gap returns by what fraction a candidate's perplexity is above the lowest. It must have one.
func (t *Tuning) Gap(candidate int) float64 {
	return t.Candidates[candidate].Perplexity/t.Candidates[t.Lowest()].Perplexity - 1
}

// Gain returns by what fraction the lowest perplexity is below the Baseline, or 0 without either.
func (t *Tuning) Gain() float64 {
	if t.Baseline == 0 || t.Lowest() < 0 {
		return 0
	}
	return 1 - t.Candidates[t.Lowest()].Perplexity/t.Baseline
}

// Candidate is one of those settings, with how well it did.
type Candidate struct {
	Settings Settings
	// Method is the method's name, and Merit has the topics, perplexity, coherence and stability.
	Method string
	analysis.Merit
	// Score weighs the measures together, from 0 to 1.
	Score float64
	// Support is its topics' mean support, or nil where it is a single fit.
	Support *float64
	// Refits says how well each topic came back.
	Refits     *Stability
	FitSeconds float64
	// Model is the fit to the whole text. It need not be stored, as it can be fitted again.
	Model *modeling.Model `json:"-"`
}

// Sound reports whether the candidate has no spare topics, and topics that are not weak on average.
func (c Candidate) Sound() bool {
	return c.Spare == 0 && (c.Support == nil || *c.Support >= WeakSupport)
}
