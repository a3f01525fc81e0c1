// Package chapters finds a book's headings. Any line may look like one, so no
// line is judged alone: each way of writing headings gives a reading of the
// whole book, and the reading that explains the book best is taken.
package chapters

import (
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
	Volume, Work             string
	// Chapter is false for matter, such as a preface.
	Chapter, LeftOut bool
	// Repeated is set on the spare copy of a chapter, and Spared on matter that
	// is analysed only because it is too long for its heading.
	Repeated, Spared bool
}

// Result is a book's sections. It has no Marks if no chapter was found;
// otherwise the first is at the start of the text.
type Result struct {
	Marks []Mark
	// ByBareTitles is set where the chapters were only guessed from short lines.
	ByBareTitles bool
	// Poor is set where even the best reading leaves much unexplained, or shows signs of being wrong.
	Poor bool
	// NoSuchReading is set, and nothing else, if the reading asked for is not among the book's.
	NoSuchReading bool
	// Others are the readings that were not taken, best first.
	Others []Other
}

// Other is a reading to offer: its name, how many chapters it has, and the first of them.
type Other struct {
	Name     string
	Chapters int
	Titles   []string
}

// Choice is what the user has said of the chapters. The zero value says nothing.
type Choice struct {
	// Title is the book's. It names the first of several works, if the text does not.
	Title string
	// Example is a heading to find the rest by, and Reading the Name of an Other, or NoChapters.
	Example, Reading string
}

// NoChapters names the reading in which no line is a heading.
const NoChapters = "parts"

type book struct {
	lines []prose.Line
	wrap  *prose.Wrap
	// offsets[i] counts the bytes before line i; the last is the book's size.
	offsets    []int
	candidates []candidate
	lists      []list
	title      string
}

// Find divides a book.
func Find(lines []prose.Line, wrap *prose.Wrap, choice Choice) Result {
	b := &book{lines: lines, wrap: wrap, title: choice.Title, offsets: make([]int, len(lines)+1)}
	for i, line := range lines {
		b.offsets[i+1] = b.offsets[i] + len(line.Text) + 1
		b.addCandidates(i)
	}
	b.candidates = mergeRepeats(withoutStrayStems(b.candidates))
	b.findLists()

	if choice.Example != "" {
		return Result{Marks: b.marks(reading{headings: b.byExample(choice.Example)})}
	}
	readings := b.readings()
	var taken reading
	asked := slices.IndexFunc(readings, func(r reading) bool { return r.name == choice.Reading })
	switch {
	case asked >= 0:
		taken = readings[asked]
	case choice.Reading == NoChapters:
	case choice.Reading != "":
		return Result{NoSuchReading: true}
	case len(readings) > 0 && readings[0].isUsable():
		taken = readings[0]
	}
	result := Result{Marks: b.marks(taken)}
	if asked < 0 && len(taken.headings) > 0 {
		result.ByBareTitles, result.Poor = taken.kind == byTitles, b.isDoubtful(taken, readings)
	}
	result.Others = others(readings, taken, result.Poor)
	return result
}

func (b *book) addCandidates(i int) {
	found := parseLine(b.lines[i].Text)
	if len(found) == 0 || found[0].family.rank == bareRank && found[0].score == doubtful {
		if c, ok := parseStemmed(b.lines[i].Text); ok {
			found = append(found, c)
		}
	}
	for _, c := range found {
		c.line, c.lastLine = i, i
		switch {
		case c.from > 0:
		case b.lines[i].Level > 0:
			c.score = sure
		case c.number == 1 && c.family.rank <= sectionRank && c.score == doubtful && b.followsVolume(i):
			c.score = likely
		case c.family.rank == stemRank:
			if b.wrap.Continues(i + 1) {
				continue
			}
		case b.isInParagraph(i) && c.family.rank == bareRank && (c.name != "" || c.family.name != "chinese"):
			continue // A page number, or a wrapped line that starts with a number.
		case b.isInParagraph(i) && c.family.rank <= sectionRank && c.score == sure && !b.wrap.Continues(i+1):
			c.score = likely
		case b.isInParagraph(i) && c.family.rank == bareRank:
			c.score = possible
		case b.isInParagraph(i):
			c.score = doubtful
		}
		b.candidates = append(b.candidates, c)
	}
}

// followsVolume reports whether the last candidate so far is a volume's heading, right above line i.
func (b *book) followsVolume(i int) bool {
	if len(b.candidates) == 0 {
		return false
	}
	above := b.candidates[len(b.candidates)-1]
	return above.line == i-1 && above.family.rank == volumeRank && above.score == sure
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
