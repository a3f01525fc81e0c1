package topics

import (
	"slices"

	"github.com/wenmai/wenmai/modeling/analysis"
)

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
