// Package chapters finds a book's headings. Any line may look like one, so the
// candidates are judged together, by how well their numbers run and how well
// they cover the book.
package chapters

import (
	"cmp"
	"maps"
	"slices"

	"github.com/wenmai/wenmai/importers/internal/prose"
)

// Mark is where a section starts.
type Mark struct {
	// The heading runs from byte From of Line to byte To of LastLine. A section
	// with no heading has an empty one, and no Title.
	Line, From, LastLine, To int
	Title                    string
	Number                   int
	Volume                   string
	// Chapter is false for matter, such as a preface.
	Chapter, LeftOut bool
	// Repeated is set on the spare copy of a chapter.
	Repeated bool
}

// Result is a book's sections. It has no Marks if no chapter was found;
// otherwise the first is at the start of the text.
type Result struct {
	Marks []Mark
	// ByBareTitles is set where the chapters were only guessed from short lines.
	ByBareTitles bool
}

type book struct {
	lines []prose.Line
	wrap  *prose.Wrap
	// offsets[i] counts the bytes before line i; the last is the book's size.
	offsets    []int
	candidates []candidate
	lists      []list
}

// Find divides a book. If example is not empty, the chapters are the lines like it.
func Find(lines []prose.Line, wrap *prose.Wrap, example string) Result {
	b := &book{lines: lines, wrap: wrap, offsets: make([]int, len(lines)+1)}
	for i, line := range lines {
		b.offsets[i+1] = b.offsets[i] + len(line.Text) + 1
		b.addCandidates(i)
	}
	b.candidates = mergeRepeats(b.candidates)
	b.findLists()

	var chapters []candidate
	var guessed bool
	if example != "" {
		chapters = b.byExample(example)
	} else {
		chapters, guessed = b.choose()
	}
	if len(chapters) == 0 {
		return Result{}
	}
	return Result{b.marks(chapters), guessed}
}

func (b *book) addCandidates(i int) {
	for _, c := range parseLine(b.lines[i].Text) {
		c.line, c.lastLine = i, i
		switch {
		case c.from > 0:
		case b.lines[i].Level > 0:
			c.score = sure
		case b.isInParagraph(i) && c.family.rank == bareRank:
			continue // A page number, or a wrapped line that starts with a number.
		case b.isInParagraph(i) && c.family.rank == chapterRank && c.score == sure && !b.wrap.Continues(i+1):
			c.score = likely
		case b.isInParagraph(i):
			c.score = doubtful
		}
		b.candidates = append(b.candidates, c)
	}
}

// isInParagraph reports whether the sentence above line i is unfinished.
func (b *book) isInParagraph(i int) bool {
	if i == 0 || prose.IsClosed(b.lines[i-1].Text) || IsHeading(b.lines[i-1].Text) {
		return false
	}
	return b.wrap.Continues(i) || i > 1 && b.wrap.Continues(i-1) && b.wrap.IsFull(i-1)
}

func (b *book) size() int             { return b.offsets[len(b.lines)] }
func (b *book) start(c candidate) int { return b.offsets[c.line] + c.from }
func (b *book) end(c candidate) int   { return b.offsets[c.lastLine] + c.to }

// lengths returns the bytes from each heading to the next.
func (b *book) lengths(headings []candidate) []int {
	lengths := make([]int, len(headings))
	end := b.size()
	for i, c := range slices.Backward(headings) {
		lengths[i], end = end-b.start(c), b.start(c)
	}
	return lengths
}

// covers reports whether chapters of a like size make up half the book. Those
// of one story in a collection do not.
func (b *book) covers(headings []candidate) bool {
	if len(headings) == 0 {
		return false
	}
	lengths := b.lengths(headings)
	most, covered := 5*median(lengths), 0
	for _, length := range lengths {
		covered += min(length, most)
	}
	return 2*covered >= b.size()
}

// sequence is the best reading of one family.
type sequence struct {
	headings []candidate
	lists    []list
}

func (b *book) sequenceOf(candidates []candidate) sequence {
	step := markedSteps
	if len(candidates) > 0 && candidates[0].family.rank == bareRank {
		step = bareSteps
	}
	headings := bestSequence(candidates, step)
	if len(headings) == 0 {
		return sequence{}
	}
	headings, lists := b.dropSummaries(headings)
	return sequence{headings, lists}
}

// isCredible asks for more headings where each says less.
func (b *book) isCredible(s sequence) bool {
	if len(s.headings) == 0 {
		return false
	}
	first := s.headings[0]
	best := slices.MaxFunc(s.headings, func(a, b candidate) int { return cmp.Compare(a.score, b.score) }).score
	opensBook := b.start(first) <= max(b.size()/10, 300)
	switch {
	case len(s.headings) >= 3:
		return true
	case first.family.rank == bareRank:
		return len(s.headings) == 2 && first.number == 1 && best >= likely && opensBook
	case len(s.headings) == 2 && s.headings[1].number == first.number+1:
		return best >= possible
	}
	return best > likely && opensBook
}

func (b *book) choose() (chapters []candidate, guessed bool) {
	byFamily := map[family][]candidate{}
	for _, c := range b.candidates {
		byFamily[c.family] = append(byFamily[c.family], c)
	}
	var sequences []sequence
	for _, f := range slices.SortedFunc(maps.Keys(byFamily), func(a, b family) int { return cmp.Compare(a.name, b.name) }) {
		if s := b.sequenceOf(byFamily[f]); b.isCredible(s) {
			sequences = append(sequences, s)
		}
	}
	slices.SortStableFunc(sequences, func(a, b sequence) int {
		return cmp.Or(cmp.Compare(a.rank(), b.rank()), len(b.headings)-len(a.headings))
	})
	covering := slices.IndexFunc(sequences, func(s sequence) bool { return b.covers(s.headings) })
	if covering >= 0 && sequences[covering].rank() == chapterRank {
		return b.adopt(sequences[covering]), false
	}
	if declared := b.declared(); len(declared) >= 2 && (covering < 0 || !allVolumes(declared)) {
		return declared, false
	}
	if covering >= 0 {
		return b.adopt(sequences[covering]), false
	}
	if titles := b.bareTitles(); len(titles) >= 3 && b.covers(titles) {
		return titles, true
	}
	if len(sequences) > 0 && sequences[0].rank() == chapterRank {
		return b.adopt(sequences[0]), false
	}
	return nil, false
}

func (s sequence) rank() rank { return s.headings[0].family.rank }

func allVolumes(headings []candidate) bool {
	return !slices.ContainsFunc(headings, func(c candidate) bool { return c.family.rank != volumeRank })
}

// adopt takes a sequence as the chapters, and fills its gaps with headings
// that have the missing numbers but are written another way.
func (b *book) adopt(s sequence) []candidate {
	b.lists = append(b.lists, s.lists...)
	var chapters []candidate
	others := b.candidates
	for _, c := range s.headings {
		for ; len(others) > 0 && others[0].line < c.line; others = others[1:] {
			if other, n := others[0], len(chapters)-1; n >= 0 && other.line > chapters[n].lastLine && !other.listed &&
				other.number == chapters[n].number+1 && other.number < c.number && other.family.rank != volumeRank &&
				other.score >= possible && (other.name == "") == (c.name == "") {
				chapters = append(chapters, other)
			}
		}
		chapters = append(chapters, c)
	}
	return chapters
}
