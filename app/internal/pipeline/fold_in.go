package pipeline

import (
	"context"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/importers"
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
func (r *Run) SearchMeaning(ctx context.Context, query []QueryWord, n int) (*Meaning, error) {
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
	topics, err := r.Model.Infer(ctx, corpus.New(r.Prepared.Corpus.Words, [][]int32{slices.Repeat(ids, 1+passageWords/len(ids))}))
	if err != nil {
		return nil, err
	}
	meaning.Topics = topics.RawRowView(0)
	meaning.Passages = analysis.Best(len(r.Prepared.Passages), n, func(passage int) float64 {
		if r.trust(passage) == 0 || floats.Norm(meaning.Topics, 1) == 0 {
			return math.NaN()
		}
		return r.trust(passage) * analysis.Cosine(meaning.Topics, r.TopicsOf(PassageLevel).RawRowView(passage))
	})
	return meaning, nil
}

// Placement is new text seen in a run's topics.
type Placement struct {
	// Run has the new text with the fitted topics and their names, so every view of
	// chapters and passages works on it. Its shares and measures stay those of the
	// fit. It is for showing, not for storing or refitting.
	Run *Run
	// Unknown is the share of the new text's content words that the topics do not know.
	Unknown float64
}

// Place reads new books as the run's own were read, and folds them into its topics.
func (r *Run) Place(ctx context.Context, preparer *Preparer, books []*importers.Book, report Reporter) (*Placement, error) {
	p, unknown, err := preparer.PrepareLike(ctx, r.Prepared, books, report)
	if err != nil {
		return nil, err
	}
	report.Step(locale.M("Placing the new text among the topics…"), 0, 0)
	model := *r.Model
	model.TokenTopics, model.DocumentMass = nil, make([]float64, p.Corpus.Documents())
	for d := range model.DocumentMass {
		model.DocumentMass[d] = float64(p.Corpus.Length(d))
	}
	if model.DocTopic, err = r.Model.Infer(ctx, p.Corpus); err != nil {
		return nil, err
	}
	placed := &Run{Prepared: p, Settings: r.Settings, Model: &model, Notes: Notes{Time: r.Time, Names: r.Names}, derived: new(*r.derived)}
	placed.wordCounts, placed.lazy = p.Corpus.WordCounts(), newLazy(placed)
	if err := placed.addUp(ctx); err != nil {
		return nil, err
	}
	return &Placement{placed, unknown}, nil
}
