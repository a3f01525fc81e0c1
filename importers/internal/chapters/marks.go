package chapters

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/importers/internal/prose"
)

// section is a mark in the making.
type section struct {
	candidate
	chapter, isVolume, isList, repeated bool
	matter                              matter
	// outerTitle is that of an empty heading above.
	outerTitle string
}

// marks adds to the chapters the matter and volumes round them.
func (b *book) marks(chapters []candidate) []Mark {
	b.takeTitlesBelow(chapters)
	sections := b.withoutRepeats(chapters)
	sections = append(sections, b.otherSections(chapters)...)
	slices.SortStableFunc(sections, func(x, y section) int { return b.start(x.candidate) - b.start(y.candidate) })
	sections = b.foldEmpty(b.withoutFalseMatter(sections))
	if b.start(sections[0].candidate) > 0 {
		sections = slices.Insert(sections, 0, section{})
	}

	first := slices.IndexFunc(sections, func(s section) bool { return s.chapter })
	last, volume := len(sections)-1, ""
	for !sections[last].chapter {
		last--
	}
	marks := make([]Mark, len(sections))
	for i, s := range sections {
		volume = cmp.Or(s.volume, volume)
		marks[i] = Mark{Line: s.line, From: s.from, LastLine: s.lastLine, To: s.to, Title: prose.Tidy(s.title),
			Chapter: s.chapter, Repeated: s.repeated, LeftOut: s.repeated}
		if s.chapter {
			marks[i].Number = s.number
		}
		if i <= last {
			marks[i].Volume = volume
		}
		length := b.lengthOf(sections, i)
		// A long piece stays in, since a missed heading may have put story in it.
		const alwaysShort = 1500
		if !s.chapter && (length < b.size()/4 || length < alwaysShort) {
			marks[i].LeftOut = s.repeated || s.matter == apparatus || s.matter == framing && (i < first || i > last) ||
				s.matter == notMatter && i < first && !s.isVolume && b.isTitlePage(sections[i:first+1], chapters)
		}
	}
	return marks
}

// isTitlePage tells a title, author and blurb from an untitled opening of the
// story. The sections run from the one in question to the first chapter.
func (b *book) isTitlePage(sections []section, chapters []candidate) bool {
	const longestBlurb = 3000
	page, next := sections[0], sections[1]
	if !slices.ContainsFunc(b.lines[page.line:next.line], func(l prose.Line) bool { return prose.IsClosed(l.Text) }) && next.from == 0 {
		return true
	}
	length := b.start(next.candidate) - b.start(page.candidate)
	if !next.chapter {
		return length < longestBlurb || next.isList
	}
	return next.number == 1 && length < min(longestBlurb, median(b.lengths(chapters))/4)
}

// takeTitlesBelow completes headings whose titles stand on the next line, if most do.
func (b *book) takeTitlesBelow(chapters []candidate) {
	var takers []*candidate
	nameless := 0
	for i := range chapters {
		c := &chapters[i]
		below := c.lastLine + 1
		if c.name != "" || c.to < len(b.lines[c.lastLine].Text) || below+1 >= len(b.lines) || i+1 < len(chapters) && chapters[i+1].line <= below+1 {
			continue
		}
		nameless++
		text := b.lines[below].Text
		standsAlone := b.lines[below+1].Gap > 0 && fits(text, 70) && !prose.IsClosed(text) && !strings.ContainsRune(",，;", prose.Last(text)) && !b.wrap.Continues(below+1)
		if found := parseLine(text); (b.lines[below].Level > 0 || b.isTitleLike(below) || standsAlone) && (len(found) == 0 || found[0].score < likely) {
			takers = append(takers, c)
		}
	}
	if len(takers)*3 < nameless*2 {
		return
	}
	for _, c := range takers {
		c.lastLine++
		c.name = b.lines[c.lastLine].Text
		c.title, c.to = c.title+" "+c.name, len(c.name)
	}
}

