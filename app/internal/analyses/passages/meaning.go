package passages

import (
	"context"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/modeling/corpus"
)

// Meaning is the answer to a search by meaning.
type Meaning struct {
	// Known and Unknown are the typed words that the model has, and has not.
	Known, Unknown []string
	// Topics are those of the known words.
	Topics []float64
	// Passages are nearest first, scored by the cosine of their topics with Topics.
	Passages []analysis.Scored
}

// SearchMeaning folds typed words, as Preparer.Query cuts them, into the model,
// and returns the n passages nearest in their topics, whatever words they use.
func SearchMeaning(ctx context.Context, r *topics.Run, query []prepare.QueryWord, n int) (*Meaning, error) {
	meaning := &Meaning{}
	var ids []int32
	for _, word := range query {
		if word.ID < 0 {
			meaning.Unknown = append(meaning.Unknown, word.Typed)
		} else {
			meaning.Known, ids = append(meaning.Known, word.Typed), append(ids, int32(word.ID))
		}
	}
	if ids == nil {
		return nil, locale.E("The topics know none of these words: %s. Try other words, or search for the exact text.", strings.Join(meaning.Unknown, " "))
	}
	// Repeated to a passage's length, a few words are not drowned by the prior.
	const passageWords = 200
	placed, err := r.Model.Infer(ctx, corpus.New(r.Prepared.Corpus.Words, [][]int32{slices.Repeat(ids, 1+passageWords/len(ids))}))
	if err != nil {
		return nil, err
	}
	meaning.Topics = placed.RawRowView(0)
	meaning.Passages = analysis.Best(len(r.Prepared.Passages), n, func(passage int) float64 {
		if r.Trust(passage) == 0 || floats.Norm(meaning.Topics, 1) == 0 {
			return math.NaN()
		}
		return r.Trust(passage) * analysis.Cosine(meaning.Topics, r.TopicsOf(text.PassageLevel).RawRowView(passage))
	})
	return meaning, nil
}

// Meaning lists the passages that a search by meaning found.
func (v View) Meaning(m *Meaning) present.Table {
	reading := v.L.T("These passages are nearest in their topics to the words you typed, even where they use other words.")
	if len(m.Unknown) > 0 {
		reading = v.L.Sentences(reading, v.L.T("Not used, as the topics do not know them: %s.", v.L.List(m.Unknown)))
	}
	return v.Nearest(v.L.T("Passages about “%s”", v.L.List(m.Known)), reading, v.L.T("Similarity"), text.PassageLevel, m.Passages)
}
