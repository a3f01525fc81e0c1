package setup

import (
	"maps"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/importers/lexicon"
)

// removals counts the occurrences that were kept from the model, each under one
// cause. The paragraph is written from these and not from the settings, since a
// filter that is switched on may find nothing to remove.
type removals struct {
	words    int
	byLayer  map[lexicon.Layer]int
	byList   map[int]int
	byReason map[prepare.Reason]int
}

func countRemovals(p *prepare.Prepared) removals {
	r := removals{byLayer: map[lexicon.Layer]int{}, byList: map[int]int{}, byReason: map[prepare.Reason]int{}}
	seen := make([]int, len(p.Entries))
	for passage := range p.Passages {
		for token := range p.Tokens(passage) {
			r.words++
			if !p.Settings.Segmented && slices.Contains(p.Settings.LeftOutLayers, token.Layer) {
				r.byLayer[token.Layer]++
			} else {
				seen[token.Entry]++
			}
		}
	}
	for entry, decision := range p.Decisions {
		switch {
		case decision.Reason == prepare.Listed:
			r.byList[decision.List] += seen[entry]
		case !decision.In():
			r.byReason[decision.Reason] += seen[entry]
		}
	}
	return r
}

func (v runView) describeRemovals(m *present.Methods) {
	l, p := v.L, v.Run.Prepared
	r := countRemovals(p)
	var removed []string
	add := func(what string, occurrences int) {
		if occurrences > 0 {
			removed = append(removed, l.T("%s (%d)", what, occurrences))
		}
	}
	for _, layer := range slices.Compact(slices.Sorted(slices.Values(p.Settings.LeftOutLayers))) {
		add(strings.ToLower(l.Say(text.LayerLabel(layer))), r.byLayer[layer])
	}
	for i, list := range p.Lists {
		add(l.T("the words of %s", list.Label()), r.byList[i])
	}
	for _, reason := range slices.Sorted(maps.Keys(r.byReason)) {
		add(v.removedFor(reason), r.byReason[reason])
	}
	if len(removed) > 0 {
		m.Setup(l.T("From the %d running words we removed %s.", r.words, strings.Join(removed, l.T("; "))))
	}
}

func (v runView) removedFor(reason prepare.Reason) string {
	l, s := v.L, v.Run.Prepared.Settings
	switch reason {
	case prepare.Stopped:
		return l.T("single words that we chose")
	case prepare.NameSetAside:
		return l.T("personal names")
	case prepare.PlaceSetAside:
		return l.T("place names")
	case prepare.Address:
		return l.T("forms of address")
	case prepare.PartOfSpeech:
		if s.Parts == prepare.ContentWords {
			return l.T("function words, adverbs and numbers")
		}
		return l.T("parts of speech outside our choice of “%s”", s.Parts.Label())
	case prepare.Filler:
		return l.T("filler that is spread evenly through the text")
	case prepare.Fragment:
		return l.T("single characters that mark no theme")
	case prepare.Rare:
		return l.T("words found in fewer than %d documents", s.MinDocs)
	}
	return strings.ToLower(l.Say(reason.Label()))
}

// describeAsides tells of what was taken out of the files as they were read.
func (r result) describeAsides(m *present.Methods) {
	l, counts := r.Locale, map[importers.AsideReason]int{}
	for _, book := range r.Prepared.Books {
		for _, aside := range book.SetAside {
			if !aside.Restored {
				counts[aside.Reason]++
			}
		}
	}
	var kinds []string
	for _, reason := range slices.Sorted(maps.Keys(counts)) {
		kinds = append(kinds, l.T("%s: %d", explain.AsideReason(l, reason), counts[reason]))
	}
	if len(kinds) > 0 {
		m.Setup(l.T("Matter that is no part of the work was set aside on reading (%s).", strings.Join(kinds, l.T("; "))))
	}
}
