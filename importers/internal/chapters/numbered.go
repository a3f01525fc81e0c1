package chapters

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

var trustOfRank = map[rank]float64{chapterRank: 1, sectionRank: 0.93, stemRank: 0.91, bareRank: 0.9, volumeRank: 0.82}

// numberedReadings returns a reading for each family whose numbers run, and
// those that join several families.
func (b *book) numberedReadings() []reading {
	byFamily := map[family][]candidate{}
	for _, c := range b.candidates {
		byFamily[c.family] = append(byFamily[c.family], c)
	}
	families := slices.SortedFunc(maps.Keys(byFamily), func(x, y family) int {
		return cmp.Or(cmp.Compare(x.rank, y.rank), len(byFamily[y])-len(byFamily[x]), cmp.Compare(x.name, y.name))
	})
	// Each reading takes a pass over all the candidates, and stems are without number.
	const mostStems = 8
	var readings, pages []reading
	stems := 0
	for _, f := range families {
		if f.rank == stemRank {
			stems++
		}
		if f.rank == stemRank && stems > mostStems {
			continue
		}
		r := b.numbered(byFamily[f])
		if f.rank == stemRank && stems == 1 && len(r.headings) > 0 && isOnlyStem(f, byFamily) {
			r = b.withBareNumbers(r, byFamily)
		}
		if !b.isCredible(r.headings) {
			continue
		}
		r.name = f.name
		whole := r
		whole.headings = joinPages(r.headings)
		whole.trust = trustOfRank[f.rank] * b.orderliness(whole.headings)
		pieces, ok := asPieces(whole, byFamily[f])
		if ok {
			pages = append(pages, pieces)
			continue
		}
		titled, ok := joinNumberedPages(whole)
		if ok && f.rank <= sectionRank {
			// The pages stay on offer.
			whole.trust *= 0.65
			pages = append(pages, titled)
		}
		readings = append(readings, whole)
		if len(whole.headings)*3 <= len(r.headings)*2 {
			pages = append(pages, asPages(r, whole.trust))
		}
	}
	return slices.Concat(readings, pages, b.omnibuses(readings))
}

// isOnlyStem reports whether a stem is used more than all others together.
func isOnlyStem(stem family, byFamily map[family][]candidate) bool {
	all := 0
	for f, members := range byFamily {
		if f.rank == stemRank {
			all += len(members)
		}
	}
	return 2*len(byFamily[stem]) > all
}

// withBareNumbers adds the numbers that stand alone to a stem's, since sites
// put the book's title before only some: 一, 蚀二, 蚀三.
func (b *book) withBareNumbers(r reading, byFamily map[family][]candidate) reading {
	stem, style := r.headings[0].family, "chinese"
	if strings.ContainsAny(r.headings[0].title, "0123456789") {
		style = "arabic"
	}
	all := slices.Clone(byFamily[stem])
	for _, c := range byFamily[family{bareRank, style}] {
		if c.name == "" {
			c.family, c.score = stem, possible
			all = append(all, c)
		}
	}
	slices.SortStableFunc(all, func(x, y candidate) int { return x.line - y.line })
	mixed := b.numbered(mergeRepeats(all))
	kept := 0
	for _, c := range r.headings {
		above := firstAfter(mixed.headings, c.line)
		if above > 0 && mixed.headings[above-1].lastLine >= c.line {
			kept++
		}
	}
	if kept*5 < len(r.headings)*4 || len(runs(mixed.headings)) > 2*len(runs(r.headings))+1 || len(runs(mixed.headings))*2 > len(r.headings) {
		return r // They count the sections under the stems.
	}
	return mixed
}

// numbered returns the best sequence of one family's candidates.
func (b *book) numbered(members []candidate) reading {
	step := markedSteps
	if members[0].family.rank == bareRank {
		step = bareSteps
	}
	headings := bestSequence(members, step)
	if len(headings) == 0 {
		return reading{}
	}
	headings, lists := b.dropSummaries(headings)
	return reading{headings: b.fillStart(b.fillEnd(b.fillGaps(b.withoutStrayEnd(withoutCitations(withMisplaced(headings, members)))))), lists: lists}
}

// isCredible asks for more headings where each says less.
func (b *book) isCredible(headings []candidate) bool {
	if len(headings) == 0 {
		return false
	}
	first := headings[0]
	best := slices.MaxFunc(headings, func(a, b candidate) int { return cmp.Compare(a.score, b.score) }).score
	opensBook := b.start(first) <= max(b.size()/10, 300)
	unmarked := first.family.rank == bareRank || first.family.rank == stemRank
	switch {
	case unmarked && first.number >= earliestYear:
		return false
	case len(headings) >= 3:
		return true
	case unmarked:
		return len(headings) == 2 && first.number == 1 && best >= likely && opensBook
	case len(headings) == 2 && (headings[1].number == first.number+1 || first.family.name == "上下"):
		return best >= possible
	}
	return best > likely && opensBook
}

// orderliness, from 0 to 1, falls with numbers that do not follow one another,
// and where short untitled pieces count from 1 again and again: those are the
// sections of something larger.
func (b *book) orderliness(headings []candidate) float64 {
	const shortSection = 6000
	inOrder, restarts, named := 1, 0, 0
	for i, c := range headings[1:] {
		if c.number == 1 {
			restarts++
		}
		if c.number == 1 || c.number == headings[i].number+1 || c.title == headings[i].title && c.name != "" || c.family.name == "上下" {
			inOrder++
		}
		if c.name != "" {
			named++
		}
	}
	share := float64(inOrder) / float64(len(headings))
	if headings[0].family.rank != bareRank {
		return 0.8 + 0.2*share
	}
	if restarts >= 3 && named*2 < len(headings) && median(b.lengths(headings)) < shortSection {
		return 0.7 * (0.5 + 0.5*share)
	}
	return 0.5 + 0.5*share
}
