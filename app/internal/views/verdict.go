package views

import (
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/text"
)

// Rules of thumb for novels cut into passages.
const (
	FairCoherence = 0.03
	GoodCoherence = 0.12
)

// Verdict says plainly how far a topic can be trusted.
func (v RunView) Verdict(k int) string {
	l, verdict := v.L, v.Run.Verdict(k)
	var parts []string
	switch coherence := v.Run.Measures().Topics[k].Coherence; {
	case coherence >= GoodCoherence:
		parts = append(parts, l.T("Coherent."))
	case coherence >= FairCoherence:
		parts = append(parts, l.T("Fairly coherent."))
	default:
		parts = append(parts, l.T("Its words seldom occur together."))
	}
	switch {
	case verdict.Stable():
		parts = append(parts, l.T("Stable: found again in %d of %d runs.", verdict.Found, verdict.Refits))
	case verdict.Refits > 0:
		parts = append(parts, l.T("Unsteady: found again in %d of %d runs.", verdict.Found, verdict.Refits))
	}
	if verdict.Chapter != present.None {
		parts = append(parts, l.T("Mostly one chapter (%s).", v.Chapter(verdict.Chapter)))
	} else if verdict.Book != present.None {
		parts = append(parts, l.T("Mostly one book (%s).", v.Piece(text.BookLevel, verdict.Book)))
	}
	if verdict.Names {
		parts = append(parts, l.T("Mostly names."))
	}
	if verdict.Twin != present.None {
		parts = append(parts, l.T("Near-duplicate of topic %d.", verdict.Twin+1))
	}
	if verdict.General {
		parts = append(parts, l.T("Too general: it is found almost everywhere."))
	}
	return l.Sentences(parts...)
}

// Settled says whether the fit converged.
func (v RunView) Settled() string {
	switch m := v.Run.Model; {
	case m.Converged:
		return v.L.T("The fit settled at iteration %d.", m.Iterations)
	case m.Options.Tolerance != nil && *m.Options.Tolerance == 0:
		return v.L.T("The fit ran to iteration %d as asked, with no test of whether it had settled.", m.Iterations)
	default:
		return v.L.T("The fit reached its limit at iteration %d before it had settled.", m.Iterations)
	}
}

// Warnings returns the run's warnings as sentences.
func (v RunView) Warnings() []string { return v.Say(v.Run.Warnings()) }
