package wrap

import (
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wenmai/wenmai/widgets/internal/typeface"
)

const (
	// A paragraph much longer than this many bytes is wrapped in blocks, each of
	// which starts a line, so that no jump has to wrap more than a few pages.
	blockSize = 8 << 10
	cutReach  = 400 // how far a block runs on to end with its sentence
	mostKept  = 256 // blocks
)

// Book wraps a text of any length, only where it is asked to.
type Book struct {
	Text          string
	Body, Heading typeface.Face
	Width         float64
	// Headings are the rising offsets of the paragraphs that are headings.
	Headings []int

	blocks map[int][]BookLine // by start
	last   []BookLine
}

// BookLine is a line of a [Book].
type BookLine struct {
	Line
	Face    typeface.Face
	Heading bool
	// First and Last tell whether it starts and ends its block.
	First, Last bool
}

// LineAt returns the line that holds a byte of the text, which must not be empty.
func (b *Book) LineAt(offset int) BookLine {
	offset = min(max(offset, 0), len(b.Text)-1)
	if len(b.last) == 0 || offset < b.last[0].Start || offset >= b.last[len(b.last)-1].End {
		b.last = b.block(offset)
	}
	return b.last[sort.Search(len(b.last), func(i int) bool { return b.last[i].End > offset })]
}

func (b *Book) block(offset int) []BookLine {
	start, end := b.bounds(offset)
	if lines, ok := b.blocks[start]; ok {
		return lines
	}
	// A heading is short; an offset in a long paragraph marks a part that has none.
	next := sort.SearchInts(b.Headings, start)
	face, heading := b.Body, next < len(b.Headings) && b.Headings[next] < end && end-start < 400
	if heading {
		face = b.Heading
	}
	var lines []BookLine
	for _, line := range Lines(b.Text[start:end], face, b.Width) {
		lines = append(lines, BookLine{Line{start + line.Start, start + line.End}, face, heading, line.Start == 0, start+line.End == end})
	}
	if b.blocks == nil || len(b.blocks) >= mostKept {
		b.blocks = map[int][]BookLine{}
	}
	b.blocks[start] = lines
	return lines
}

// bounds returns the block about an offset, the same whichever of its bytes is given.
func (b *Book) bounds(offset int) (start, end int) {
	start, end = max(offset-3*blockSize, 0), min(offset+3*blockSize, len(b.Text))
	start += strings.LastIndexByte(b.Text[start:offset], '\n') + 1
	if i := strings.IndexByte(b.Text[offset:end], '\n'); i >= 0 {
		end = offset + i + 1
	}
	for mark := max(start/blockSize, 1) * blockSize; mark < end; mark += blockSize {
		if cut, ok := b.cut(mark); ok && cut <= offset {
			start = max(start, cut)
		} else if ok {
			end = min(end, cut)
		}
	}
	return start, end
}

// cut returns where a block ends near a multiple of blockSize, if the paragraph there is long.
func (b *Book) cut(mark int) (int, bool) {
	if mark+cutReach >= len(b.Text) || strings.Contains(b.Text[mark-blockSize:mark+cutReach], "\n") {
		return 0, false
	}
	for step := 0; step < utf8.UTFMax && !utf8.RuneStart(b.Text[mark]); step++ {
		mark++
	}
	ahead := b.Text[mark : mark+cutReach-2*utf8.UTFMax]
	for _, stops := range []string{"。！？.!?", "，； "} {
		if stop := strings.IndexAny(ahead, stops); stop >= 0 {
			opens := func(r rune) bool { return unicode.IsLetter(r) || unicode.In(r, unicode.Ps, unicode.Pi) }
			if next := strings.IndexFunc(ahead[stop:], opens); next >= 0 {
				return mark + stop + next, true
			}
		}
	}
	return mark, true
}
