package text

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/wenmai/wenmai/importers/segment"
)

// Hit is a place in a passage: bytes Start to End of its book's text.
type Hit struct{ Passage, Start, End int }

// plainForms maps each character to the one that searching takes it for, and back.
type plainForms struct {
	plain    []rune
	variants map[rune][]rune
}

var searchForms = sync.OnceValue(func() plainForms {
	const lastHan = 0x323AF
	forms := plainForms{make([]rune, lastHan+1), map[rune][]rune{}}
	for r := range rune(lastHan + 1) {
		plain := unicode.ToLower(cmp.Or(width.LookupRune(r).Folded(), r))
		switch {
		case segment.IsHan(r):
			plain, _ = utf8.DecodeRuneInString(segment.Simplify(string(r)))
		case unicode.IsSpace(r):
			plain = ' '
		case r == '’':
			plain = '\''
		}
		forms.plain[r] = plain
		if plain != r {
			forms.variants[plain] = append(forms.variants[plain], r)
		}
	}
	return forms
})

func (f plainForms) of(r rune) rune {
	if int(r) < len(f.plain) {
		return f.plain[r]
	}
	return r
}

// Search finds a word or phrase in the analysed text, in reading order. Script,
// case and width do not matter. Where words stand between spaces it matches whole
// words, and a single one in all its inflections.
func (t *Text) Search(ctx context.Context, query string) ([]Hit, error) {
	forms := searchForms()
	query = strings.Join(strings.Fields(query), " ")
	wanted := []rune(strings.Map(forms.of, query))
	if len(wanted) == 0 {
		return nil, nil
	}
	var entries []int32
	if spaced(wanted[0]) {
		entries = t.Lookup(query)
	}
	var hits []Hit
	for passage := range t.Passages {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		found := t.spelt(passage, wanted, forms)
		if len(entries) > 0 {
			found = append(found, t.uses(passage, entries)...)
		}
		slices.SortStableFunc(found, func(a, b Hit) int { return a.Start - b.Start })
		end := 0
		for _, hit := range found {
			if hit.Start >= end {
				hits, end = append(hits, hit), hit.End
			}
		}
	}
	return hits, nil
}

// spaced reports whether r is part of a word in a script that sets spaces between words.
func spaced(r rune) bool {
	return unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Digit)
}

// spelt finds the places in a passage that spell the wanted characters.
func (t *Text) spelt(passage int, wanted []rune, forms plainForms) []Hit {
	var hits []Hit
	text, offset := t.PassageText(passage), t.Passages[passage].Start
	for _, first := range append([]rune{wanted[0]}, forms.variants[wanted[0]]...) {
		for start := 0; ; start++ {
			step := strings.IndexRune(text[start:], first)
			if step < 0 {
				break
			}
			start += step
			end, matched := start, 0
			for ; matched < len(wanted) && end < len(text); matched++ {
				r, size := utf8.DecodeRuneInString(text[end:])
				if forms.of(r) != wanted[matched] {
					break
				}
				end += size
			}
			if matched < len(wanted) {
				continue
			}
			before, _ := utf8.DecodeLastRuneInString(text[:start])
			after, _ := utf8.DecodeRuneInString(text[end:])
			if midWord := spaced(before) && spaced(wanted[0]) || spaced(after) && spaced(wanted[matched-1]); !midWord {
				hits = append(hits, Hit{passage, offset + start, offset + end})
			}
		}
	}
	return hits
}

// uses finds the words of a passage that belong to some entries.
func (t *Text) uses(passage int, entries []int32) []Hit {
	var hits []Hit
	for token := range t.Tokens(passage) {
		if slices.Contains(entries, int32(token.Entry)) {
			hits = append(hits, Hit{passage, token.Start, token.End})
		}
	}
	return hits
}
