package document

import (
	"github.com/wenmai/wenmai/importers/internal/decode"
	"github.com/wenmai/wenmai/importers/internal/prose"
)

// longestHeading is in bytes. People also use heading styles for big print.
const longestHeading = 400

// paragraphs gathers text into lines.
type paragraphs struct {
	lines []prose.Line
	text  []byte
	gap   uint8
	// apart holds the notes and hidden words inside the paragraph in hand, which follow it.
	apart [unread][]byte
}

func (p *paragraphs) writeApart(text string, shown showing) {
	p.apart[shown] = append(p.apart[shown], text...)
}

// end closes the paragraph in hand. A heading's own line breaks become spaces.
func (p *paragraphs) end(level uint8, shown showing) {
	p.add(string(p.text), level, shown)
	p.text = p.text[:0]
	for shown, text := range p.apart {
		p.add(string(text), 0, showing(shown))
		p.apart[shown] = text[:0]
	}
}

func (p *paragraphs) add(text string, level uint8, shown showing) {
	if text == "" {
		return
	}
	text = decode.Visible(text)
	if len(text) > longestHeading || shown != inText {
		level = 0
	}
	if level > 0 {
		text = prose.Tidy(text)
	}
	for i, line := range prose.Split(text) {
		if i == 0 {
			line.Level, line.Gap = level, max(line.Gap, p.gap)
		}
		line.Note, line.Hidden = shown == asNote, shown == hidden
		p.lines = append(p.lines, line)
	}
}

// keepTheBulk unmarks notes and hidden text where they are nearly all that a
// file has: its maker misused the marks, or a script would have shown the text.
func keepTheBulk(lines []prose.Line) []prose.Line {
	all, apart := 0, 0
	for _, line := range lines {
		all += len(line.Text)
		if line.Note || line.Hidden {
			apart += len(line.Text)
		}
	}
	if apart*10 > all*9 {
		for i := range lines {
			lines[i].Note, lines[i].Hidden = false, false
		}
	}
	return lines
}
