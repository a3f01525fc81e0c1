// Package topics fits a prepared text, and ranks, names and judges the topics that it finds.
package topics

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/modeling"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// Run is a model with the text that it was fitted on. It is never changed, so any
// goroutine may read it: the With methods return a copy that shares the large parts.
// Topics are numbered from 0 here, and from 1 for the user.
type Run struct {
	Prepared *prepare.Prepared
	// Settings are as they were given; Model.Options has the defaults filled in.
	Settings Settings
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
	// Version is that of the program that made the fit.
	Version string
	Pinned  bool
	Labels
	Heritage Heritage
	// Perplexity is cross-validated, or 0 until it is measured.
	Perplexity float64
	// These are nil until they are asked for.
	Stability *Stability
	Tuning    *Tuning
}

// derived is what follows from the text and the model, and is shared by a run's copies.
type derived struct {
	levels     [text.BookLevel + 1]level
	ranker     *analysis.Ranker
	topWords   [][]TopWord
	autoNames  []string
	measures   analysis.Measures
	wordCounts []int
	lazy
}

// NewRun builds a run from its parts, as stored or as just fitted.
func NewRun(ctx context.Context, p *prepare.Prepared, s Settings, m *modeling.Model, notes Notes) (*Run, error) {
	r := &Run{Prepared: p, Settings: s, Model: m, Notes: notes, derived: &derived{}}
	if !r.modelFitsText() || !r.notesFitModel() {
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
	r.measures, err = analysis.Measure(ctx, m, p.PassageCorpus)
	if err != nil {
		return nil, err
	}
	r.lazy = newLazy(r)
	return r, nil
}

// modelFitsText guards against stored parts that would index out of range later.
func (r *Run) modelFitsText() bool {
	p, m := r.Prepared, r.Model
	if m == nil || m.TopicWord == nil || m.DocTopic == nil || len(p.Passages) == 0 {
		return false
	}
	k := m.Topics()
	words, wordTopics := m.TopicWord.Dims()
	documents, documentTopics := m.DocTopic.Dims()
	_, known := modeling.MethodNamed(m.Method)
	matrices := words == len(p.Vocabulary) && documents == p.Corpus.Documents() && wordTopics == k && documentTopics == k
	tokens := len(m.TokenTopics) == 0 || len(m.TokenTopics) == len(p.Corpus.Tokens) && int(slices.Max(m.TokenTopics)) < k
	scales := (len(m.IDF) == 0 || len(m.IDF) == words) && (m.Signed || len(m.DocumentMass) == documents)
	support := len(m.Support) == 0 || len(m.Support) == k
	return known && matrices && tokens && scales && support
}

func (r *Run) notesFitModel() bool {
	labels := r.labelsFit(r.Topics()) && r.Heritage.fit(r.Topics())
	stability := r.Stability == nil || len(r.Stability.Topics) == r.Topics()
	tuning := r.Tuning == nil || 0 <= r.Tuning.Recommended && r.Tuning.Recommended < len(r.Tuning.Candidates)
	return labels && stability && tuning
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
func (r *Run) Name(k int) string { return cmp.Or(r.GivenName(k), r.autoNames[k]) }

// AutomaticName returns the name made of topic k's most distinctive words.
func (r *Run) AutomaticName(k int) string { return r.autoNames[k] }

// WithName renames topic k. An empty name brings back the automatic one.
func (r *Run) WithName(k int, name string) *Run {
	return r.with(func(n *Notes) {
		n.Names = make([]string, r.Topics())
		copy(n.Names, r.Names)
		n.Names[k] = strings.Join(strings.Fields(name), " ")
		if n.Names[k] == r.autoNames[k] {
			n.Names[k] = ""
		}
	})
}

// WithPinned pins the run, or lets it go.
func (r *Run) WithPinned(pinned bool) *Run { return r.with(func(n *Notes) { n.Pinned = pinned }) }

// WithPerplexity attaches a cross-validated perplexity.
func (r *Run) WithPerplexity(perplexity float64) *Run {
	return r.with(func(n *Notes) { n.Perplexity = perplexity }).withOnePerplexity()
}

// WithStability attaches the result of refitting, and the perplexity that comes with it.
func (r *Run) WithStability(s *Stability) *Run {
	return r.with(func(n *Notes) {
		n.Stability = s
		if s != nil && n.Perplexity == 0 {
			n.Perplexity = s.Perplexity
		}
	})
}

// WithTuning attaches the settings that were weighed for this text.
func (r *Run) WithTuning(t *Tuning) *Run {
	return r.with(func(n *Notes) { n.Tuning = t }).withOnePerplexity()
}

func (r *Run) with(change func(*Notes)) *Run {
	changed := *r
	change(&changed.Notes)
	return &changed
}

// SameFit reports whether two runs differ in their notes at most.
func (r *Run) SameFit(other *Run) bool { return r != nil && other != nil && r.Model == other.Model }
