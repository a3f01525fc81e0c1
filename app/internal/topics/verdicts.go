package topics

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/importers/lexicon"
	"github.com/wenmai/wenmai/modeling"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// The thresholds of the verdicts.
const (
	oneChapterPart = 0.5
	oneBookPart    = 0.85
	namesOfTen     = 5
	generalFocus   = 0.1
)

// A topic is weak below one part of the chains, and well supported from the other.
const (
	WeakSupport = 0.5
	GoodSupport = 0.7
)

// Verdict lists the reasons for care with a topic. An index is −1 where it does not apply.
type Verdict struct {
	// Found of Refits gave the topic again. Both are 0 until stability is checked.
	Found, Refits int
	// Support is the fraction of a consensus's Chains that found the topic. Both are 0 for a single fit.
	Support float64
	Chains  int
	// Guided says that it grew from the user's words, which are GuideWeight of it.
	Guided      bool
	GuideWeight float64
	// Chapter or Book holds most of the topic.
	Chapter, Book int
	// Twin is a topic with nearly the same words.
	Twin int
	// Names says that its top words are mostly names, and General that it is spread evenly over the text.
	Names, General bool
}

// Stable reports whether the topic came back in at least seven refits of ten, and is not Weak.
// A guided topic comes back because it is held, which proves nothing.
func (v Verdict) Stable() bool {
	return v.Refits > 0 && 10*v.Found >= 7*v.Refits && !v.Weak() && !v.Held()
}

// Held reports whether the topic was held to the user's words, so that the chains could not but find it.
func (v Verdict) Held() bool { return v.Guided && v.Chains > 0 }

// Weak reports whether fewer than half of the chains found the topic.
func (v Verdict) Weak() bool { return v.Chains > 0 && !v.Guided && v.Support < WeakSupport }

// WellSupported reports whether at least seven chains in ten found the topic.
func (v Verdict) WellSupported() bool { return !v.Guided && v.Support >= GoodSupport }

// Standing is the part of topic k's verdict that its label shows. It needs no work.
func (r *Run) Standing(k int) Verdict { return Standing(r.Model, k) }

// Standing is Run.Standing for a model that has no run.
func Standing(m *modeling.Model, k int) Verdict { return withStanding(Verdict{}, m, k) }

func withStanding(v Verdict, m *modeling.Model, k int) Verdict {
	if len(m.Support) > 0 {
		v.Support, v.Chains = m.Support[k], m.Options.Chains
	}
	guide := slices.Index(m.GuidedTopics, k)
	if guide >= 0 {
		v.Guided = true
		for _, w := range m.Options.Guides[guide] {
			v.GuideWeight += m.TopicWord.At(int(w), k)
		}
	}
	return v
}

// CountTopics returns how many topics' verdicts pass a test, such as Verdict.Weak.
func (r *Run) CountTopics(passes func(Verdict) bool) int {
	count := 0
	for k := range r.Topics() {
		if passes(r.Verdict(k)) {
			count++
		}
	}
	return count
}

// Verdict judges topic k.
func (r *Run) Verdict(k int) Verdict {
	v := withStanding(r.flaws()[k], r.Model, k)
	if r.Stability != nil {
		v.Found, v.Refits = r.Stability.Topics[k].Found, r.Stability.Refits
	}
	return v
}

// findFlaws gives the part of every verdict that needs no refit.
func (r *Run) findFlaws() []Verdict {
	var spread [3][]analysis.Concentration
	for l := range spread {
		spread[l] = analysis.Concentrations(r.levels[l].topics, r.levels[l].lengths, r.Model.Signed)
	}
	// A piece that is most of the text holds most of every topic, which is no flaw.
	holder := func(l text.Level, k int, least float64) int {
		c, lengths := spread[l][k], r.Lengths(l)
		if c.Part >= least && lengths[c.Piece] < 0.8*least*floats.Sum(lengths) {
			return c.Piece
		}
		return -1
	}
	names := r.nameWords()
	verdicts := make([]Verdict, r.Topics())
	for k, twins := range analysis.Twins(r.profiles()) {
		v := Verdict{Chapter: holder(text.ChapterLevel, k, oneChapterPart), Book: holder(text.BookLevel, k, oneBookPart), Twin: -1}
		v.General = r.Topics() > 1 && len(r.Prepared.Passages) > 1 && spread[text.PassageLevel][k].Focus < generalFocus
		if len(twins) > 0 {
			v.Twin = twins[0]
		}
		words := r.TopWords(k, 10)
		others := slices.DeleteFunc(slices.Clone(words), func(w TopWord) bool { return names[w.ID] })
		v.Names = 10*(len(words)-len(others)) >= namesOfTen*len(words)
		verdicts[k] = v
	}
	return verdicts
}

// nameWords marks the words of the vocabulary that are mostly used as names.
func (r *Run) nameWords() []bool {
	names := make([]bool, len(r.Prepared.Vocabulary))
	for i, e := range r.Prepared.Entries {
		decision := r.Prepared.Decisions[i]
		if decision.In() && e.Kind == lexicon.Name && 2*e.Count > r.wordCounts[decision.ID] {
			names[decision.ID] = true
		}
	}
	return names
}

// MeanSupport returns the mean support of a consensus's topics, the guided ones aside. It is nil where there are none.
func MeanSupport(m *modeling.Model) *float64 {
	var free []float64
	for k, support := range m.Support {
		if !slices.Contains(m.GuidedTopics, k) {
			free = append(free, support)
		}
	}
	if free == nil {
		return nil
	}
	return new(floats.Sum(free) / float64(len(free)))
}
