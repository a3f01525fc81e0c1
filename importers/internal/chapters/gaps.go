package chapters

import (
	"cmp"
	"slices"
)

// withMisplaced adds the clear headings that a sequence passed over because
// they stand out of order, where their numbers are missing near by.
func withMisplaced(headings, members []candidate) []candidate {
	const reach = 10
	var misplaced []candidate
	for _, c := range members {
		next := firstAfter(headings, c.line)
		if c.listed || c.score < likely || c.family.rank > sectionRank || next == 0 || headings[next-1].lastLine >= c.line {
			continue
		}
		near := slices.Concat(headings[max(next-reach, 0):min(next+reach, len(headings))], misplaced[max(len(misplaced)-reach, 0):])
		has := func(number int) bool {
			return slices.ContainsFunc(near, func(h candidate) bool { return h.number == number })
		}
		if c.number > 1 && !has(c.number) && (has(c.number-1) || has(c.number+1)) {
			misplaced = append(misplaced, c)
		}
	}
	all := append(headings, misplaced...)
	slices.SortStableFunc(all, func(x, y candidate) int { return cmp.Or(x.line-y.line, x.from-y.from) })
	return all
}

// withoutCitations drops headings in a row that follow no order, from a book
// whose others do. They quote chapters, as an appendix may.
func withoutCitations(headings []candidate) []candidate {
	follows := func(i int) bool {
		if i <= 0 || i >= len(headings) {
			return false
		}
		step := headings[i].number - headings[i-1].number
		return -1 <= step && step <= 1+widestSkip
	}
	isStray := func(i int) bool {
		return i >= 0 && i < len(headings) && headings[i].number > 1 && !follows(i) && !follows(i+1)
	}
	var kept []candidate
	for i, c := range headings {
		inPreface := i == 0 && len(headings) > 1 && headings[1].number == 1
		if !isStray(i) || !isStray(i-1) && !isStray(i+1) && !inPreface {
			kept = append(kept, c)
		}
	}
	if len(kept)*3 < len(headings)*2 {
		return headings
	}
	return kept
}

// withoutStrayEnd drops a last heading that follows no order and stands under
// an appendix or afterword, which quotes it.
func (b *book) withoutStrayEnd(headings []candidate) []candidate {
	n := len(headings) - 1
	if n < 3 || headings[n].number <= 1 || headings[n].number == headings[n-1].number+1 {
		return headings
	}
	for _, line := range b.lines[headings[n-1].line:headings[n].line] {
		if matterOf(sitePage.ReplaceAllString(line.Text[:min(len(line.Text), 2*widestHeading)], ""), false) == framing {
			return headings[:n]
		}
	}
	return headings
}

// fillStart adds a first chapter whose number has the book's title before it: 渡口【一】.
func (b *book) fillStart(chapters []candidate) []candidate {
	const farthest = 5
	if chapters[0].number != 2 {
		return chapters
	}
	for i, line := range b.lines[:min(chapters[0].line, farthest)] {
		c, ok := parseStemmed(line.Text)
		if ok && c.number == 1 {
			c.line, c.lastLine, c.family = i, i, chapters[0].family
			return slices.Insert(chapters, 0, c)
		}
	}
	return chapters
}

// continues reports whether a heading of another family is the one after a chapter.
func continues(before, other candidate, named bool) bool {
	return other.number == before.number+1 && !other.listed && other.family.rank != volumeRank && other.score >= possible &&
		((other.name != "") == named || other.family.name == "第")
}

// fillEnd adds the last chapters, where the count goes on in another style.
func (b *book) fillEnd(chapters []candidate) []candidate {
	const fewestBefore = 3
	if len(chapters) < fewestBefore || chapters[0].family.rank == volumeRank {
		return chapters
	}
	last := chapters[len(chapters)-1]
	for _, other := range b.candidates[firstAfter(b.candidates, last.lastLine):] {
		if other.number == 1 && other.score >= possible {
			break // Another count has begun, and the next number is its own.
		}
		if continues(last, other, last.name != "") {
			other.family = last.family
			chapters, last = append(chapters, other), other
		}
	}
	return chapters
}

// fillGaps adds headings that have the missing numbers but are written another way.
func (b *book) fillGaps(headings []candidate) []candidate {
	chapters := headings[:1:1]
	for _, c := range headings[1:] {
		before := chapters[len(chapters)-1]
		for _, other := range b.candidates[firstAfter(b.candidates, before.lastLine):] {
			if other.line >= c.line || before.number+1 >= c.number {
				break
			}
			if continues(before, other, c.name != "") {
				other.family = c.family
				chapters, before = append(chapters, other), other
			}
		}
		chapters = append(chapters, c)
	}
	return chapters
}
