package chapters

import (
	"slices"
	"strings"

	"github.com/wenmai/wenmai/importers/internal/prose"
)

// omnibuses extends each reading with the works that stand before or after its
// own and have another style of heading.
func (b *book) omnibuses(readings []reading) []reading {
	var joined []reading
	for _, r := range readings {
		whole := r
		for _, other := range readings {
			if other.name == r.name || !b.isFairPart(r.headings) {
				continue
			}
			if added := b.separateRuns(whole.headings, other.headings); len(added) > 0 {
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
			joined = append(joined, whole)
		}
	}
	return joined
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
	for _, run := range runs(others) {
		first, last := run[0], run[len(run)-1]
		next := firstAfter(chapters, first.line)
		switch {
		case next != firstAfter(chapters, last.line) || next > 0 && chapters[next-1].lastLine >= first.line:
		case next > 0 && next < len(chapters) && !startsAgain(chapters[next-1], chapters[next]):
			inside += len(run)
		case first.number == 1 && len(run) >= 2 && b.isSeparate(run, host{chapters, lengths, usual}, next):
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
func (b *book) isSeparate(run []candidate, h host, next int) bool {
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
	title, hasTitle := b.titleAbove(above, first.line, nil)
	if hasTitle && next > 0 && b.hasEnding(above, title.line) {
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

// titleAbove finds a work's title between two lines: one in brackets if there
// is one, and otherwise the nearest with only headings and front matter under it.
func (b *book) titleAbove(from, to int, taken claims) (title candidate, found bool) {
	const farthest, tallestTitlePage = 400, 3
	// stacked counts the titles since the last heading, and is -1 in running text.
	stacked := 0
	for i := to - 1; i >= max(from, to-farthest); i-- {
		text := b.lines[i].Text
		switch {
		case taken != nil && taken[i] || matterOf(text, false) != notMatter || b.isNumbered(i):
			stacked = 0
		case stacked < 0 || stacked == tallestTitlePage || !b.isTitleLike(i) || isTheEnd(text):
			stacked = -1
		case isBracketed(text):
			return b.wholeLine(i), true
		default:
			if !found || title.line == i+1 && b.lines[i].Gap >= b.lines[i+1].Gap {
				title, found = b.wholeLine(i), true
			}
			stacked++
		}
	}
	return title, found
}

// isNumbered reports whether line i is a likely candidate, or an entry of a list.
func (b *book) isNumbered(i int) bool {
	next := firstAfter(b.candidates, i)
	return next > 0 && b.candidates[next-1].lastLine >= i && (b.candidates[next-1].listed || b.candidates[next-1].score >= likely)
}

func isBracketed(text string) bool {
	return strings.ContainsRune("《【〖", prose.First(text)) && strings.ContainsRune("》】〗", prose.Last(text))
}

// titlesOverRestarts finds the titles under which the chapters count from 1.
// They are works if they have a book's trappings, and otherwise volumes.
func (b *book) titlesOverRestarts(chapters, volumes []candidate, taken claims) []candidate {
	var titles []candidate
	places, later, likeBooks, above := 0, 0, 0, 0
	var before candidate
	for i, run := range runs(chapters) {
		first, from := run[0], above
		changes := i > 0 && before.family != first.family
		before = run[len(run)-1]
		above = before.lastLine + 1
		if v := firstAfter(volumes, first.line) - 1; v >= 0 && volumes[v].line >= from && volumes[v].number != 1 || i > 0 && first.volume != "" {
			continue
		}
		title, found := b.titleAbove(from, first.line, taken)
		if i > 0 {
			places++
		}
		if !found {
			continue
		}
		titles = append(titles, title)
		if i > 0 {
			later++
			if changes || isBracketed(title.title) || first.line-title.line > 1 {
				likeBooks++
			}
		}
	}
	if later == 0 || later*2 < places {
		return nil
	}
	for i, title := range titles {
		taken.take(title.line, title.line)
		if name := prose.Tidy(title.title); likeBooks*2 >= later {
			titles[i].work = withoutBrackets(name)
		} else {
			titles[i].volume = name
		}
	}
	return titles
}

func withoutBrackets(title string) string {
	if !isBracketed(title) || len(title) <= len("《》") {
		return title
	}
	return title[len("《") : len(title)-len("》")]
}

// workStarts returns the index of each work's first section, and then their number.
func workStarts(sections []section) []int {
	starts := []int{0}
	hasChapter := false
	for i, s := range sections {
		if s.work != "" && hasChapter {
			starts, hasChapter = append(starts, i), false
		}
		hasChapter = hasChapter || s.chapter
	}
	return append(starts, len(sections))
}

func workTitle(sections []section) string {
	for _, s := range sections {
		if s.work != "" {
			return s.work
		}
	}
	return ""
}
