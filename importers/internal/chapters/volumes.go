package chapters

import (
	"slices"

	"github.com/wenmai/wenmai/importers/internal/prose"
)

// volumes finds and claims the headings that group the chapters. One that is
// only mentioned inside a chapter has no chapter starting under it.
func (b *book) volumes(chapters []candidate, taken claims) []candidate {
	const longestEpigraph, mostInOnePlace = 3000, 2
	byPlace := map[int]int{}
	var volumes []candidate
	for _, c := range b.candidates {
		next := firstAfter(chapters, c.line)
		if c.family.rank != volumeRank || c.score <= likely || c.from > 0 || c.listed || taken[c.line] || next == len(chapters) || c.family == chapters[next].family || isTheEnd(c.name) {
			continue
		}
		byPlace[next]++
		if next == 0 || chapters[next].number <= max(chapters[next-1].number-1, 1) || b.start(chapters[next])-b.end(c) <= longestEpigraph || b.opensWithMatter(c) {
			volumes = append(volumes, c)
		}
	}
	volumes = slices.DeleteFunc(volumes, func(c candidate) bool {
		next := firstAfter(chapters, c.line)
		return byPlace[next] > mostInOnePlace && b.start(chapters[next])-b.end(c) > widestHeading*mostInOnePlace
	})
	if len(volumes) == 1 && volumes[0].number > 3 && volumes[0].line > chapters[0].line {
		return nil
	}
	for i := range volumes {
		c := &volumes[i]
		below := c.lastLine + 1
		if c.name == "" && !taken[below] && taken[below+1] && b.isTitleLike(below) && matterOf(b.lines[below].Text, false) == notMatter && !b.isNumbered(below) {
			c.lastLine, c.to, c.title = below, len(b.lines[below].Text), c.title+" "+b.lines[below].Text
		}
		c.volume = prose.Tidy(c.title)
		taken.take(c.line, c.lastLine)
	}
	return volumes
}

func (b *book) opensWithMatter(volume candidate) bool {
	return matterOf(b.lines[volume.lastLine+1].Text, false) != notMatter
}
