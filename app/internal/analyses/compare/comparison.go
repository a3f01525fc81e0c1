package compare

import (
	"context"
	"errors"
	"slices"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/modeling/analysis"
)

const (
	// Significance is the level at which a difference is called clear.
	Significance = 0.05
	// slowDrift is the correlation of neighbouring chapters above which the test rejects too often.
	slowDrift = 0.7
	keywords  = 50
)

// Comparison is how two groups of chapters differ.
type Comparison struct {
	A, B text.Group
	Test analysis.GroupTest
	// WordsA and WordsB set each group apart from the other.
	WordsA, WordsB []analysis.Keyword
}

// test compares two groups of chapters, described as for text.ParseGroup.
func test(ctx context.Context, r *topics.Run, a, b string) (_ *Comparison, err error) {
	c := &Comparison{}
	c.A, err = r.Prepared.ParseGroup(a)
	if err != nil {
		return nil, err
	}
	c.B, err = r.Prepared.ParseGroup(b)
	if err != nil {
		return nil, err
	}
	for _, chapter := range c.A.Chapters {
		if _, both := slices.BinarySearch(c.B.Chapters, chapter); both {
			return nil, locale.E("“%s” and “%s” have chapters in common. Choose groups that do not overlap.", c.A.Text, c.B.Text)
		}
	}
	books := make([]int, len(r.Prepared.Chapters))
	for i, chapter := range r.Prepared.Chapters {
		books[i] = chapter.Book
	}
	c.Test, err = analysis.CompareGroups(ctx, r.TopicsOf(text.ChapterLevel), r.Lengths(text.ChapterLevel), books, c.A.Chapters, c.B.Chapters)
	if errors.Is(err, analysis.ErrTooLittleText) {
		return nil, locale.E("Each group needs at least two chapters with words in them. Choose larger groups.").Because(err)
	} else if err != nil {
		return nil, err
	}
	countsA, countsB := countWords(r, c.A.Chapters), countWords(r, c.B.Chapters)
	c.WordsA, c.WordsB = analysis.Keywords(countsA, countsB, keywords), analysis.Keywords(countsB, countsA, keywords)
	return c, nil
}

func countWords(r *topics.Run, chapters []int) []int {
	counts := make([]int, len(r.Prepared.Vocabulary))
	for _, chapter := range chapters {
		for _, w := range r.CorpusOf(text.ChapterLevel).Document(chapter) {
			counts[w]++
		}
	}
	return counts
}

// Warnings returns the reasons not to take the test at its word.
func (c *Comparison) Warnings() []locale.Message {
	var warnings []locale.Message
	if c.Test.LeastP > Significance {
		warnings = append(warnings, locale.M("There are too few chapters for the test ever to reach 0.05: the least it could give is %.2f. Read the differences as a description, or choose larger groups.", c.Test.LeastP))
	}
	if c.Test.Correlation > slowDrift && !c.Test.WholeBooks {
		warnings = append(warnings, locale.M("The themes drift slowly (neighbouring chapters correlate at %.2f), so the test finds differences too readily. Treat a small p-value with care.", c.Test.Correlation))
	}
	return warnings
}
