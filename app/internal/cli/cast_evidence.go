package cli

import (
	"fmt"
	"io"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/present"
)

// aliasEvidence is why a name is counted for a person, or is proposed for them.
type aliasEvidence struct {
	Name   string `json:"name"`
	Person string `json:"person"`
	Merged bool   `json:"merged"`
	// Title marks a bare form of address.
	Title    bool           `json:"title"`
	Count    int            `json:"count"`
	Ground   prepare.Ground `json:"ground"`
	Sentence string         `json:"sentence"`
}

// evidenceOf leaves out what the user has refused, or settled otherwise.
func evidenceOf(p *prepare.Prepared) []aliasEvidence {
	evidence, judge := []aliasEvidence{}, p.NewJudge(p.Settings.Choices)
	for _, alias := range p.Aliases() {
		standing := judge.Standing(alias)
		if standing != prepare.Refused && standing != prepare.Apart {
			evidence = append(evidence, aliasEvidence{alias.Name, alias.Bearer, standing != prepare.Open, alias.Title, alias.Mentions, alias.Ground, p.Sentence(alias)})
		}
	}
	return evidence
}

func printProposals(w io.Writer, l locale.Locale, evidence []aliasEvidence) {
	for _, e := range evidence {
		if !e.Merged {
			fmt.Fprintf(w, "\n%7d  %s → %s?  %s\n         %s\n", e.Count, e.Name, e.Person, l.Say(e.Ground.Label()), present.OneLine(e.Sentence))
		}
	}
}
