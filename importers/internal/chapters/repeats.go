package chapters

import (
	"slices"
	"strings"

	"github.com/wenmai/wenmai/importers/internal/prose"
)

// withoutRepeats drops a heading that comes again inside its chapter, and
// marks a chapter that is there twice, text and all.
func (b *book) withoutRepeats(chapters []candidate) []section {
	var sections []section
	var sizes []int
	lengths := b.lengths(chapters)
	seen := map[repeatKey]int{}
	for i, c := range chapters {
		s := section{candidate: c, chapter: true}
		n := len(sections) - 1
		if c.number == 1 && n >= 0 && (sections[n].number > 1 || b.volumeChanges(sections[n].candidate, c)) {
			seen = map[repeatKey]int{}
		}
		earlier, again := seen[keyOf(c)]
		misprinted := c.number > 0 && i+1 < len(chapters) && chapters[i+1].number == c.number+2
		if again && !misprinted && alike(sections[earlier].name, c.name) {
			// Of a broken copy and a whole one, the whole one is kept.
			spare, whole, spareSize, wholeSize := &s, &sections[earlier], lengths[i], sizes[earlier]
			if wholeSize*10 < spareSize*9 {
				spare, whole, spareSize, wholeSize = whole, spare, wholeSize, spareSize
			}
			if b.isCopy(spare.candidate, spareSize, whole.candidate, wholeSize) {
				// A title has no number to miss, so its copy still counts as a chapter.
				spare.chapter, spare.repeated = c.number == 0, true
			} else if earlier == n && c.number > 0 {
				continue
			}
		}
		if !s.repeated {
			seen[keyOf(c)] = len(sections)
		}
		sections, sizes = append(sections, s), append(sizes, lengths[i])
	}
	return sections
}

// repeatKey is what two copies of a chapter share: a number or, failing that, a title.
type repeatKey struct {
	number int
	title  string
}

func keyOf(c candidate) repeatKey {
	if c.number > 0 {
		return repeatKey{number: c.number}
	}
	return repeatKey{title: c.title}
}

// isCopy reports whether a chapter opens as another does, and has little that the other lacks.
func (b *book) isCopy(spare candidate, spareSize int, whole candidate, wholeSize int) bool {
	if b.opening(spare, spareSize) != b.opening(whole, wholeSize) {
		return false
	}
	const samples, sampleSize = 8, 18
	lines, others := b.linesUnder(spare, spareSize), b.linesUnder(whole, min(wholeSize, 2*spareSize))
	if len(lines) == 0 {
		return true
	}
	found := 0
	for i := range samples {
		text := lines[len(lines)*i/samples].Text
		sample := text[:min(len(text), sampleSize)]
		if slices.ContainsFunc(others, func(line prose.Line) bool { return strings.Contains(line.Text, sample) }) {
			found++
		}
	}
	return found*2 > samples
}

// linesUnder returns the lines below a heading, to the given length.
func (b *book) linesUnder(c candidate, length int) []prose.Line {
	end, _ := slices.BinarySearch(b.offsets, b.start(c)+length)
	return b.lines[min(c.lastLine+1, end):end]
}

// volumeChanges reports whether c is in another volume than the chapter before it.
func (b *book) volumeChanges(before, c candidate) bool {
	i, _ := slices.BinarySearchFunc(b.candidates, c.line, func(other candidate, line int) int { return other.line - line })
	return c.volume != before.volume || i > 0 && b.candidates[i-1].line > before.line && b.candidates[i-1].family.rank == volumeRank
}

// alike allows for a misprint in a title, or for a （上） and （下）.
func alike(a, b string) bool {
	a, b = prose.Letters(a), prose.Letters(b)
	x, y := []rune(a), []rune(b)
	same := 0
	for i := range min(len(x), len(y)) {
		if x[i] == y[i] {
			same++
		}
	}
	return same*3 >= min(len(x), len(y))*2
}

// opening returns the first letters under the heading of a chapter of the given length.
func (b *book) opening(c candidate, length int) string {
	const size = 150
	var letters string
	for i := c.lastLine; b.offsets[i] < b.start(c)+length && i < c.lastLine+size && len(letters) < size; i++ {
		text := b.lines[i].Text
		if i == c.lastLine {
			text = text[c.to:]
		}
		letters += prose.Letters(text[:min(len(text), 4*size)])
	}
	return letters[:min(len(letters), size)]
}

// mergeRepeats makes one heading of one that is printed twice running.
func mergeRepeats(candidates []candidate) []candidate {
	merged := candidates[:0]
	for _, c := range candidates {
		if n := len(merged) - 1; n >= 0 {
			if before := merged[n]; before.family == c.family && before.number == c.number && c.line == before.lastLine+1 && c.from == 0 && before.score >= min(c.score, likely) {
				if len(c.name) < len(before.name) && c.name == "" {
					c.title, c.name = before.title, before.name
				}
				c.line, c.from, c.score = before.line, before.from, min(max(c.score, before.score)+0.5, sure)
				if c.volume == "" {
					c.volume = before.volume
				}
				merged[n] = c
				continue
			}
		}
		merged = append(merged, c)
	}
	return merged
}
