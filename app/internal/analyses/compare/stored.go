package compare

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/study"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// stored is a comparison as a project holds it. Its names never change.
type stored struct {
	A           storedGroup        `json:"a"`
	B           storedGroup        `json:"b"`
	P           study.Number       `json:"p"`
	Topics      []storedDifference `json:"topics"`
	Blocks      int                `json:"blocks"`
	WholeBooks  bool               `json:"whole_books"`
	LeastP      study.Number       `json:"least_p"`
	Correlation study.Number       `json:"correlation"`
	WordsA      []storedKeyword    `json:"words_a"`
	WordsB      []storedKeyword    `json:"words_b"`
}

type storedGroup struct {
	Text     string `json:"text"`
	Chapters []int  `json:"chapters"`
}

type storedDifference struct {
	A      study.Number `json:"a"`
	B      study.Number `json:"b"`
	Low    study.Number `json:"low"`
	High   study.Number `json:"high"`
	Effect study.Number `json:"effect"`
	P      study.Number `json:"p"`
}

type storedKeyword struct {
	ID            int32        `json:"id"`
	Count         int          `json:"count"`
	OtherCount    int          `json:"other_count"`
	LogLikelihood study.Number `json:"log_likelihood"`
	LogRatio      study.Number `json:"log_ratio"`
}

// Stored returns what a project keeps, so that the numbers in a thesis can always be shown again.
func (v View) Stored() any {
	c := v.Comparison
	s := stored{
		A: storedGroup(c.A), B: storedGroup(c.B), P: study.Number(c.Test.P), Blocks: c.Test.Blocks, WholeBooks: c.Test.WholeBooks,
		LeastP: study.Number(c.Test.LeastP), Correlation: study.Number(c.Test.Correlation),
		WordsA: storeKeywords(c.WordsA), WordsB: storeKeywords(c.WordsB),
	}
	for _, d := range c.Test.Topics {
		s.Topics = append(s.Topics, storedDifference{
			study.Number(d.A), study.Number(d.B), study.Number(d.Low), study.Number(d.High), study.Number(d.Effect), study.Number(d.P),
		})
	}
	return s
}

func storeKeywords(words []analysis.Keyword) []storedKeyword {
	return present.Each(len(words), func(i int) storedKeyword {
		w := words[i]
		return storedKeyword{w.ID, w.Count, w.OtherCount, study.Number(w.LogLikelihood), study.Number(w.LogRatio)}
	})
}

func restoreKeywords(words []storedKeyword) []analysis.Keyword {
	return present.Each(len(words), func(i int) analysis.Keyword {
		w := words[i]
		return analysis.Keyword{ID: w.ID, Count: w.Count, OtherCount: w.OtherCount, LogLikelihood: float64(w.LogLikelihood), LogRatio: float64(w.LogRatio)}
	})
}

func restore(in study.Study, result []byte) (study.Result, error) {
	var s stored
	if err := json.Unmarshal(result, &s); err != nil {
		return nil, err
	}
	if !s.fits(in.Run) {
		return nil, errors.New("the comparison does not belong to its run")
	}
	c := &Comparison{A: text.Group(s.A), B: text.Group(s.B), WordsA: restoreKeywords(s.WordsA), WordsB: restoreKeywords(s.WordsB)}
	c.Test = analysis.GroupTest{
		P: float64(s.P), Blocks: s.Blocks, WholeBooks: s.WholeBooks, LeastP: float64(s.LeastP), Correlation: float64(s.Correlation),
	}
	for _, d := range s.Topics {
		c.Test.Topics = append(c.Test.Topics, analysis.Difference{
			A: float64(d.A), B: float64(d.B), Low: float64(d.Low), High: float64(d.High), Effect: float64(d.Effect), P: float64(d.P),
		})
	}
	return View{in.RunView(), c}, nil
}

// fits reports whether every index lies within the run.
func (s stored) fits(run *topics.Run) bool {
	for _, chapters := range [][]int{s.A.Chapters, s.B.Chapters} {
		if len(chapters) == 0 || !slices.IsSorted(chapters) || chapters[0] < 0 || slices.Max(chapters) >= len(run.Prepared.Chapters) {
			return false
		}
	}
	for _, word := range slices.Concat(s.WordsA, s.WordsB) {
		if word.ID < 0 || int(word.ID) >= len(run.Prepared.Vocabulary) {
			return false
		}
	}
	return len(s.Topics) == run.Topics()
}
