package topics

import (
	"strings"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
)

// Warnings returns what the user should know before trusting the run.
func (r *Run) Warnings() []locale.Message {
	const manyPassages = 20
	var warnings []locale.Message
	p, options := r.Prepared, r.Model.Options
	documents, empty := p.Corpus.Documents(), len(p.EmptyDocuments())
	switch {
	case p.Settings.Split == prepare.ByFile && len(p.Passages) >= manyPassages*documents:
		warnings = append(warnings, locale.M("Each whole book is one document, so the model cannot see which words keep company within it. Passages give better topics."))
	case documents-empty < 2*r.Topics():
		warnings = append(warnings, locale.M("The text is short for so many topics (documents: %d, topics: %d), so they may be accidents. Choose fewer topics or shorter passages.", documents-empty, r.Topics()))
	}
	if empty > 0 {
		warnings = append(warnings, locale.M("Documents with no words left after filtering: %d of %d. They keep their rows, but say nothing about the topics.", empty, documents))
	}
	if _, unknown := r.Settings.guideWords(p); len(unknown) > 0 {
		warnings = append(warnings, locale.M("These guide words were not used, as they are not in the text or were filtered out: %s. The Words tab shows why.", strings.Join(unknown, " ")))
	}
	if !r.Model.Converged && options.Tolerance != nil && *options.Tolerance > 0 {
		warnings = append(warnings, locale.M("The fit had not settled when it stopped at iteration %d. If the curve is still moving, allow more iterations.", r.Model.Iterations))
	}
	return warnings
}
