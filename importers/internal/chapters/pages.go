package chapters

import (
	"regexp"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/importers/internal/prose"
)

// pageNumber ends the heading of one of the pages into which a site has cut a chapter.
var pageNumber = regexp.MustCompile(`[\s　_.．-]*(?:[（(][\d.一二三四五六七八九十]+[)）]|\d+|第[\d一二三四五六七八九十]+[节節]|(?:^|[\s　])[一二三四五六七八九十]+)$`)

// joinPages keeps the first of headings in a row that differ only in a page number.
func joinPages(headings []candidate) []candidate {
	joined := headings[:1:1]
	for _, c := range headings[1:] {
		first := &joined[len(joined)-1]
		if c.number != first.number || c.name == first.name || !pageNumber.MatchString(c.name) ||
			!pageNumber.MatchString(first.name) && !alike(pageNumber.ReplaceAllString(first.name, ""), pageNumber.ReplaceAllString(c.name, "")) {
			joined = append(joined, c)
		}
	}
	if len(joined) == len(headings) {
		return headings
	}
	joined = slices.Clone(joined)
	for i, c := range joined {
		if c.name != "" {
			joined[i].title = prose.Tidy(pageNumber.ReplaceAllString(c.title, ""))
		}
	}
	return joined
}

// asPages makes a chapter of every page. Their numbers are not their own.
func asPages(r reading, trust float64) reading {
	r.name, r.trust, r.headings = r.name+" pages", trust*0.85, slices.Clone(r.headings)
	for i := range r.headings {
		r.headings[i].number = 0
	}
	return r
}

// sitePage ends the title of a page to which a site has given a chapter's number.
var sitePage = regexp.MustCompile(`[\s　]*[（(]\d{1,3}[)）]$`)

// joinNumberedPages reads 第4章 渡口(1), 第5章 渡口(2), where the numbers count
// a site's pages and only the titles are the book's.
func joinNumberedPages(r reading) (joined reading, ok bool) {
	var titles []candidate
	laterPages := 0
	for i, c := range r.headings {
		name := sitePage.ReplaceAllString(c.name, "")
		if name == "" {
			return r, false
		}
		last := len(titles) - 1
		if last >= 0 && entryKey(name) != "" && entryKey(titles[last].name) == entryKey(name) {
			titles[last].title = strings.TrimRight(titles[last].title, "0123456789 -")
			if c.number != r.headings[i-1].number {
				laterPages++
			}
			continue
		}
		c.title, c.name, c.number, c.family = name, name, 0, titleFamily
		inner := parseLine(name)
		if len(inner) > 0 && inner[0].from == 0 && inner[0].score == sure {
			c.number, c.family = inner[0].number, inner[0].family
		}
		titles = append(titles, c)
	}
	const fewest = 3
	if len(titles) < fewest || laterPages*4 < len(r.headings) {
		return r, false
	}
	r.name, r.kind, r.headings = r.name+" titles", byPages, titles
	return r, true
}

// asPieces reads headings such as 卷一·曹刿论战, where a volume's number is
// repeated before the title of each of its pieces.
func asPieces(r reading, members []candidate) (pieces reading, ok bool) {
	repeats := 0
	for i, c := range r.headings[1:] {
		if c.number == r.headings[i].number && c.name != "" && c.name != r.headings[i].name {
			repeats++
		}
	}
	if r.headings[0].family.rank != volumeRank || repeats*5 < len(r.headings)*2 {
		return r, false
	}
	r.trust = trustOfRank[stemRank]
	r.headings = slices.DeleteFunc(slices.Clone(members), func(c candidate) bool { return c.listed || c.from > 0 })
	for i, c := range r.headings {
		volume := strings.TrimSuffix(c.title, c.name)
		if c.name != "" && volume != c.title {
			c.volume, c.title = strings.TrimRightFunc(volume, isSeparator), c.name
		}
		c.number, c.family = 0, titleFamily
		r.headings[i] = c
	}
	return r, true
}

// withoutLaterPages keeps the first of titles such as 渡口(1) and 渡口(2). Short
// pieces that are numbered so are poems, each whole.
func (b *book) withoutLaterPages(titles []candidate) []candidate {
	const shortestPage = 5000
	var kept []candidate
	lengths := b.lengths(titles)
	for i, c := range titles {
		n := len(kept) - 1
		if n >= 0 && lengths[i-1] >= shortestPage && strings.ContainsAny(c.title, "0123456789") && pageNumber.MatchString(c.title) {
			whole := pageNumber.ReplaceAllString(c.title, "")
			if whole != "" && whole == pageNumber.ReplaceAllString(kept[n].title, "") {
				kept[n].title = whole
				continue
			}
		}
		kept = append(kept, c)
	}
	return kept
}
