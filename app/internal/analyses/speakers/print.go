package speakers

import (
	"fmt"
	"io"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/speech"
)

type printedSpeech struct {
	Turns      int           `json:"turns"`
	Attributed int           `json:"attributed"`
	Quotations []printedTurn `json:"quotations"`
}

type printedTurn struct {
	Parts    []string `json:"parts"`
	Book     string   `json:"book"`
	Chapter  int      `json:"chapter"`
	Speaker  string   `json:"speaker,omitempty"`
	Listener string   `json:"listener,omitempty"`
	Basis    string   `json:"basis"`
	Verb     string   `json:"verb,omitempty"`
}

var basisNames = [...]string{
	speech.Unknown: "unknown", speech.Named: "named", speech.Referred: "referred", speech.Inferred: "inferred", speech.Corrected: "corrected",
}

// JSON returns the command's result, for a program.
func (v view) JSON() any {
	return printedSpeech{len(v.turns), v.turns.Attributed(), present.Each(len(v.turns), func(i int) printedTurn {
		turn := v.turns[i]
		return printedTurn{
			Parts: turn.Words(v.Text), Book: v.BookOf(turn.Parts[0].Passage).Title, Chapter: v.ChapterNumber(turn.Chapter),
			Speaker: v.name(turn.Speaker), Listener: v.name(turn.Listener), Basis: basisNames[turn.Basis], Verb: v.verb(turn),
		}
	})}
}

// Cautions says when so few speakers are known that their counts mislead.
func (v view) Cautions() []string {
	if 2*v.turns.Attributed() >= len(v.turns) {
		return nil
	}
	return []string{v.L.T("Most of the speech has no speaker, so the counts say little. If the cast lacks someone who speaks, mark their name on the Words tab.")}
}

// Print writes the command's result, for a person.
func (v view) Print(w io.Writer) {
	fmt.Fprintln(w, Share(v.L, v.turns))
	speakers := v.speakers()
	if len(speakers) > 0 {
		fmt.Fprintln(w, v.L.T("Each person's turns, and the characters in them:"))
	}
	for _, s := range speakers {
		fmt.Fprintf(w, "%7d %9d  %s\n", s.turns, s.characters, v.name(s.person))
	}
}
