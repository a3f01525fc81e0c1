package topics

import (
	"context"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/importers"
)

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
func (r *Run) Place(ctx context.Context, preparer *prepare.Preparer, books []*importers.Book, report progress.Reporter) (*Placement, error) {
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
	model.DocTopic, err = r.Model.Infer(ctx, p.Corpus)
	if err != nil {
		return nil, err
	}
	placed := &Run{Prepared: p, Settings: r.Settings, Model: &model, Notes: Notes{Time: r.Time, Labels: r.Labels}, derived: new(*r.derived)}
	placed.wordCounts, placed.lazy = p.Corpus.WordCounts(), newLazy(placed)
	if err := placed.addUp(ctx); err != nil {
		return nil, err
	}
	return &Placement{placed, unknown}, nil
}
