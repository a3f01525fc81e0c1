// Package wrap breaks text into lines by Unicode's rules (UAX #14), under which
// no Chinese line starts with closing punctuation or ends with opening.
package wrap

import (
	"strings"
	"unicode"

	"github.com/go-text/typesetting/segmenter"

	"github.com/wenmai/wenmai/widgets/internal/typeface"
)

// Line is a range of bytes, with the spaces and line end that follow its words.
type Line struct{ Start, End int }

// Text returns what the line shows of text.
func (l Line) Text(text string) string {
	return strings.TrimRightFunc(text[l.Start:l.End], unicode.IsSpace)
}

// Lines breaks all of text into lines no wider than width. A word wider than
// that is broken anywhere.
func Lines(text string, face typeface.Face, width float64) []Line {
	var chars []rune
	var offsets []int
	for offset, char := range text {
		chars, offsets = append(chars, asBreakClass(char, chars)), append(offsets, offset)
	}
	offsets = append(offsets, len(text))
	var breaks segmenter.Segmenter
	breaks.Init(chars)

	var lines []Line
	start, used := 0, 0.0
	endAt := func(end int) {
		lines = append(lines, Line{start, end})
		start, used = end, 0
	}
	width += 1e-6
	for pieces := breaks.LineIterator(); pieces.Next(); {
		piece := pieces.Line()
		span := Line{offsets[piece.Offset], offsets[piece.Offset+len(piece.Text)]}
		word := span.Text(text)
		if span.Start > start && used+face.Width(word) > width {
			endAt(span.Start)
		}
		for i, char := range text[span.Start:span.End] {
			advance := face.Advance(char)
			if i < len(word) && used > 0 && used+advance > width {
				endAt(span.Start + i)
			}
			used += advance
		}
		if piece.IsMandatoryBreak {
			endAt(span.End)
		}
	}
	if start < len(text) {
		endAt(len(text))
	}
	return lines
}

// asBreakClass stands brackets in for the quotation marks of Chinese text.
// Unicode forbids a break on either side of a quotation mark, which would chain
// a whole exchange of short speeches into one word.
func asBreakClass(char rune, before []rune) rune {
	if len(before) == 0 || before[len(before)-1] < 0x2E80 {
		return char
	}
	switch char {
	case '“', '‘':
		return '「'
	case '”', '’':
		return '」'
	case '—', '～':
		return '々' // which may end a line but not start one
	}
	return char
}

// Limited returns at most limit lines of text (0 for all) and what each shows.
// The last ends in an ellipsis if text goes on.
func Limited(text string, face typeface.Face, width float64, limit int) (lines []Line, shown []string) {
	// No character that shows is narrower than a fifth of an em, or longer than 4 bytes.
	if most := (limit + 1) * int(20*width/face.Size+8); limit > 0 && len(text) > most {
		lines = Lines(text[:most], face, width)
	} else {
		lines = Lines(text, face, width)
	}
	if limit > 0 && len(lines) > limit {
		lines = lines[:limit]
	}
	for _, line := range lines {
		shown = append(shown, line.Text(text))
	}
	if last := len(lines) - 1; last >= 0 && strings.TrimSpace(text[lines[last].End:]) != "" {
		shown[last] = face.Fit(typeface.Trail(shown[last]), width)
	}
	return lines, shown
}
