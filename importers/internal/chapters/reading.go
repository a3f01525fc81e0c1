package chapters

import (
	"cmp"
	"slices"

	"github.com/wenmai/wenmai/importers/internal/prose"
)

// kind is the evidence that a reading rests on.
type kind int

const (
	byNumbers kind = iota
	byDeclaration
	byTitles
	// byPages is the titles of a site's numbered pages.
	byPages
)

// reading is one way of dividing the whole book.
type reading struct {
	// name is the same whenever the same text is read.
	name     string
	kind     kind
	headings []candidate
	// volumes and lists are those that only this reading knows of.
	volumes []candidate
	lists   []list
	// trust, from 0 to 1, is how surely such headings are chapters. The score is
	// that times the share of the book that they explain.
	trust, score float64
	// laterPages counts the titles that were dropped as going on with the piece above.
	laterPages int
	// uneven is set where a chapter, or the text before the first, is far longer than another.
	uneven bool
}

// Scores that decide what is done with a reading.
const (
	// Under faintScore a reading is not even offered.
	faintScore = 0.15
	// Under usableScore even parts serve better.
	usableScore = 0.4
	// From fairScore titles may displace numbers that cover only some of them.
	fairScore = 0.55
	// Under soundScore the user is asked to look. From it, a reading may displace
	// one that only groups its chapters.
	soundScore = 0.7
	// From clearScore bare titles cannot do better.
	clearScore = 0.92
)

// isUsable makes allowance for 第一章, which is a heading however little it explains.
func (r reading) isUsable() bool {
	return r.score >= usableScore || r.kind == byDeclaration || r.headings[0].family.rank == chapterRank
}

// readings returns the credible readings, best first.
func (b *book) readings() []reading {
	readings := b.scored(slices.Concat(b.numberedReadings(), b.declaredReadings()))
	// Beside clear numbers, titles can only be runners-up, which are not worth the time in a vast file.
	const vast = 4 << 20
	if len(readings) == 0 || readings[0].score < clearScore || b.size() < vast {
		readings = b.scored(append(readings, b.titleReadings()...))
	}
	const mostCompared = 12
	readings = readings[:min(len(readings), mostCompared)]
	var demoted []int
	for i, r := range readings {
		inner := slices.IndexFunc(readings, r.onlyGroups)
		switch {
		case slices.ContainsFunc(readings, r.onlyDivides):
			demoted = append(demoted, i)
		case inner >= 0 && !readings[inner].onlyDivides(r):
			demoted = append(demoted, i)
			if r.headings[0].family.rank == stemRank {
				readings[inner].volumes = asVolumes(r.headings)
			}
		}
	}
	for _, i := range demoted {
		readings[i].score = min(readings[i].score*0.65, fairScore-0.01)
	}
	sortByScore(readings)
	return readings
}

func (b *book) scored(readings []reading) []reading {
	for i, r := range readings {
		lengths := b.lengths(r.headings)
		readings[i].score = r.trust * b.explained(r)
		readings[i].uneven = max(slices.Max(lengths), b.start(r.headings[0])) > 4*slices.Min(lengths)
	}
	sortByScore(readings)
	return slices.DeleteFunc(readings, func(r reading) bool { return r.score < faintScore })
}

func sortByScore(readings []reading) {
	slices.SortStableFunc(readings, func(a, b reading) int { return cmp.Compare(b.score, a.score) })
}

// explained returns the share of the book that lies in chapters of a credible
// length. What runs far beyond the others' length has headings that the
// reading misses, and what is as long as a short novel probably has.
func (b *book) explained(r reading) float64 {
	const timesLonger, longChapter, creditBeyond = 5, 150_000, 0.6
	if len(r.headings) == 0 {
		return 0
	}
	lengths := b.lengths(r.headings)
	sorted := slices.Sorted(slices.Values(lengths))
	usual := sorted[(len(sorted)-1)*3/4]
	most := timesLonger * usual
	// Poems and stories differ in length by nature, so clear titles need not be evenly spaced.
	credit := 0.0
	switch {
	case r.kind == byDeclaration || r.kind == byPages:
		credit = 1
	case r.kind == byTitles && r.trust >= 0.8 && len(lengths) >= 10:
		credit = creditBeyond
	}
	// Any book may open with a preface, or with a chapter that has lost its heading.
	explained := float64(min(b.start(r.headings[0]), max(b.size()/10, min(usual, b.size()/4))))
	for _, length := range lengths {
		length = min(length, most) + int(credit*float64(max(length-most, 0)))
		explained += float64(min(length, longChapter)) + creditBeyond*float64(max(length-longChapter, 0))
	}
	return explained / float64(b.size())
}

