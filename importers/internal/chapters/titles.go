package chapters

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wenmai/wenmai/importers/internal/numeral"
	"github.com/wenmai/wenmai/importers/internal/prose"
)

// wholeLine makes line i a heading, with its number if it has one.
func (b *book) wholeLine(i int) candidate {
	text := b.lines[i].Text
	c := candidate{line: i, lastLine: i, to: len(text), title: text, name: text, score: sure, family: family{bareRank, "title"}}
	if found := parseLine(text); len(found) > 0 && found[0].from == 0 && found[0].score >= possible {
		c.family, c.number, c.name = found[0].family, max(found[0].number, 0), found[0].name
	}
	return c
}

// declared returns the file's own headings, of the highest level that has text under it.
func (b *book) declared() []candidate {
	var all []candidate
	var levels []uint8
	for i, line := range b.lines {
		if line.Level > 0 && matterOf(line.Text, true) == notMatter {
			all = append(all, b.wholeLine(i))
			levels = append(levels, line.Level)
		}
	}
	lengths := b.lengths(all)
	slices.Sort(levels)
	levels = slices.Compact(levels)
	for _, level := range levels {
		var headings []candidate
		var own []int
		for i, c := range all {
			hasChildren := i+1 < len(all) && b.lines[all[i+1].line].Level > b.lines[c.line].Level
			if at := b.lines[c.line].Level; at == level || at < level && !hasChildren {
				headings, own = append(headings, c), append(own, lengths[i]-len(c.title))
			}
		}
		const shortestText = 200
		if level == levels[len(levels)-1] || len(headings) >= 2 && median(own) >= shortestText && !allVolumes(headings) {
			return headings
		}
	}
	return nil
}

// isTitleLike reports whether line i is short, stands alone and is no sentence.
func (b *book) isTitleLike(i int) bool {
	text := b.lines[i].Text
	if !fits(text, 60) || !prose.HasLetter(text) || b.isInParagraph(i) || b.wrap.Continues(i+1) {
		return false
	}
	if strings.ContainsFunc(text, prose.IsHan) {
		return fits(text, 40) && !strings.ContainsAny(text, "。，；：︰！？…“”‘’「」．—,.!?:\"")
	}
	return isTitleCase(text) && !strings.ContainsRune(",;:!\"”-—", prose.Last(text)) && !strings.ContainsRune("\"“‘'", prose.First(text)) &&
		(prose.Last(text) != '.' || strings.ToUpper(text) == text)
}

// bareTitles finds the stories of a collection: short lines, each used once, with a long text under it.
func (b *book) bareTitles() []candidate {
	const shortestStory = 1200
	var titles []candidate
	uses := map[string]int{}
	for i, line := range b.lines {
		// A contents list or a running title may use a title once more.
		if uses[line.Text] > 2 || !b.isTitleLike(i) {
			continue
		}
		if c := b.wholeLine(i); c.family.name == "title" {
			titles = append(titles, c)
			uses[line.Text]++
		}
	}
	titles = slices.DeleteFunc(titles, func(c candidate) bool { return uses[c.title] > 2 })
	var stories []candidate
	for i, length := range b.lengths(titles) {
		// The last line of a poem has others like it above.
		inVerse := i >= 2 && titles[i-2].line == titles[i].line-2 && len(titles[i-1].title) == len(titles[i].title)
		if length >= shortestStory && !inVerse && matterOf(titles[i].title, false) == notMatter {
			stories = append(stories, titles[i])
		}
	}
	return stories
}

// byExample returns the headings that are written as the example is.
func (b *book) byExample(example string) []candidate {
	example = strings.TrimSpace(example)
	if example == "" {
		return nil
	}
	var like []candidate
	if found := parseLine(example); len(found) > 0 {
		for _, c := range b.candidates {
			if c.family == found[0].family {
				like = append(like, c)
			}
		}
		if len(like) > 0 {
			return b.adopt(b.sequenceOf(like))
		}
	}
	if like = b.sameFrame(example); len(like) < 2 {
		like = b.sameShape(example)
	}
	return like
}

// sameFrame finds lines with the example's words before a number, and its character after.
func (b *book) sameFrame(example string) []candidate {
	at := strings.IndexFunc(example, func(r rune) bool { return numeral.Span(string(r)) > 0 })
	if at < 0 {
		return nil
	}
	before := example[:at]
	after := prose.First(example[at+numeral.Span(example[at:]):])
	var like []candidate
	for i, line := range b.lines {
		rest, ok := strings.CutPrefix(line.Text, before)
		if !ok || !fits(line.Text, widestHeading) || prose.HasStop(rest) {
			continue
		}
		length := numeral.Span(rest)
		if number, ok := numeral.Parse(rest[:length]); ok && (!unicode.IsLetter(after) || prose.First(rest[length:]) == after) {
			c := b.wholeLine(i)
			c.number = number
			like = append(like, c)
		}
	}
	return like
}

// sameShape finds short lines with the example's ornament or, if it has none,
// titles that are laid out as it is.
func (b *book) sameShape(example string) []candidate {
	ornament := strings.TrimSpace(example[:len(example)-len(strings.TrimLeftFunc(example, func(r rune) bool { return !prose.HasLetter(string(r)) }))])
	model := -1
	for i, line := range b.lines {
		if len(line.Text) <= 3*len(example) && prose.Tidy(line.Text) == prose.Tidy(example) {
			model = i // The last, as the first may be in the contents.
		}
	}
	var like []candidate
	for i, line := range b.lines {
		switch {
		case i == model:
		case ornament != "":
			if !strings.HasPrefix(line.Text, ornament) || !fits(line.Text, widestHeading) || !prose.HasLetter(line.Text) || prose.HasStop(line.Text) {
				continue
			}
		case model < 0 || line.Indent != b.lines[model].Indent || line.Level != b.lines[model].Level || !b.isTitleLike(i):
			continue
		}
		like = append(like, b.wholeLine(i))
	}
	// Of headings with nothing between them, only the last has a chapter.
	var headings []candidate
	for i, c := range like {
		if c.line+1 < len(b.lines) && (i+1 == len(like) || like[i+1].line > c.line+1) {
			headings = append(headings, c)
		}
	}
	return headings
}
