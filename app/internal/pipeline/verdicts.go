package pipeline

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/wenmai/wenmai/importers/lexicon"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// The thresholds of the verdicts.
const (
	oneChapterPart = 0.5
	oneBookPart    = 0.85
	namesOfTen     = 5
	generalFocus   = 0.1
)

// Verdict lists the reasons for care with a topic. An index is −1 where it does not apply.
type Verdict struct {
	// Found of Refits gave the topic again. Both are 0 until stability is checked.
	Found, Refits int
	// Chapter or Book holds most of the topic.
	Chapter, Book int
	// Twin is a topic with nearly the same words.
	Twin int
	// Names says that its top words are mostly names, and General that it is spread evenly over the text.
	Names, General bool
}

// Stable reports whether the topic came back in at least seven refits of ten.
func (v Verdict) Stable() bool { return v.Refits > 0 && 10*v.Found >= 7*v.Refits }

// Verdict judges topic k.
func (r *Run) Verdict(k int) Verdict {
	v := r.flaws()[k]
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
	holder := func(l Level, k int, least float64) int {
		c, lengths := spread[l][k], r.Lengths(l)
		if c.Part >= least && lengths[c.Piece] < 0.8*least*floats.Sum(lengths) {
			return c.Piece
		}
		return -1
	}
	names := r.nameWords()
	verdicts := make([]Verdict, r.Topics())
	for k, cosines := range analysis.Cosines(r.profiles(), r.profiles()) {
		v := Verdict{Chapter: holder(ChapterLevel, k, oneChapterPart), Book: holder(BookLevel, k, oneBookPart), Twin: -1}
		v.General = r.Topics() > 1 && len(r.Prepared.Passages) > 1 && spread[PassageLevel][k].Focus < generalFocus
		if cosines[k] = 0; floats.Max(cosines) >= analysis.FoundAgain {
			v.Twin = floats.MaxIdx(cosines)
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
	for _, e := range r.Prepared.Entries {
		if e.In() && e.Kind == lexicon.Name && 2*e.Count > r.wordCounts[e.ID] {
			names[e.ID] = true
		}
	}
	return names
}

// MatchTopics pairs this run's topics one to one with another's, by the cosine of
// their words. The runs may have different vocabularies. A topic left over gets the index −1.
func (r *Run) MatchTopics(other *Run) []analysis.Scored {
	ids := make(map[string]int32, len(r.Prepared.Vocabulary))
	for id, word := range r.Prepared.Vocabulary {
		ids[word] = int32(id) + 1
	}
	theirs := slices.Clone(other.profiles())
	for k, profile := range theirs {
		theirs[k].Words = make([]int32, len(profile.Words))
		for i, w := range profile.Words {
			theirs[k].Words[i] = ids[other.Prepared.Vocabulary[w]] - 1
		}
	}
	return analysis.Match(r.profiles(), theirs)
}
