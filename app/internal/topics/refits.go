package topics

import (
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
}

// Candidate is one of those settings, with how well it did.
type Candidate struct {
	Settings Settings
	// Method is the method's name, and Merit has the topics, perplexity, coherence and stability.
	Method string
	analysis.Merit
	// Score weighs the measures together, from 0 to 1.
	Score float64
	// Refits says how well each topic came back.
	Refits     *Stability
	FitSeconds float64
	// Model is the fit to the whole text. It need not be stored, as it can be fitted again.
	Model *modeling.Model `json:"-"`
}
