package text

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/importers/segment"
)

// Group is some chapters, with the words that the user chose them by.
type Group struct {
	Text string
	// Chapters index Text.Chapters, in ascending order.
	Chapters []int
}

var (
	groupSeparator = regexp.MustCompile(`[,;、]`)
	// chapterRange ends a term: "7", "1-80", "81-", "第1至80回" or "chapters 1 to 80".
	chapterRange = regexp.MustCompile(`(?:chapters?|ch\.?|第)?\s*(\d{1,6})\s*[回章]?\s*(?:([-‐–—−~〜至到]+|to|\.\.)\s*第?(\d{1,6})?\s*[回章]?)?$`)
)

// GroupNames lists the names that ParseGroup knows: the books' titles, then the
// chapters' tags as "name=value".
func (t *Text) GroupNames() []string {
	var titles []string
	for book, b := range t.Books {
		if t.Span(ChapterLevel, book).Len() > 0 {
			titles = append(titles, b.Title)
		}
	}
	tags := map[string]bool{}
	for chapter := range t.Chapters {
		for name, value := range t.Section(chapter).Groups {
			tags[name+"="+value] = true
		}
	}
	return append(titles, slices.Sorted(maps.Keys(tags))...)
}

// ParseGroup finds the chapters that a text describes: a range such as "1-80", a
// book's title, a title and a range, a tag such as "author=曹雪芹" or its value
// alone, or several of these between commas.
func (t *Text) ParseGroup(text string) (Group, error) {
	group := Group{Text: strings.TrimSpace(text)}
	names := t.chaptersByName()
	terms := groupSeparator.Split(groupKey(text), -1)
	var within []int // A range with no title belongs to the last one named.
	if len(t.Books) == 1 {
		within = names[groupKey(t.Books[0].Title)]
	}
	for len(terms) > 0 {
		// A title may hold commas, so the longest stretch of terms that names something wins.
		n := len(terms)
		for ; n > 1; n-- {
			if name, _ := splitRange(strings.Join(terms[:n], ","), names); names[name] != nil {
				break
			}
		}
		term := strings.TrimSpace(strings.Join(terms[:n], ","))
		terms = terms[n:]
		if term == "" {
			continue
		}
		name, bounds := splitRange(term, names)
		if name != "" {
			within = names[name]
			if within == nil {
				return group, locale.E("“%s” is not a book, a group or a range of chapters. Write a range such as 1-80, or a title as the list of texts shows it.", term)
			}
		} else if within == nil {
			return group, locale.E("There are several books, so say whose chapters “%s” means, as in “%s %s”.", term, t.Books[0].Title, term)
		}
		chapters, err := t.inRange(within, bounds, term)
		if err != nil {
			return group, err
		}
		group.Chapters = append(group.Chapters, chapters...)
	}
	if group.Chapters == nil {
		return group, locale.E("Say which chapters make each group, such as 1-80 and 81-120.")
	}
	slices.Sort(group.Chapters)
	group.Chapters = slices.Compact(group.Chapters)
	return group, nil
}

// groupKey sets aside what differs between keyboards: width, script, case and spacing.
func groupKey(text string) string {
	text = strings.NewReplacer("《", "", "》", " ", ":", "=", "、", ",", ";", ",").Replace(segment.Fold(norm.NFKC.String(text)))
	return strings.NewReplacer(" =", "=", "= ", "=").Replace(strings.Join(strings.Fields(text), " "))
}

func (t *Text) chaptersByName() map[string][]int {
	names, keys := map[string][]int{}, map[string]string{}
	add := func(name string, chapter int) {
		if _, ok := keys[name]; !ok {
			keys[name] = groupKey(name)
		}
		names[keys[name]] = append(names[keys[name]], chapter)
	}
	for chapter, c := range t.Chapters {
		add(t.Books[c.Book].Title, chapter)
		for name, value := range t.Section(chapter).Groups {
			add(name+"="+value, chapter)
			add(value, chapter)
		}
	}
	return names
}

// splitRange parts a term into a name and chapterRange's match, either of which may be empty.
func splitRange(term string, names map[string][]int) (name string, bounds []string) {
	term = strings.TrimSpace(term)
	bounds = chapterRange.FindStringSubmatch(term)
	if bounds == nil || names[term] != nil {
		return term, nil
	}
	return strings.TrimRight(strings.TrimSuffix(term, bounds[0]), " ="), bounds
}

// inRange keeps the chapters whose numbers are within bounds.
func (t *Text) inRange(chapters []int, bounds []string, term string) ([]int, error) {
	if bounds == nil {
		return chapters, nil
	}
	last := 0
	for _, chapter := range chapters {
		last = max(last, t.ChapterNumber(chapter))
	}
	from, _ := strconv.Atoi(bounds[1])
	to := from
	if bounds[3] != "" {
		to, _ = strconv.Atoi(bounds[3])
	} else if bounds[2] != "" {
		to = last
	}
	kept := slices.DeleteFunc(slices.Clone(chapters), func(c int) bool { return t.ChapterNumber(c) < from || t.ChapterNumber(c) > to })
	if len(kept) == 0 || to > last {
		return nil, locale.E("“%s” does not fit the analysed chapters, which end at number %d. Give a range within them, the lower number first.", term, last)
	}
	return kept, nil
}

// Halves proposes two groups to compare: the first two books, or one book's halves.
func (t *Text) Halves() (first, second string) {
	if len(t.Books) > 1 {
		return t.Books[0].Title, t.Books[1].Title
	}
	lowest, highest := 0, 0
	for chapter := range t.Chapters {
		if number := t.ChapterNumber(chapter); number > 0 {
			lowest, highest = cmp.Or(lowest, number), max(highest, number)
		}
	}
	middle := (lowest + highest) / 2
	return fmt.Sprintf("%d-%d", lowest, middle), fmt.Sprintf("%d-%d", middle+1, highest)
}

// ParseSpan is ParseGroup, but takes an empty text for the Whole.
func (t *Text) ParseSpan(typed string) (Group, error) {
	if strings.TrimSpace(typed) == "" {
		return t.Whole(), nil
	}
	return t.ParseGroup(typed)
}

// Whole returns the group of every chapter.
func (t *Text) Whole() Group {
	all := Group{Chapters: make([]int, len(t.Chapters))}
	for chapter := range all.Chapters {
		all.Chapters[chapter] = chapter
	}
	return all
}
