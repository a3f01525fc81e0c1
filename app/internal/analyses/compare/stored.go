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
	Groups      []storedGroup        `json:"groups"`
	Pairs       [][]storedDifference `json:"pairs"`
	Words       [][]storedKeyword    `json:"words"`
	Blocks      int                  `json:"blocks"`
	WholeBooks  bool                 `json:"whole_books"`
	LeastP      study.Number         `json:"least_p"`
	Correlation study.Number         `json:"correlation"`
	Sizes       []int                `json:"sizes,omitempty"`
	Turns       int                  `json:"turns,omitempty"`
	Attributed  int                  `json:"attributed,omitempty"`
}

// twoGroups is what release 0.1.0 stored in place of the groups, pairs and words.
type twoGroups struct {
	A      storedGroup        `json:"a"`
	B      storedGroup        `json:"b"`
	Topics []storedDifference `json:"topics"`
	WordsA []storedKeyword    `json:"words_a"`
	WordsB []storedKeyword    `json:"words_b"`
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
	design := c.Design()
	s := stored{Blocks: design.Blocks, WholeBooks: design.WholeBooks, LeastP: study.Number(design.LeastP), Correlation: study.Number(design.Correlation)}
	s.Sizes, s.Turns, s.Attributed = c.Sizes, c.Turns, c.Attributed
	for g, group := range c.Groups {
		s.Groups, s.Words = append(s.Groups, storedGroup(group)), append(s.Words, storeKeywords(c.Words[g]))
	}
	for _, pair := range c.Pairs {
		s.Pairs = append(s.Pairs, present.Each(len(pair.Topics), func(k int) storedDifference {
			d := pair.Topics[k]
			return storedDifference{study.Number(d.A), study.Number(d.B), study.Number(d.Low), study.Number(d.High), study.Number(d.Effect), study.Number(d.P)}
		}))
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
	var read struct {
		stored
		twoGroups
	}
	if err := json.Unmarshal(result, &read); err != nil {
		return nil, err
	}
	s, c := read.stored, &Comparison{Outdated: read.Groups == nil, Sizes: read.Sizes, Turns: read.Turns, Attributed: read.Attributed}
	if c.Outdated {
		s.Groups, s.Pairs, s.Words = []storedGroup{read.A, read.B}, [][]storedDifference{read.Topics}, [][]storedKeyword{read.WordsA, read.WordsB}
	}
	if !s.fits(in.Run) {
		return nil, errors.New("the comparison does not belong to its run")
	}
	for a, group := range s.Groups {
		c.Groups, c.Words = append(c.Groups, text.Group(group)), append(c.Words, restoreKeywords(s.Words[a]))
		for b := a + 1; b < len(s.Groups); b++ {
			c.Pairs = append(c.Pairs, analysis.GroupPair{A: a, B: b, GroupTest: s.test(len(c.Pairs))})
		}
	}
	return View{in.RunView(), c}, nil
}

func (s stored) test(pair int) analysis.GroupTest {
	test := analysis.GroupTest{P: 1, Blocks: s.Blocks, WholeBooks: s.WholeBooks, LeastP: float64(s.LeastP), Correlation: float64(s.Correlation)}
	for _, d := range s.Pairs[pair] {
		test.P = min(test.P, float64(d.P))
		test.Topics = append(test.Topics, analysis.Difference{
			A: float64(d.A), B: float64(d.B), Low: float64(d.Low), High: float64(d.High), Effect: float64(d.Effect), P: float64(d.P),
		})
	}
	return test
}

// fits reports whether every index lies within the run.
func (s stored) fits(run *topics.Run) bool {
	for _, group := range s.Groups {
		chapters := group.Chapters
		if len(chapters) == 0 || !slices.IsSorted(chapters) || chapters[0] < 0 || slices.Max(chapters) >= len(run.Prepared.Chapters) {
			return false
		}
	}
	for _, word := range slices.Concat(s.Words...) {
		if word.ID < 0 || int(word.ID) >= len(run.Prepared.Vocabulary) {
			return false
		}
	}
	groups := len(s.Groups)
	return groups >= 2 && len(s.Words) == groups && (s.Sizes == nil || len(s.Sizes) == groups) && len(s.Pairs) == groups*(groups-1)/2 &&
		!slices.ContainsFunc(s.Pairs, func(pair []storedDifference) bool { return len(pair) != run.Topics() })
}
