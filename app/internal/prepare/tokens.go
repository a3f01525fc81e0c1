package prepare

import (
	"iter"

	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/importers/lexicon"
)

// Word is a token of the text that the models see.
type Word struct {
	text.Token
	// ID indexes Prepared.Vocabulary, and Position counts such words from 0 within the passage.
	ID, Position int
}

// Words yields the words of a passage that the models see, in order.
func (p *Prepared) Words(passage int) iter.Seq[Word] {
	return func(yield func(Word) bool) {
		seen, position := p.Settings.seenLayers(), 0
		for token := range p.Tokens(passage) {
			id := p.Decisions[token.Entry].ID
			if id < 0 || !seen[token.Layer] {
				continue
			}
			if !yield(Word{token, id, position}) {
				return
			}
			position++
		}
	}
}

func (s Settings) seenLayers() (seen [lexicon.Commentary + 1]bool) {
	for layer := range seen {
		seen[layer] = true
	}
	for _, layer := range s.LeftOutLayers {
		if int(layer) < len(seen) {
			seen[layer] = false
		}
	}
	return seen
}
