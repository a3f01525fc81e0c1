package network

import (
	"fmt"
	"io"
	"strings"

	"github.com/wenmai/wenmai/app/internal/present"
)

type printedNetwork struct {
	People  []printedPerson `json:"people"`
	Ties    []printedTie    `json:"ties"`
	Changes []printedChange `json:"changes,omitempty"`
}

type printedPerson struct {
	Name        string  `json:"name"`
	Count       int     `json:"count"`
	Degree      int     `json:"degree"`
	Strength    float64 `json:"strength"`
	Betweenness float64 `json:"betweenness"`
	Community   int     `json:"community"`
}

type printedTie struct {
	A      string  `json:"a"`
	B      string  `json:"b"`
	Weight float64 `json:"weight"`
	Scenes int     `json:"scenes"`
}

type printedChange struct {
	A      string     `json:"a"`
	B      string     `json:"b"`
	Scenes [2]int     `json:"scenes"`
	Shares [2]float64 `json:"shares"`
}

func (v View) printed() printedNetwork {
	n := v.Whole
	printed := printedNetwork{
		People: present.Each(len(v.People), func(node int) printedPerson {
			c := n.Centralities[node]
			return printedPerson{v.Name(node), n.Mentions[node], c.Degree, c.Strength, c.Betweenness, v.Communities[node] + 1}
		}),
		Ties: present.Each(len(n.Ties), func(i int) printedTie {
			return printedTie{v.Name(n.Ties[i].A), v.Name(n.Ties[i].B), n.Ties[i].Weight, n.Ties[i].Scenes}
		}),
	}
	if v.Sides != nil {
		for _, c := range v.changes() {
			printed.Changes = append(printed.Changes, printedChange{v.Name(c.a), v.Name(c.b), c.scenes, c.shares})
		}
	}
	return printed
}

// JSON returns the command's result, for a program.
func (v View) JSON() any { return v.printed() }

// Cautions says why a network is empty, or why its ties say little.
func (v View) Cautions() []string {
	// A paragraph of more characters than this is several scenes.
	const longParagraph = 1500
	switch {
	case len(v.People) == 0:
		return []string{v.L.T("No character is named here. If the cast lacks someone, mark their name on the Words tab.")}
	case len(v.Whole.Ties) == 0:
		return []string{v.L.T("No two of these people share enough scenes to be tied. Ask for weaker ties, or for longer scenes.")}
	case v.Request.By == Paragraph && v.meanParagraph() > longParagraph:
		return []string{v.L.T("This edition's paragraphs are very long (about %d characters), so nearly everyone shares them. Ties by passage or sentence say more.", v.meanParagraph())}
	}
	return nil
}

func (v View) meanParagraph() int {
	characters, paragraphs := 0, 0
	for _, chapter := range v.Whole.Span.Chapters {
		section := v.Section(chapter)
		characters += section.Characters
		paragraphs += strings.Count(v.Books[v.Chapters[chapter].Book].Text[section.Body:section.End], "\n")
	}
	return characters / max(1, paragraphs)
}

// Print writes the command's result, for a person.
func (v View) Print(w io.Writer) {
	l, printed := v.L, v.printed()
	fmt.Fprintln(w, l.T("Each person's mentions, degree, strength, betweenness and community:"))
	for _, p := range printed.People {
		fmt.Fprintf(w, "%7d %4d %9.6g %6.3f %3d  %s\n", p.Count, p.Degree, p.Strength, p.Betweenness, p.Community, p.Name)
	}
	fmt.Fprintln(w, v.tieRule())
	for _, tie := range printed.Ties {
		fmt.Fprintf(w, "%9.6g  %s — %s\n", tie.Weight, tie.A, tie.B)
	}
	if v.Sides != nil {
		fmt.Fprintln(w, l.T("Ties that grew and faded"))
	}
	for _, c := range printed.Changes {
		fmt.Fprintf(w, "%5.1f%% → %4.1f%%  %s — %s\n", 100*c.Shares[0], 100*c.Shares[1], c.A, c.B)
	}
}
