package analysis

import "math"

// Keyword is a word that one text uses more than another.
type Keyword struct {
	ID int32
	// Count is its number in this text, and OtherCount in the other.
	Count, OtherCount int
	// LogLikelihood is Dunning's (1993) G². Words come in bursts, so it ranks
	// them but is no test.
	LogLikelihood float64
	// LogRatio is log₂ of the ratio of its rates, a count of zero taken as a half.
	LogRatio float64
}

// Keywords returns the n words that most set one text apart from another, given
// both texts' counts of every word.
func Keywords(counts, otherCounts []int, n int) []Keyword {
	var size, otherSize float64
	for w := range counts {
		size += float64(counts[w])
		otherSize += float64(otherCounts[w])
	}
	term := func(seen, expected float64) float64 {
		if seen == 0 {
			return 0
		}
		return seen * math.Log(seen/expected)
	}
	var keywords []Keyword
	for _, s := range Best(len(counts), n, func(w int) float64 {
		a, b := float64(counts[w]), float64(otherCounts[w])
		if a*otherSize <= b*size {
			return math.NaN()
		}
		rate := (a + b) / (size + otherSize)
		return 2 * (term(a, size*rate) + term(b, otherSize*rate) + term(size-a, size*(1-rate)) + term(otherSize-b, otherSize*(1-rate)))
	}) {
		a, b := counts[s.Index], otherCounts[s.Index]
		keywords = append(keywords, Keyword{
			ID: int32(s.Index), Count: a, OtherCount: b, LogLikelihood: s.Score,
			LogRatio: math.Log2(float64(a) / size / (max(float64(b), 0.5) / otherSize)),
		})
	}
	return keywords
}
