package pipeline

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/modeling"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// Run is a model with the text that it was fitted on. It is never changed, so any
// goroutine may read it: the With methods return a copy that shares the large parts.
// Topics are numbered from 0 here, and from 1 for the user.
type Run struct {
	Prepared *Prepared
	// Settings are as they were given; Model.Options has the defaults filled in.
	Settings ModelSettings
	Model    *modeling.Model
	Notes
	*derived
}

// Notes are the rest of what must be stored to rebuild a run. They are plain
// data that survive JSON.
type Notes struct {
	// FitSeconds covers the fit alone, and Time is when it ended.
	FitSeconds float64
	Time       time.Time
	Pinned     bool
	// Names are the user's own for the topics: none, or one each, empty where there is none.
	Names []string
	// Perplexity is cross-validated, or 0 until it is measured.
	Perplexity float64
	// These are nil until they are asked for.
	Stability  *Stability
	Choice     *Choice
	Comparison *Comparison
}

// derived is what follows from the text and the model, and is shared by a run's copies.
type derived struct {
	levels     [3]level
	ranker     *analysis.Ranker
	topWords   [][]TopWord
	autoNames  []string
	measures   analysis.Measures
	wordCounts []int
	lazy
}

// NewRun builds a run from its parts, as stored or as just fitted.
func NewRun(ctx context.Context, p *Prepared, s ModelSettings, m *modeling.Model, notes Notes) (*Run, error) {
	r := &Run{Prepared: p, Settings: s, Model: m, Notes: notes, derived: &derived{}}
	if !r.partsAgree() {
		return nil, locale.E("This result does not belong to its text, so it cannot be shown. Run the analysis again.")
	}
	if err := r.addUp(ctx); err != nil {
		return nil, err
	}
	r.ranker = analysis.NewRanker(m)
	for k := range m.Topics() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		r.topWords = append(r.topWords, r.RankWords(k, keptTopWords, analysis.DefaultLambda))
	}
	r.autoNames = r.nameTopics()
	r.wordCounts = p.Corpus.WordCounts()
	var err error
	if r.measures, err = analysis.Measure(ctx, m, p.PassageCorpus); err != nil {
		return nil, err
	}
	r.lazy = newLazy(r)
	return r, nil
}

// partsAgree guards against stored parts that would index out of range later.
func (r *Run) partsAgree() bool {
	p, m := r.Prepared, r.Model
	if m == nil || m.TopicWord == nil || m.DocTopic == nil || len(p.Passages) == 0 {
		return false
	}
	k := m.Topics()
	words, wordTopics := m.TopicWord.Dims()
	documents, documentTopics := m.DocTopic.Dims()
	_, known := modeling.MethodNamed(m.Method)
	noneOr := func(length, want int) bool { return length == 0 || length == want }
	return known && words == len(p.Vocabulary) && documents == p.Corpus.Documents() &&
		wordTopics == k && documentTopics == k &&
		noneOr(len(m.TokenTopics), len(p.Corpus.Tokens)) && (len(m.TokenTopics) == 0 || int(slices.Max(m.TokenTopics)) < k) &&
		noneOr(len(r.Names), k) && noneOr(len(m.IDF), words) && (m.Signed || len(m.DocumentMass) == documents) &&
		(r.Stability == nil || len(r.Stability.Topics) == k) &&
		(r.Choice == nil || 0 <= r.Choice.Recommended && r.Choice.Recommended < len(r.Choice.Candidates)) &&
		(r.Comparison == nil || len(r.Comparison.Test.Topics) == k)
}

// Topics returns K.
func (r *Run) Topics() int { return r.Model.Topics() }

// Method returns the method that was fitted.
func (r *Run) Method() modeling.Method {
	method, _ := modeling.MethodNamed(r.Model.Method)
	return method
}

// Measures returns the coherence, exclusivity and diversity of the run and its topics.
func (r *Run) Measures() analysis.Measures { return r.measures }

// Name returns the user's name for topic k, or else the automatic one.
func (r *Run) Name(k int) string {
	if len(r.Names) > 0 && r.Names[k] != "" {
		return r.Names[k]
	}
	return r.autoNames[k]
}

// AutomaticName returns the name made of topic k's most distinctive words.
func (r *Run) AutomaticName(k int) string { return r.autoNames[k] }

// WithName renames topic k. An empty name brings back the automatic one.
func (r *Run) WithName(k int, name string) *Run {
	return r.with(func(n *Notes) {
		n.Names = make([]string, r.Topics())
		copy(n.Names, r.Names)
		if n.Names[k] = strings.Join(strings.Fields(name), " "); n.Names[k] == r.autoNames[k] {
			n.Names[k] = ""
		}
	})
}

// WithPinned pins the run, or lets it go.
func (r *Run) WithPinned(pinned bool) *Run { return r.with(func(n *Notes) { n.Pinned = pinned }) }

// WithPerplexity attaches the result of MeasurePerplexity.
func (r *Run) WithPerplexity(perplexity float64) *Run {
	return r.with(func(n *Notes) { n.Perplexity = perplexity })
}

// WithStability attaches the result of CheckStability, and the perplexity that comes with it.
func (r *Run) WithStability(s *Stability) *Run {
	return r.with(func(n *Notes) {
		if n.Stability = s; s != nil && n.Perplexity == 0 {
			n.Perplexity = s.Perplexity
		}
	})
}

// WithChoice attaches the result of Choose.
func (r *Run) WithChoice(c *Choice) *Run { return r.with(func(n *Notes) { n.Choice = c }) }

// WithComparison attaches the result of Compare.
func (r *Run) WithComparison(c *Comparison) *Run { return r.with(func(n *Notes) { n.Comparison = c }) }

func (r *Run) with(change func(*Notes)) *Run {
	changed := *r
	change(&changed.Notes)
	return &changed
}

// SameFit reports whether two runs differ in their notes at most.
func (r *Run) SameFit(other *Run) bool { return r != nil && other != nil && r.Model == other.Model }
