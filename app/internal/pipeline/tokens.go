package pipeline

import (
	"iter"

	"github.com/wenmai/wenmai/importers/lexicon"
)

// Token is one word of a passage, whether the models see it or not.
type Token struct {
	// It is bytes Start to End of its book's text, in the original script.
	Start, End int
	// Entry indexes Prepared.Entries.
	Entry int
	// ID indexes Prepared.Vocabulary, and Index Prepared.Corpus.Tokens. Both
	// are -1 where the word, or its layer, is left out.
	ID, Index int
	// Person indexes Prepared.Cast, or is -1.
	Person int
	Layer  lexicon.Layer
}

// Tokens yields every word of a passage, in order.
func (p *Prepared) Tokens(passage int) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		tokens, volume := p.packed(passage)
		forms, entryOf, seen := p.Volumes[volume].Forms, p.EntryOf[volume], p.Settings.seenLayers()
		end, index := p.Passages[passage].Origin, p.PassageCorpus.Starts[passage]
		for _, t := range tokens {
			start := end + t.Gap()
			if end = start + int(forms[t.Form()].Size); end == start {
				continue
			}
			entry := int(entryOf[t.Form()])
			token := Token{Start: start, End: end, Entry: entry, ID: -1, Index: -1, Person: p.Entries[entry].Person, Layer: t.Layer()}
			if id := p.Entries[entry].ID; id >= 0 && seen[t.Layer()] {
				token.ID, token.Index = id, index
				index++
			}
			if !yield(token) {
				return
			}
		}
	}
}

// packed returns a passage's tokens as they are stored, and the volume that they belong to.
func (p *Prepared) packed(passage int) (tokens []lexicon.Token, volume int) {
	at := &p.Passages[passage]
	c := &p.Chapters[at.Chapter]
	return p.Volumes[c.Volume].Tokens[c.Text][at.FirstToken:at.EndToken], c.Volume
}

func (s WordSettings) seenLayers() (seen [lexicon.Commentary + 1]bool) {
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

// Mentions returns, for each person of the cast, the passage of every place
// where they are named, in order. It reads the whole text.
func (p *Prepared) Mentions() [][]int32 {
	mentions := make([][]int32, len(p.Cast))
	for passage := range p.Passages {
		for t := range p.Tokens(passage) {
			if t.Person >= 0 {
				mentions[t.Person] = append(mentions[t.Person], int32(passage))
			}
		}
	}
	return mentions
}
