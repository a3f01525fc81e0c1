package speakers

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/speech"
	"github.com/wenmai/wenmai/app/internal/text"
)

// Tables lists the speakers, and then every turn.
func (v view) Tables() []present.Table {
	if len(v.turns) == 0 {
		return nil
	}
	return []present.Table{v.speakersTable(), v.turnsTable()}
}

// speaker sums up one person's turns.
type speaker struct{ person, turns, named, characters, addressed int }

// speakers lists those who speak, the most turns first.
func (v view) speakers() []speaker {
	all := present.Each(len(v.Cast), func(person int) speaker { return speaker{person: person} })
	for _, turn := range v.turns {
		if turn.Listener != speech.Nobody {
			all[turn.Listener].addressed++
		}
		if turn.Speaker == speech.Nobody {
			continue
		}
		s := &all[turn.Speaker]
		s.turns++
		if turn.Basis == speech.Named {
			s.named++
		}
		for _, words := range turn.Words(v.Text) {
			s.characters += letters(words)
		}
	}
	all = slices.DeleteFunc(all, func(s speaker) bool { return s.turns == 0 })
	slices.SortStableFunc(all, func(a, b speaker) int { return cmp.Compare(b.turns, a.turns) })
	return all
}

func letters(words string) int {
	n := 0
	for _, r := range words {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			n++
		}
	}
	return n
}

func (v view) speakersTable() present.Table {
	l, rows := v.L, v.speakers()
	return present.Table{
		Title:   l.T("Speakers"),
		Reading: l.Sentences(l.T("How much each person says. Turns that name their speaker are the surest."), Share(l, v.turns)),
		Rows:    len(rows), Frozen: 1,
		Columns: []present.Column{
			present.Texts(l.T("Speaker"), func(i int) string { return v.name(rows[i].person) }),
			present.Integers(l.T("Turns of speech"), func(i int) int { return rows[i].turns }),
			present.Numbers(l.T("Share of all turns"), present.Percent, func(i int) float64 { return float64(rows[i].turns) / float64(len(v.turns)) }),
			present.Integers(l.T("Turns that name them"), func(i int) int { return rows[i].named }),
			present.Integers(l.T("Characters spoken"), func(i int) int { return rows[i].characters }),
			present.Integers(l.T("Turns addressed to them"), func(i int) int { return rows[i].addressed }),
		},
	}
}

func (v view) turnsTable() present.Table {
	l, turns := v.L, v.turns
	reading := l.Sentences(l.T("Each turn of speech, in order. Its speaker is named at the verb of speech, taken from the context of a pronoun or description there, or inferred from the conversation. A listener is given only where that is clear."), Share(l, turns))
	table := v.PerPiece(l.T("Speech"), reading, text.PassageLevel, len(turns), func(i int) int { return turns[i].Parts[0].Passage },
		present.Texts(l.T("Speaker"), func(i int) string { return v.name(turns[i].Speaker) }),
		present.Texts(l.T("Listener"), func(i int) string { return v.name(turns[i].Listener) }),
		present.Texts(l.T("How the speaker was found"), func(i int) string { return l.Say(BasisLabel(turns[i].Basis)) }),
		present.Texts(l.T("Verb of speech"), func(i int) string { return v.verb(turns[i]) }),
		present.Texts(l.T("Quotation"), func(i int) string { return present.OneLine(strings.Join(turns[i].Words(v.Text), " ")) }),
	)
	table.Large = true
	return table
}

func (v view) verb(turn speech.Turn) string {
	return v.BookOf(turn.Verb.Passage).Text[turn.Verb.Start:turn.Verb.End]
}