// onlyGroups reports whether a reading's headings are volumes over the
// chapters of a finer one, or merely some of them.
func (r reading) onlyGroups(inner reading) bool {
	first := r.headings[0]
	if inner.score < soundScore || len(inner.headings) < 2*len(r.headings) || first.family.rank < stemRank || r.kind == byPages ||
		r.kind == byDeclaration && !allVolumes(r.headings) {
		return false
	}
	over, among := 0, 0
	for _, c := range r.headings {
		next := firstAfter(inner.headings, c.line-1)
		switch {
		case next == len(inner.headings):
		case inner.headings[next].line <= c.lastLine:
			among++
		case inner.headings[next].line <= c.lastLine+2:
			over++
		}
	}
	if len(inner.headings) >= 3*len(r.headings) && inner.kind == byTitles && r.kind != byTitles {
		over += among
	}
	return over*10 >= len(r.headings)*6
}

// onlyDivides reports whether a reading's unmarked numbers count inside some
// pieces of a collection: they are few beside the titles, or each count starts
// under a title, and the titles are many or others stand between the counts.
func (r reading) onlyDivides(outer reading) bool {
	const few, many = 6, 4
	first := r.headings[0]
	if r.kind != byNumbers || first.family.rank != bareRank && first.family.rank != stemRank || outer.kind != byTitles || outer.score < fairScore {
		return false
	}
	if len(r.headings) <= few && len(outer.headings)*2 >= len(r.headings)*5 && r.uneven {
		return true
	}
	titled, inside := 0, 0
	all := runs(r.headings)
	for _, run := range all {
		above := firstAfter(outer.headings, run[0].line)
		if above > 0 && run[0].line-outer.headings[above-1].lastLine <= 3 {
			titled++
		}
		inside += firstAfter(outer.headings, run[len(run)-1].line) - above
	}
	between := len(outer.headings) - titled - inside
	return len(all) >= 2 && titled*3 >= len(all)*2 && (between >= max(2, 2*inside) || titled >= many && inside <= titled)
}

func asVolumes(headings []candidate) []candidate {
	volumes := slices.Clone(headings)
	for i, c := range volumes {
		volumes[i].volume = prose.Tidy(c.title)
	}
	return volumes
}

// others lists the readings to offer beside the one taken. Where that is in
// doubt, the score that it has is no reason to hold any back.
func others(readings []reading, taken reading, inDoubt bool) []Other {
	const mostOffered, titlesShown = 4, 3
	var others []Other
	seen := []reading{taken}
	for _, r := range readings {
		if len(others) == mostOffered || r.score < taken.score/2 && !inDoubt || len(r.headings) < 2 || slices.ContainsFunc(seen, r.cutsLike) {
			continue
		}
		seen = append(seen, r)
		other := Other{Name: r.name, Chapters: len(r.headings)}
		for _, c := range r.headings[:min(len(r.headings), titlesShown)] {
			other.Titles = append(other.Titles, prose.Tidy(c.title))
		}
		others = append(others, other)
	}
	return others
}

func (r reading) cutsLike(other reading) bool {
	return slices.EqualFunc(r.headings, other.headings, func(a, b candidate) bool { return a.line <= b.lastLine && b.line <= a.lastLine })
}

func allVolumes(headings []candidate) bool {
	return !slices.ContainsFunc(headings, func(c candidate) bool { return c.family.rank != volumeRank })
}
