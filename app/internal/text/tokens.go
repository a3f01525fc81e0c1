package text

import (
	"iter"

	"github.com/wenmai/wenmai/importers/lexicon"
)

// Token is one word of a passage.
type Token struct {
	// It is bytes Start to End of its book's text, in the original script.
	Start, End int
	// Entry indexes Text.Entries.
	Entry int
	// Person indexes Text.Cast, or is -1.
	Person int
	Layer  lexicon.Layer
}

// Tokens yields every word of a passage, in order.
func (t *Text) Tokens(passage int) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		tokens, volume := t.Packed(passage)
		forms, entryOf := t.Volumes[volume].Forms, t.EntryOf[volume]
		end := t.Passages[passage].Origin
		for _, packed := range tokens {
			start := end + packed.Gap()
			end = start + int(forms[packed.Form()].Size)
			if end == start {
				continue
			}
			entry := int(entryOf[packed.Form()])
			if !yield(Token{Start: start, End: end, Entry: entry, Person: t.Entries[entry].Person, Layer: packed.Layer()}) {
				return
			}
		}
	}
}

// Packed returns a passage's tokens as they are stored, and the volume that
// they belong to. It is quicker than Tokens for counting.
func (t *Text) Packed(passage int) (tokens []lexicon.Token, volume int) {
	at := &t.Passages[passage]
	c := &t.Chapters[at.Chapter]
	return t.Volumes[c.Volume].Tokens[c.Text][at.FirstToken:at.EndToken], c.Volume
}
