package lexicon

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/sync/errgroup"
	"golang.org/x/text/width"

	"github.com/wenmai/wenmai/importers/segment"
)

// draft is a volume while its words are being decided.
type draft struct {
	segmenter *segment.Segmenter
	pieces    []piece
}

// piece is one simplified text and its words so far.
type piece struct {
	text  string
	words []word
}

// word is bytes start to end of a piece.
type word struct {
	start, end int32
	kind       Kind
}

func (p piece) spelling(i int) string { return p.text[p.words[i].start:p.words[i].end] }

// joined reports whether word i follows word i-1 with nothing between.
func (p piece) joined(i int) bool {
	return i > 0 && i < len(p.words) && p.words[i-1].end == p.words[i].start
}

// gap returns the text between words i-1 and i.
func (p piece) gap(i int) string {
	start, end := 0, len(p.text)
	if i > 0 {
		start = int(p.words[i-1].end)
	}
	if i < len(p.words) {
		end = int(p.words[i].start)
	}
	return p.text[start:end]
}

// newDraft cuts texts by the dictionary alone, calling done with the size of each.
func newDraft(ctx context.Context, segmenter *segment.Segmenter, texts []string, done func(bytes int)) (*draft, error) {
	d := &draft{segmenter, make([]piece, len(texts))}
	return d, inParallel(ctx, len(texts), func(i int) (err error) {
		p := &d.pieces[i]
		p.text = segment.Simplify(texts[i])
		p.words, err = d.appendCut(ctx, nil, p.text, 0, int32(len(p.text)))
		if done != nil {
			done(len(p.text))
		}
		return err
	})
}

// appendCut adds the dictionary's words for text[start:end].
func (d *draft) appendCut(ctx context.Context, words []word, text string, start, end int32) ([]word, error) {
	if r, size := utf8.DecodeRuneInString(text[start:end]); size == int(end-start) && segment.IsHan(r) {
		return append(words, word{start: start, end: end}), nil
	}
	spans, err := d.segmenter.Cut(ctx, text[start:end])
	words = slices.Grow(words, len(spans))
	for _, span := range spans {
		words = append(words, word{start: start + span.Start, end: start + span.End})
	}
	return words, err
}

// rewrite returns a draft in which the stretches that choose gives, in order
// and without overlap, are words. What is left of a word that they cut into is cut again.
func (d *draft) rewrite(ctx context.Context, choose func(piece) []word) (*draft, error) {
	next := &draft{d.segmenter, slices.Clone(d.pieces)}
	return next, inParallel(ctx, len(d.pieces), func(i int) (err error) {
		next.pieces[i].words, err = d.impose(ctx, d.pieces[i], choose(d.pieces[i]))
		return err
	})
}

func (d *draft) impose(ctx context.Context, p piece, chosen []word) (words []word, err error) {
	if len(chosen) == 0 {
		return p.words, nil
	}
	words = make([]word, 0, len(p.words))
	rest, done := p.words, int32(0)
	for _, c := range append(chosen, word{start: int32(len(p.text)), end: -1}) {
		for len(rest) > 0 && rest[0].end <= done {
			rest = rest[1:]
		}
		for len(rest) > 0 && rest[0].start < c.start && err == nil {
			w := rest[0]
			if w.start >= done && w.end <= c.start {
				words, rest = append(words, w), rest[1:]
				continue
			}
			// A remainder may belong with the character after it.
			if w.start < done && len(rest) > 1 && rest[1].start == w.end && rest[1].end <= c.start && rest[1].kind == Ordinary {
				w.end, rest = rest[1].end, rest[1:]
			}
			words, err = d.appendCut(ctx, words, p.text, max(w.start, done), min(w.end, c.start))
			if w.end > c.start {
				break
			}
			rest = rest[1:]
		}
		words, done = append(words, c), c.end
	}
	return words[:len(words)-1], err
}

// pack turns a draft into a volume. classes overrides the dictionary for given words.
func (d *draft) pack(ctx context.Context, classes map[string]segment.Class) (*Volume, error) {
	type key struct {
		spelling string
		kind     Kind
	}
	v := &Volume{Forms: []Form{{}}, Tokens: make([][]Token, len(d.pieces))}
	layers := make([][]stretch, len(d.pieces))
	if err := inParallel(ctx, len(d.pieces), func(i int) error {
		layers[i] = findLayers(d.pieces[i].text)
		return nil
	}); err != nil {
		return nil, err
	}
	ids := map[key]int32{}
	for n, p := range d.pieces {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		tokens, stretches, done := make([]Token, 0, len(p.words)), layers[n], int32(0)
		for i, w := range p.words {
			k := key{p.spelling(i), w.kind}
			id := ids[k]
			if id == 0 {
				if id = int32(len(v.Forms)); id == maxForms {
					return nil, ErrTooManyWords
				}
				ids[k] = id
				v.Forms = append(v.Forms, newForm(k.spelling, k.kind, classes))
			}
			for stretches[0].end <= int(w.start) {
				stretches = stretches[1:]
			}
			tokens, done = appendToken(tokens, int(w.start-done), id, stretches[0].layer), w.end
		}
		v.Tokens[n] = tokens
	}
	return v, nil
}

// unpack turns a volume back into a draft of its texts.
func (v *Volume) unpack(ctx context.Context, segmenter *segment.Segmenter, texts []string) (*draft, error) {
	d := &draft{segmenter, make([]piece, len(texts))}
	return d, inParallel(ctx, len(texts), func(i int) error {
		words, end := make([]word, 0, len(v.Tokens[i])), int32(0)
		for _, t := range v.Tokens[i] {
			form, start := v.Forms[t.Form()], end+int32(t.Gap())
			if end = start + form.Size; form.Size > 0 {
				words = append(words, word{start, end, form.Kind})
			}
		}
		d.pieces[i] = piece{segment.Simplify(texts[i]), words}
		return nil
	})
}

func newForm(spelling string, kind Kind, classes map[string]segment.Class) Form {
	form := Form{Size: int32(len(spelling)), Kind: kind}
	spelling = strings.Clone(spelling) // Or the form would keep the whole simplified text alive.
	if kind == Name {
		form.Word, form.Class = nameSpelling(spelling), segment.Person
		return form
	}
	form.Word = foldSimplified(spelling)
	if kind != Given {
		form.Word = segment.Lemma(form.Word)
	}
	if form.Class = classes[form.Word]; form.Class == segment.Unknown {
		form.Class = classOf(form.Word)
	}
	return form
}

// foldSimplified is segment.Fold for a word that was simplified in its context.
func foldSimplified(word string) string {
	if allHan(word) {
		return word
	}
	return segment.Fold(word)
}

// nameSpelling drops a name's possessive ending and evens out its spaces and dots.
func nameSpelling(name string) string {
	if allHan(name) {
		return name
	}
	name = strings.Join(strings.Fields(width.Fold.String(strings.ReplaceAll(name, "’", "'"))), " ")
	if i := strings.LastIndexByte(name, '\''); i > 1 && len(name)-i <= 3 {
		name = name[:i]
	}
	return name
}

func allHan(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return !segment.IsHan(r) })
}

// inParallel does n jobs on all cores. A panic in one comes back as an error.
func inParallel(ctx context.Context, n int, job func(i int) error) error {
	group, stop := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < n && stop.Err() == nil; i++ {
		group.Go(func() (err error) {
			defer func() {
				if failure := recover(); failure != nil {
					err = fmt.Errorf("finding words: %v", failure)
				}
			}()
			return job(i)
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}
