package chapters

import (
	"slices"
	"strings"

	"github.com/wenmai/wenmai/importers/internal/prose"
)

// byContents takes the titles that a list near the start gives, where they come again in its order.
func (b *book) byContents(short []int) reading {
	const fewestEntries, mostSkipped = 4, 3
	places := map[string][]int{}
	for _, i := range short {
		key := entryKey(b.lines[i].Text)
		places[key] = append(places[key], i)
	}
	var entries, run []int
	for _, i := range short {
		if b.offsets[i] > max(b.size()/10, 2000) {
			break
		}
		key := entryKey(b.lines[i].Text)
		if key == "" || len(places[key]) < 2 || places[key][len(places[key])-1] == i {
			continue
		}
		if len(run) > 0 && i-run[len(run)-1] > mostSkipped {
			run = nil
		}
		run = append(run, i)
		if len(run) > len(entries) {
			entries = run
		}
	}
	if len(entries) < fewestEntries {
		return reading{}
	}
	var lines []int
	after := entries[len(entries)-1]
	for _, entry := range entries {
		again := places[entryKey(b.lines[entry].Text)]
		next, _ := slices.BinarySearch(again, after+1)
		if next < len(again) {
			after = again[next]
			lines = append(lines, after)
		}
	}
	r := b.fromTitles("titles in the contents", b.withLookalikes(lines, short))
	r.lists = []list{{entries[0], entries[len(entries)-1], titleFamily}}
	r.trust = 0.5 + 0.39*float64(len(lines))/float64(len(entries))
	return r
}

// withLookalikes adds the titles that a contents list forgot, where the listed
// ones are all set off alike.
func (b *book) withLookalikes(listed, short []int) []int {
	if len(listed) < 2 {
		return listed
	}
	model := b.lines[listed[1]]
	isAlike := func(i int) bool {
		line := b.lines[i]
		return line.Gap == model.Gap && line.Indent == model.Indent && isCapitals(line.Text) == isCapitals(model.Text)
	}
	if model.Gap < 2 || slices.ContainsFunc(listed[1:], func(i int) bool { return !isAlike(i) }) {
		return listed
	}
	all := slices.DeleteFunc(slices.Clone(short), func(i int) bool { return i != listed[0] && (i < listed[0] || !isAlike(i)) })
	if len(all)*2 > len(listed)*3 {
		return listed
	}
	return all
}

// entryKey is a title without its page number.
func entryKey(text string) string { return strings.TrimRight(prose.Letters(text), "0123456789") }
