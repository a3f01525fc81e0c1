package chapters

import (
	"slices"

	"github.com/wenmai/wenmai/importers/internal/prose"
)

// omnibuses extends each reading with the works that stand before or after its
// own and have another style of heading.
func (b *book) omnibuses(readings []reading) []reading {
	const mostStems = 2
	var joined []reading
	for _, r := range readings {
		whole := r
		for _, other := range readings {
			if other.name == r.name || !b.isFairPart(r.headings) {
				continue
			}
			added := b.separateRuns(whole.headings, other.headings)
			if len(added) > 0 {
				// The whole is trusted as its parts are, by their number of headings.
				own, more := float64(len(whole.headings)), float64(len(added))
				whole.trust = (whole.trust*own + other.trust*more) / (own + more)
				whole.name, whole.lists = whole.name+"+"+other.name, slices.Concat(whole.lists, other.lists)
				whole.headings = slices.Concat(whole.headings, added)
				slices.SortStableFunc(whole.headings, func(x, y candidate) int { return x.line - y.line })
			}
		}
		if len(whole.headings) > len(r.headings) {
			// It explains a stretch that would have passed for one long chapter.
			whole.trust = min(max(whole.trust, r.trust)+0.01, 1.01)
			if countStems(whole.headings) > mostStems {
				// They are more likely the titles of stories, each cut into pages.
				whole.trust = min(whole.trust, 0.75)
			}
			joined = append(joined, whole)
		}
	}
	return joined
}

func countStems(headings []candidate) int {
	stems := map[family]bool{}
	for _, c := range headings {
		if c.family.rank == stemRank {
			stems[c.family] = true
		}
	}
	return len(stems)
}

// runs cuts headings where their numbers start again.
func runs(headings []candidate) [][]candidate {
	var all [][]candidate
	from := 0
	for i := 1; i <= len(headings); i++ {
		if i == len(headings) || startsAgain(headings[i-1], headings[i]) {
			all, from = append(all, headings[from:i]), i
		}
	}
	return all
}

func startsAgain(before, c candidate) bool {
	return before.number > 0 && (c.number == 1 || c.number > 0 && c.family != before.family)
}

// separateRuns returns those of the others' runs that are works of their own.
// There are none if the others also count inside the chapters, as sections do.
func (b *book) separateRuns(chapters, others []candidate) []candidate {
	var added []candidate
	inside, lengths := 0, b.lengths(chapters)
	usual := median(lengths)
	below := 0
	for _, run := range runs(others) {
		first, last, from := run[0], run[len(run)-1], below
		below = last.lastLine + 1
		next := firstAfter(chapters, first.line)
		switch {
		case next != firstAfter(chapters, last.line) || next > 0 && chapters[next-1].lastLine >= first.line:
		case next > 0 && next < len(chapters) && !startsAgain(chapters[next-1], chapters[next]):
			inside += len(run)
		case first.number == 1 && len(run) >= 2 && b.isSeparate(run, host{chapters, lengths, usual}, next, from):
			added = append(added, run...)
		}
	}
	if inside > len(added) {
		return nil
	}
	return added
}

// host is the chapters that a run may join, with their lengths and the usual one.
type host struct {
	chapters []candidate
	lengths  []int
	usual    int
}

// isSeparate judges a run that stands just before the host's chapter next, or after them all.
// Its title cannot be above line from.
func (b *book) isSeparate(run []candidate, h host, next, from int) bool {
	const shortestText = 100
	chapters := h.chapters
	first, last := run[0], run[len(run)-1]
	above, end := 0, b.size()
	if next > 0 {
		above = chapters[next-1].lastLine + 1
	}
	if next < len(chapters) {
		end = b.start(chapters[next])
	}
	switch {
	case next > 0 && b.start(first)-b.offsets[above] < shortestText, end-b.end(last) < shortestText:
		return false // They are one chapter's sections, or volumes over the chapters.
	case first.line > 0 && matterOf(b.lines[first.line-1].Text, false) != notMatter:
		return false
	}
	title, hasTitle := b.titleAbove(max(above, from), first.line, nil)
	if hasTitle && next > 0 && b.hasEnding(max(above, from), title.line) {
		return true
	}
	// With no more to go on, it must be a fair part of the book, in chapters of a
	// like size, and no mere sections of the chapter above.
	isSections := next > 0 && !hasTitle && len(chapters) > 2 && h.lengths[next-1] < 3*h.usual
	each := (b.start(last) - b.start(first)) / (len(run) - 1)
	return b.isFairPart(run) && each*8 >= h.usual && !isSections && (hasTitle || len(run) >= 3)
}

// isFairPart reports whether headings span a tenth of the book, or if they name their unit, a twentieth.
func (b *book) isFairPart(headings []candidate) bool {
	if len(headings) < 2 {
		return false
	}
	span := (b.start(headings[len(headings)-1]) - b.start(headings[0])) * len(headings) / (len(headings) - 1)
	return span*10 >= b.size() || span*20 >= b.size() && headings[0].family.rank <= sectionRank
}

// hasEnding reports whether a work is seen to end between two lines.
func (b *book) hasEnding(from, to int) bool {
	return slices.ContainsFunc(b.lines[from:to], func(line prose.Line) bool {
		return isTheEnd(line.Text) || matterOf(line.Text, false) == framing
	})
}

func isTheEnd(text string) bool {
	return len(text) < 40 && slices.Contains([]string{"完", "全书完", "全書完", "全文完", "正文完", "剧终", "劇終", "theend", "finis"}, prose.Letters(text))
}