// otherSections finds contents lists, volumes and named matter outside the chapters' headings.
func (b *book) otherSections(chapters []candidate) []section {
	var sections []section
	taken := make([]bool, len(b.lines))
	take := func(first, last int) bool {
		if slices.Contains(taken[first:last+1], true) {
			return false
		}
		for i := first; i <= last; i++ {
			taken[i] = true
		}
		return true
	}
	var declaredLevel uint8
	for _, c := range chapters {
		for i := c.line; i <= c.lastLine; i++ {
			taken[i] = true
		}
		declaredLevel = max(declaredLevel, b.lines[c.line].Level)
	}
	first, last := chapters[0], chapters[len(chapters)-1]
	for _, l := range b.lists {
		// Between chapters, a numbered list is more likely part of the story.
		nextIsChapter := l.last+1 < len(b.lines) && taken[l.last+1]
		isContents := l.last < first.line || l.family == first.family && (l.first > last.lastLine && l.family.rank != bareRank || nextIsChapter)
		if !isContents || !take(l.first, l.last) {
			continue
		}
		sections = append(sections, section{candidate: candidate{line: l.first, lastLine: l.first}, matter: apparatus, isList: true})
	}
	for _, c := range b.candidates {
		if c.family.rank == volumeRank && c.family != first.family && c.score > likely && c.from == 0 && !c.listed && c.line < last.line && take(c.line, c.lastLine) {
			c.volume = prose.Tidy(c.title)
			sections = append(sections, section{candidate: c, isVolume: true})
		}
	}
	for i, line := range b.lines {
		if taken[i] || !fits(line.Text, widestHeading) {
			continue
		}
		kind := matterOf(line.Text, line.Level > 0)
		declared := line.Level > 0 && line.Level <= declaredLevel
		if !declared && (kind == notMatter || b.isInParagraph(i)) {
			continue
		}
		s := section{candidate: b.wholeLine(i), matter: kind}
		if kind == notMatter && line.Level < declaredLevel && i+1 < len(b.lines) && taken[i+1] && b.hasPeer(i) {
			s.isVolume, s.volume = true, prose.Tidy(line.Text)
		}
		sections = append(sections, s)
	}
	return sections
}

// hasPeer tells a volume's declared heading from the book's own title, which is alone at its level.
func (b *book) hasPeer(i int) bool {
	same := func(line prose.Line) bool { return line.Level == b.lines[i].Level }
	for j := i - 1; j >= 0; j-- {
		if same(b.lines[j]) {
			return true
		}
	}
	return slices.ContainsFunc(b.lines[i+1:], same)
}

// withoutFalseMatter drops a heading that would take a chapter's own text from
// it: one right under the chapter's, or "notes" longer than what they are notes on.
func (b *book) withoutFalseMatter(sections []section) []section {
	var kept []section
	for i, s := range sections {
		if n := len(kept) - 1; n >= 0 && kept[n].chapter && s.matter != notMatter && !s.isList && b.lines[s.line].Level == 0 {
			above, below := b.start(s.candidate)-b.end(kept[n].candidate), b.lengthOf(sections, i)
			if above <= 1 || s.matter == apparatus && below > above && i+1 < len(sections) {
				continue
			}
		}
		kept = append(kept, s)
	}
	return kept
}

func (b *book) lengthOf(sections []section, i int) int {
	if i+1 < len(sections) {
		return b.start(sections[i+1].candidate) - b.start(sections[i].candidate)
	}
	return b.size() - b.start(sections[i].candidate)
}

// foldEmpty adds a heading with nothing under it to the section that follows:
// a volume's to its first chapter, and 目录 to its list.
func (b *book) foldEmpty(sections []section) []section {
	var folded []section
	for _, s := range sections {
		for len(folded) > 0 {
			before := folded[len(folded)-1]
			if before.chapter || before.repeated || before.title == "" || b.end(before.candidate)+1 < b.start(s.candidate) {
				break
			}
			if s.title == "" {
				s.title, s.lastLine, s.to = cmp.Or(before.outerTitle, before.title), before.lastLine, before.to
			} else if s.chapter && !before.isVolume {
				break
			}
			s.outerTitle = cmp.Or(before.outerTitle, before.title)
			if before.isVolume && s.volume != before.volume {
				s.volume = strings.TrimSpace(before.volume + " " + s.volume)
			}
			s.line, s.from = before.line, before.from
			folded = folded[:len(folded)-1]
		}
		folded = append(folded, s)
	}
	return folded
}
