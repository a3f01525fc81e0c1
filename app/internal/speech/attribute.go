package speech

import (
	"context"
	"strings"

	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/importers/lexicon"
)

// attribute gives each quotation to the first person of the sentence that leads to it.
func attribute(ctx context.Context, t *text.Text) (Turns, error) {
	turns := Turns{}
	for passage, p := range t.Passages {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		source, subject, last := t.BookOf(passage).Text, Nobody, text.Token{End: p.Start}
		for token := range t.Tokens(passage) {
			switch {
			case token.Layer == lexicon.Dialogue && last.Layer == lexicon.Dialogue:
				turns[len(turns)-1].Parts[0].End = token.End
			case token.Layer == lexicon.Dialogue:
				turn := Turn{Chapter: p.Chapter, Parts: []text.Hit{{Passage: passage, Start: token.Start, End: token.End}}, Speaker: subject, Listener: Nobody}
				if subject != Nobody {
					turn.Basis, turn.Verb = Named, text.Hit{Passage: passage, Start: last.Start, End: last.End}
				}
				if n := len(turns); n > 0 && turns[n-1].Speaker != subject {
					turn.Listener = turns[n-1].Speaker
				}
				turns, subject = append(turns, turn), Nobody
			case subject == Nobody || strings.ContainsAny(source[last.End:token.Start], "。.\n"):
				subject = token.Person
			}
			last = token
		}
	}
	return turns, nil
}
