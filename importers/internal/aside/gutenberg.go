package aside

import (
	"regexp"
	"strings"

	"github.com/wenmai/wenmai/importers/internal/prose"
)

var (
	gutenbergStart = regexp.MustCompile(`(?i)^\*+ ?(?:START OF TH(?:E|IS) PROJECT GUTENBERG|END\W+THE SMALL PRINT)`)
	gutenbergEnd   = regexp.MustCompile(`(?i)^\** ?END OF (?:TH(?:E|IS) )?PROJECT GUTENBERG`)
	producerCredit = regexp.MustCompile(`(?i)^(?:produced by|(?:this )?e-?(?:text|book) (?:was )?(?:prepared|produced) by|transcribed (?:from|by))`)
)

// markGutenberg marks all that is outside the start and end lines, of which a
// file made from several books has several.
func markGutenberg(lines []prose.Line, reasons []Reason) {
	const longestCredit = 6
	mark := func(from, to int) {
		for i := from; i < to; i++ {
			reasons[i] = Gutenberg
		}
	}
	outsideFrom, inside, ended := 0, false, false
	for i := 0; i < len(lines); i++ {
		text := lines[i].Text
		if text[0] != '*' && text[0] != 'E' || len(text) > 400 {
			continue
		}
		if gutenbergEnd.MatchString(text) && !ended {
			outsideFrom, inside, ended = i, false, true
		}
		if !gutenbergStart.MatchString(text) {
			continue
		}
		if inside {
			outsideFrom = i
		}
		end := i + 1
		if !strings.HasSuffix(text, "*") && end < len(lines) && strings.HasSuffix(lines[end].Text, "***") {
			end++ // A long title wraps.
		}
		if end < len(lines) && producerCredit.MatchString(lines[end].Text) {
			first := end
			for end++; end < len(lines) && lines[end].Gap == 0 && lines[first].Gap > 0 && end-first < longestCredit; {
				end++
			}
		}
		mark(outsideFrom, end)
		i, inside, ended = end-1, true, false
	}
	if ended {
		mark(outsideFrom, len(lines))
	}
}
