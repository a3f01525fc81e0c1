package chapters

import (
	"slices"
	"strconv"
)

// wholeLine makes line i a heading, with its number if it has one.
func (b *book) wholeLine(i int) candidate {
	text := b.lines[i].Text
	c := candidate{line: i, lastLine: i, to: len(text), title: text, name: text, score: sure, family: titleFamily}
	found := parseLine(text)
	if len(found) > 0 && found[0].from == 0 && found[0].score >= possible {
		c.family, c.number, c.name = found[0].family, max(found[0].number, 0), found[0].name
	}
	return c
}

// declared returns the file's own headings but for those of matter, and the length of each one's text.
func (b *book) declared() (headings []candidate, lengths []int) {
	var all []candidate
	for i, line := range b.lines {
		if line.Level > 0 {
			all = append(all, b.wholeLine(i))
		}
	}
	for i, length := range b.lengths(all) {
		if matterOf(all[i].title, true) == notMatter {
			headings, lengths = append(headings, all[i]), append(lengths, length)
		}
	}
	return headings, lengths
}

// declaredReadings returns a reading for each level of the file's own headings.
// The highest level that has text under it is trusted most.
func (b *book) declaredReadings() []reading {
	const shortestText = 200
	all, lengths := b.declared()
	levels := make([]uint8, len(all))
	for i, c := range all {
		levels[i] = b.lines[c.line].Level
	}
	slices.Sort(levels)
	levels = slices.Compact(levels)
	var readings []reading
	best := 0.95
	for _, level := range levels {
		r := reading{name: "level " + strconv.Itoa(int(level)), kind: byDeclaration, trust: 0.6}
		var own []int
		r.headings, own = b.atLevel(level, all, lengths)
		switch {
		case len(r.headings) < 2:
			continue
		case allVolumes(r.headings):
			r.trust = trustOfRank[volumeRank]
		case level == levels[len(levels)-1] || median(own) >= shortestText:
			r.trust, best = best, 0.85
			if r.trust > best && areMostlyNumbered(r.headings) {
				// Contents that count the chapters outweigh lines that count them badly.
				r.trust = max(r.trust, 0.99*b.orderliness(r.headings))
			}
		}
		readings = append(readings, r)
	}
	return readings
}

// atLevel returns the headings of a level, with those above it that have none
// under them, and the length of each one's own text. At either end it leaves out
// title pages: unnumbered headings with next to nothing under them or, in a book
// of numbered chapters, with less than a chapter.
func (b *book) atLevel(level uint8, all []candidate, lengths []int) (headings []candidate, own []int) {
	var isLeaf []bool
	for i, c := range all {
		at := b.lines[c.line].Level
		hasChildren := i+1 < len(all) && b.lines[all[i+1].line].Level > at
		if at == level || at < level && !hasChildren {
			headings, own, isLeaf = append(headings, c), append(own, lengths[i]-len(c.title)), append(isLeaf, !hasChildren)
		}
	}
	leastBefore := min(median(own)/10, alwaysShort)
	leastAfter := leastBefore / 3
	if areMostlyNumbered(headings) {
		leastBefore, leastAfter = median(own), median(own)/2
	}
	first, last := 0, len(headings)-1
	for first < last && isLeaf[first] && headings[first].number == 0 && own[first] < leastBefore {
		first++
	}
	for last > first && isLeaf[last] && headings[last].number == 0 && own[last] < leastAfter {
		last--
	}
	return headings[first : last+1], own[first : last+1]
}

func areMostlyNumbered(headings []candidate) bool {
	numbered := 0
	for _, c := range headings {
		if c.number > 0 {
			numbered++
		}
	}
	return numbered*4 >= len(headings)*3
}
