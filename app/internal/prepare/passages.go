package prepare

import (
	"context"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/importers/lexicon"
)

// suitedPassageLength gives a short story some dozens of passages, a novel
// passages of 400 words, and a shelf of novels longer ones.
// A short book has so few words left after filtering that its topics hold
// better in fewer and longer passages. Segmented text is hardly filtered.
func suitedPassageLength(words int, segmented bool) int {
	const shortBook, novel, shelf = 15_000, 60_000, 3_000_000
	switch {
	case words > shelf:
		return 500
	case shortBook <= words && words < novel && !segmented:
		return min(words/500*10, 600)
	}
	return min(max(words/1200*10, 80), 400)
}

// cutPassages fills in p.Passages, and the passage length if it was left open.
func (p *Prepared) cutPassages(ctx context.Context) error {
	if len(p.Chapters) == 0 {
		return locale.E("There is no text to analyse. Add a book, or bring back a chapter that was left out.")
	}
	if p.Settings.PassageLength == 0 {
		words := 0
		for _, c := range p.Chapters {
			words += len(p.Volumes[c.Volume].Tokens[c.Text])
		}
		p.Settings.PassageLength = suitedPassageLength(words, p.Settings.Segmented)
	}
	cutter := passageCutter{Prepared: p, document: -1}
	for c := range p.Chapters {
		if err := ctx.Err(); err != nil {
			return err
		}
		cutter.cutChapter(c)
	}
	return nil
}

type passageCutter struct {
	*Prepared
	chapter, document int
	// source is the text of the chapter's book, and words are the chapter's.
	source string
	words  []placedWord
}

// placedWord is a word's index among its chapter's tokens, and its bytes in the book.
type placedWord struct{ token, start, end int32 }

func (c *passageCutter) cutChapter(index int) {
	chapter, section := &c.Chapters[index], c.Section(index)
	volume, start := c.Volumes[chapter.Volume], c.Settings.startOf(section)
	c.chapter, c.source = index, c.Books[chapter.Book].Text
	c.place(volume, volume.Tokens[chapter.Text], start)

	chapter.FirstPassage = len(c.Passages)
	newBook := index == 0 || c.Chapters[index-1].Book != chapter.Book
	if c.Settings.Split == ByChapter || c.Settings.Split == ByFile && newBook {
		c.document++
	}
	if c.Settings.Split == ByLine {
		c.cutLines(start, section.End)
	} else {
		c.cutStretch(c.words, start, section.End)
	}
	chapter.EndPassage = len(c.Passages)
}

func (c *passageCutter) place(volume *lexicon.Volume, tokens []lexicon.Token, end int) {
	c.words = slices.Grow(c.words[:0], len(tokens))
	for i, t := range tokens {
		start := end + t.Gap()
		end = start + int(volume.Forms[t.Form()].Size)
		if end > start {
			c.words = append(c.words, placedWord{int32(i), int32(start), int32(end)})
		}
	}
}

func (c *passageCutter) cutLines(start, end int) {
	words := c.words
	for line := range strings.Lines(c.source[start:end]) {
		n := 0
		for n < len(words) && int(words[n].start) < start+len(line) {
			n++
		}
		if strings.TrimSpace(line) != "" {
			c.document++
			c.cutStretch(words[:n], start, start+len(line))
		}
		words, start = words[n:], start+len(line)
	}
}

// cutStretch cuts bytes start to end, which hold the words, into passages of
// about equal length. It makes one even of no words.
func (c *passageCutter) cutStretch(words []placedWord, start, end int) {
	for {
		parts := int(math.Round(float64(len(words)) / float64(c.Settings.PassageLength)))
		if parts <= 1 {
			c.add(words, start, end)
			return
		}
		n := c.bestBreak(words, len(words)/parts)
		next := int(words[n-1].end) + breakWithin(c.source[words[n-1].end:words[n].start])
		c.add(words[:n], start, next)
		words, start = words[n:], next
	}
}

const sentenceEnds = "。！？.!?．…"

// bestBreak returns the number of words, within half of the target either way,
// that ends a paragraph, or else a sentence, or else a clause.
func (c *passageCutter) bestBreak(words []placedWord, target int) int {
	for _, marks := range []string{"\n", sentenceEnds, "，；,;"} {
		for distance := 0; distance <= target/2; distance++ {
			for _, n := range []int{target - distance, target + distance} {
				if n > 0 && n < len(words) && strings.ContainsAny(c.source[words[n-1].end:words[n].start], marks) {
					return n
				}
			}
		}
	}
	return target
}

// breakWithin returns where in the punctuation between two passages the second begins.
func breakWithin(gap string) int {
	if i := strings.LastIndexByte(gap, '\n'); i >= 0 {
		return i + 1
	}
	if i := strings.IndexFunc(gap, func(r rune) bool { return unicode.In(r, unicode.Ps, unicode.Pi, unicode.White_Space) }); i >= 0 {
		return i
	}
	return len(gap)
}

func (c *passageCutter) add(words []placedWord, start, end int) {
	if c.Settings.Split == ByPassage {
		c.document++
	}
	passage := text.Passage{Chapter: c.chapter, Words: len(words)}
	if len(words) > 0 {
		chapter := c.Chapters[c.chapter]
		passage.FirstToken, passage.EndToken = int(words[0].token), int(words[len(words)-1].token)+1
		passage.Origin = int(words[0].start) - c.Volumes[chapter.Volume].Tokens[chapter.Text][passage.FirstToken].Gap()
	}
	passage.Start = end - len(strings.TrimLeftFunc(c.source[start:end], unicode.IsSpace))
	passage.End = passage.Start + len(strings.TrimRightFunc(c.source[passage.Start:end], unicode.IsSpace))
	c.Passages = append(c.Passages, passage)
	c.DocumentOf = append(c.DocumentOf, c.document)
}
