package text

import "github.com/wenmai/wenmai/importers"

// WorksOfChapters numbers the work that each chapter belongs to: its book, or one of the works of a collection.
func (t *Text) WorksOfChapters() []int {
	works := make([]int, len(t.Chapters))
	for c := 1; c < len(works); c++ {
		works[c] = works[c-1]
		if t.Chapters[c].Book != t.Chapters[c-1].Book || t.Section(c).Groups[importers.WorkGroup] != t.Section(c - 1).Groups[importers.WorkGroup] {
			works[c]++
		}
	}
	return works
}
