package network

import "github.com/wenmai/wenmai/app/internal/present"

var (
	blondel = present.Reference{
		Short: "Blondel et al. 2008",
		Full:  "Blondel, V. D., Guillaume, J.-L., Lambiotte, R., & Lefebvre, E. (2008). Fast unfolding of communities in large networks. Journal of Statistical Mechanics: Theory and Experiment, 2008(10), P10008.",
	}
	brandes = present.Reference{
		Short: "Brandes 2001",
		Full:  "Brandes, U. (2001). A faster algorithm for betweenness centrality. Journal of Mathematical Sociology, 25(2), 163–177.",
	}
)

// Describe adds the network to the methods paragraph, once the user has looked at it.
func (v View) Describe(m *present.Methods) {
	if !v.asked || len(v.Whole.Ties) == 0 {
		return
	}
	l := v.L
	if v.Request.Focus != "" {
		m.Use(l.T("A network was built of %s and the %d characters most often with them, each counted under all their names.", v.Request.Focus, len(v.People)-1))
	} else {
		m.Use(l.T("A network was built of the %d characters most often named, each counted under all their names.", len(v.People)))
	}
	if v.Sides != nil {
		m.Use(l.T("It was drawn for “%s” and for “%s” on one layout.", v.spanName(v.Sides[0].Span), v.spanName(v.Sides[1].Span)))
	} else if v.Whole.Span.Text != "" {
		m.Use(l.T("It covers the chapters “%s”.", v.Whole.Span.Text))
	}
	m.Use(v.tieRule())
	m.Use(l.T("Degree, strength and unweighted, normalised betweenness (%s) were measured on the %d ties kept, and communities were found by the Louvain method (%s) from all ties among up to %d of the most named characters.",
		m.Cite(brandes), len(v.Whole.Ties), m.Cite(blondel), widerCast))
}
