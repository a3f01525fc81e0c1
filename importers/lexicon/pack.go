package lexicon

import (
	"context"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"github.com/wenmai/wenmai/importers/segment"
	"github.com/wenmai/wenmai/internal/parallel"
)

// pack turns a draft into a volume. classes overrides the dictionary for given words.
func (d *draft) pack(ctx context.Context, classes map[string]segment.Class) (*Volume, error) {
	type key struct {
		spelling string
		kind     Kind
		noun     bool
	}
	v := &Volume{Forms: []Form{{}}, Tokens: make([][]Token, d.texts)}
	layers, spoken := make([][]stretch, len(d.pieces)), make([]piece, len(d.pieces))
	if err := parallel.Each(ctx, len(d.pieces), parallel.AllCores, func(_ context.Context, i int) error {
		layers[i], spoken[i] = findLayers(d.pieces[i].text), d.pieces[i].withoutDirections()
		return nil
	}); err != nil {
		return nil, err
	}
	ids, nouns, done := map[key]int32{}, nounForms{}, 0
	for n, p := range spoken {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if p.offset == 0 {
			done = 0
		}
		tokens, stretches := slices.Grow(v.Tokens[p.source], len(p.words)), layers[n]
		for i, w := range p.words {
			k := key{p.spelling(i), w.kind, nouns.differs(p.spelling(i)) && p.standsAsNoun(i)}
			id := ids[k]
			if id == 0 {
				if id = int32(len(v.Forms)); id == maxForms {
					return nil, ErrTooManyWords
				}
				ids[k] = id
				v.Forms = append(v.Forms, newForm(k.spelling, k.kind, k.noun, classes))
			}
			for stretches[0].end <= int(w.start) {
				stretches = stretches[1:]
			}
			tokens, done = appendToken(tokens, p.offset+int(w.start)-done, id, stretches[0].layer), p.offset+int(w.end)
		}
		v.Tokens[p.source] = tokens
	}
	return v, nil
}

// unpack turns a volume back into a draft of its texts.
func (v *Volume) unpack(ctx context.Context, segmenter *segment.Segmenter, texts []string) (*draft, error) {
	d := blankDraft(ctx, segmenter, texts)
	var tokens []Token
	end := 0
	for i := range d.pieces {
		p := &d.pieces[i]
		if p.offset == 0 {
			tokens, end = v.Tokens[p.source], 0
		}
		for ; len(tokens) > 0 && end+tokens[0].Gap() < p.offset+len(p.text); tokens = tokens[1:] {
			form, start := v.Forms[tokens[0].Form()], end+tokens[0].Gap()
			if end = start + int(form.Size); form.Size > 0 {
				p.words = append(p.words, word{int32(start - p.offset), int32(end - p.offset), form.Kind})
			}
		}
	}
	return d, parallel.Each(ctx, len(d.pieces), parallel.AllCores, func(_ context.Context, i int) error {
		d.pieces[i].text = segment.Simplify(d.pieces[i].text)
		return nil
	})
}

func newForm(spelling string, kind Kind, noun bool, classes map[string]segment.Class) Form {
	form := Form{Size: int32(len(spelling)), Kind: kind}
	spelling = strings.Clone(spelling) // Or the form would keep the whole simplified text alive.
	if kind == Name || kind != Given && isHousehold(spelling) {
		form.Word, form.Class, form.Kind = nameSpelling(spelling), segment.Person, Name
		return form
	}
	form.Word = foldSimplified(spelling)
	if kind != Given && noun {
		form.Word = segment.NounLemma(form.Word)
	} else if kind != Given {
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
