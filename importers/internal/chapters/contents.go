package chapters

import (
	"slices"
	"strings"

	"github.com/wenmai/wenmai/importers/internal/prose"
)

// list is a run of lines that may be a contents list.
type list struct {
	first, last int
	family      family
}

// findLists marks the candidates that follow one another with no text between.
func (b *book) findLists() {
	all := b.candidates
	// lastSeen tells whether a number comes again after a run.
	lastSeen := map[int]int{}
	for i, c := range all {
		if c.family.rank != volumeRank {
			lastSeen[c.number] = i
		}
	}
	for first := 0; first < len(all); {
		end := first + 1
		for end < len(all) && b.nothingBetween(all[end-1], all[end]) {
			end++
		}
		b.judgeRun(first, lastEntry(all, first, end-1), lastSeen)
		first = end
	}
}

// lastEntry returns where a run of candidates ends as a list. The book may
// start straight after its contents, with a volume, a chapter and a section.
func lastEntry(all []candidate, first, last int) int {
	if last == first || all[last].number > max(all[first].number, 1) {
		return last
	}
	for last--; last > first && all[last].number <= 1; last-- {
		overSection := all[last].family.rank < bareRank && all[last+1].family.rank == bareRank
		if all[last].family.rank != volumeRank && !overSection {
			break
		}
	}
	return last
}

// judgeRun marks some candidates in a row as a list if they are many, or if their numbers come again.
func (b *book) judgeRun(first, last int, lastSeen map[int]int) {
	if last == first {
		return
	}
	all := b.candidates
	counts, main := map[family]int{}, all[first].family
	for _, c := range all[first : last+1] {
		counts[c.family]++
		if counts[c.family] > counts[main] {
			main = c.family
		}
	}
	opening := max(all[first].number, 1)
	comesAgain := lastSeen[all[last].number] > last && (opening == 1 || all[last+1].number == opening)
	endsBook := opening == 1 && all[last].line == len(b.lines)-1
	solid := 2*(all[last].line-all[first].line) < 3*(last-first)
	if counts[main] >= 5 && solid || counts[main] >= 2 && (comesAgain || endsBook) {
		for i := first; i <= last; i++ {
			all[i].listed = true
		}
		b.lists = append(b.lists, list{all[first].line, all[last].lastLine, main})
	}
}

// nothingBetween allows for a title on a line of its own, or a page number.
func (b *book) nothingBetween(c, next candidate) bool {
	if b.isLongEntry(c, next) {
		return true
	}
	if next.line-c.lastLine > 3 || b.start(next)-b.end(c) > 120 {
		return false
	}
	if c.lastLine == next.line {
		return !prose.IsClosed(strings.TrimSpace(b.lines[c.lastLine].Text[c.to:next.from]))
	}
	if prose.IsClosed(b.lines[c.lastLine].Text[c.to:]) {
		return false
	}
	return !slices.ContainsFunc(b.lines[c.lastLine+1:next.line], func(line prose.Line) bool {
		return prose.IsClosed(line.Text) || strings.Contains(line.Text, "，")
	})
}

// isLongEntry reports whether all that stands between two headings in a row is
// the rest of the first, which was too long for its line.
func (b *book) isLongEntry(c, next candidate) bool {
	const longestEntry, fullLine = 400, 50
	text := b.lines[c.lastLine].Text
	if next.family != c.family || next.number != c.number+1 || next.line == c.lastLine || b.start(next)-b.start(c) > longestEntry ||
		len(text) < fullLine || c.family.rank == bareRank || strings.ContainsFunc(text, prose.IsHan) {
		return false
	}
	return !slices.ContainsFunc(b.lines[c.lastLine+1:next.line], func(line prose.Line) bool { return line.Gap > 0 })
}

// dropSummaries takes off a sequence's first or last count from 1 where its
// chapters are tiny beside the rest: a contents list with summaries, or notes by chapter.
func (b *book) dropSummaries(sequence []candidate) (kept []candidate, lists []list) {
	const longestSummary, timesShorter = 1500, 8
	lengths := b.lengths(sequence)
	starts := []int{0}
	for i := 1; i < len(sequence); i++ {
		if sequence[i].number == 1 && sequence[i-1].number > 1 {
			starts = append(starts, i)
		}
	}
	starts = append(starts, len(sequence))
	longest := 0
	usual := make([]int, len(starts)-1)
	for run := range usual {
		usual[run] = median(lengths[starts[run]:starts[run+1]])
		longest = max(longest, usual[run])
	}
	// More entries than the book has chapters are poems or sayings, not summaries.
	tiny := func(run int) bool {
		count := starts[run+1] - starts[run]
		return usual[run] < longestSummary && usual[run]*timesShorter < longest && count <= 2*(len(sequence)-count)
	}
	first, end := 0, len(usual)
	for tiny(first) {
		first++
	}
	for tiny(end - 1) {
		end--
	}
	for _, part := range [][]candidate{sequence[:starts[first]], sequence[starts[end]:]} {
		if len(part) > 0 {
			lists = append(lists, list{part[0].line, part[len(part)-1].lastLine, part[0].family})
		}
	}
	return sequence[starts[first]:starts[end]], lists
}

// median takes the lower of two middle values.
func median(values []int) int {
	sorted := slices.Sorted(slices.Values(values))
	return sorted[(len(sorted)-1)/2]
}
