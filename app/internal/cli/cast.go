package cli

import (
	"fmt"
	"io"

	"github.com/wenmai/wenmai/app/internal/locale"
)

type castCommand struct {
	Corpus    corpusFlags `embed:""`
	Places    bool        `help:"List the places too."`
	Proposals bool        `help:"List the proposed aliases too, best first, each with the sentence that suggests it."`
}

type castList struct {
	Cast   []castMember `json:"cast"`
	Places []namedPlace `json:"places"`
	// Evidence has the proposed aliases, best first, and then the merged ones.
	Evidence []aliasEvidence `json:"evidence"`
	skippedFiles
}

type namedPlace struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

type castMember struct {
	Name    string   `json:"name"`
	Aliases []string `json:"aliases"`
	Count   int      `json:"count"`
	// Proposed may mean this person, and are not counted.
	Proposed []string `json:"proposed"`
}

func (cmd *castCommand) Run(c *console) error {
	_, prepared, err := cmd.Corpus.prepare(c, nil, false)
	if err != nil {
		return err
	}
	result := castList{Cast: []castMember{}, Places: []namedPlace{}, Evidence: evidenceOf(prepared), skippedFiles: c.skippedFiles()}
	for _, person := range prepared.Cast {
		result.Cast = append(result.Cast, castMember{person.Name, list(person.Aliases), person.Count, list(person.Proposed)})
	}
	for _, place := range prepared.Places() {
		result.Places = append(result.Places, namedPlace{place.Name, place.Count})
	}
	if len(result.Cast) == 0 {
		c.tell(c.T("No character is named often enough to be recognised."))
	}
	return c.print(result, func(w io.Writer) {
		for _, person := range result.Cast {
			fmt.Fprintf(w, "%7d  %s", person.Count, person.Name)
			if len(person.Aliases) > 0 {
				fmt.Fprintf(w, "  (%s)", c.List(person.Aliases))
			}
			fmt.Fprintln(w)
		}
		if cmd.Places {
			printPlaces(w, c.Locale, result.Places)
		}
		if cmd.Proposals {
			printProposals(w, c.Locale, result.Evidence)
		}
	})
}

func printPlaces(w io.Writer, l locale.Locale, places []namedPlace) {
	fmt.Fprintf(w, "\n%s\n", l.T("Places"))
	for _, place := range places {
		fmt.Fprintf(w, "%7d  %s\n", place.Count, place.Name)
	}
}
