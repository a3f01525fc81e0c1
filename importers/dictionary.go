package importers

import (
	"context"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/wenmai/wenmai/importers/internal/grid"
	"github.com/wenmai/wenmai/importers/internal/prose"
	"github.com/wenmai/wenmai/importers/internal/words"
)

// Entry is a word of a user's dictionary.
type Entry struct {
	Word string
	// Frequency is 0, and Tag (the part of speech) empty, where the file gives none.
	Frequency int
	Tag       string
}

// Dictionary is a user's dictionary: a word list whose Entries, one for each of
// its Words, may carry a frequency and a tag.
type Dictionary struct {
	WordList
	Entries []Entry
}

// ReadDictionary reads a user's dictionary: lines of "word [frequency] [tag]",
// as jieba has them, or a table with those columns.
func ReadDictionary(ctx context.Context, path string, data []byte, options ListOptions) (*Dictionary, error) {
	return promptly(ctx, func() (*Dictionary, error) {
		table, err := readListTable(ctx, path, data, options, math.MaxInt)
		if err != nil {
			return nil, err
		}
		entries, err := table.entries()
		if err != nil {
			return nil, err
		}
		var names []string
		for _, entry := range entries {
			names = append(names, entry.Word)
		}
		list, err := table.list(names)
		if err != nil {
			return nil, err
		}
		return &Dictionary{*list, entries}, nil
	})
}

// jiebaLine needs a Chinese word or a frequency before a tag, as "new york" has no tag.
var jiebaLine = regexp.MustCompile(`^(\S.*?)[\s　]+(-?\d[\d.]*)(?:[\s　]+([a-zA-Z]+))?$|^(\S*\p{Han}\S*)[\s　]+([a-z]{1,4})$`)

func (t *listTable) entries() ([]Entry, error) {
	frequencies, tags := t.detailColumns()
	var entries []Entry
	seen := map[string]bool{}
	for i, row := range t.layout.Body {
		for _, column := range t.chosen {
			if column.Index >= len(row) {
				continue
			}
			found, ok := entriesOf(row[column.Index], grid.Cell(row, frequencies), grid.Cell(row, tags))
			if !ok {
				return nil, &Error{Path: t.path, Problem: BadEntry, Line: t.layout.Lines[i] + 1, Name: strings.Join(grid.Filled(row), " ")}
			}
			for _, entry := range found {
				if entry.Word != "" && !seen[entry.Word] {
					seen[entry.Word], entries = true, append(entries, entry)
				}
			}
		}
	}
	return entries, nil
}

// entriesOf reads a cell, which may have its own frequency and tag. It fails on a frequency that is no count.
func entriesOf(cell, frequency, tag string) (entries []Entry, ok bool) {
	if match := jiebaLine.FindStringSubmatch(cell); match != nil {
		cell, frequency, tag = match[1]+match[4], match[2], match[3]+match[5]
	}
	count, err := strconv.ParseFloat(strings.ReplaceAll(frequency, ",", ""), 64)
	if frequency != "" && (err != nil || !(count >= 0 && count <= math.MaxInt32)) {
		return nil, false
	}
	found := []string{prose.Tidy(cell)}
	if strings.ContainsFunc(cell, prose.IsHan) || strings.ContainsAny(cell, ",;") {
		found = words.Split([]string{cell, ""})
	}
	for _, word := range found {
		entries = append(entries, Entry{word, int(math.Round(count)), tag})
	}
	return entries, true
}

// detailColumns finds the frequencies and tags by their headers, or by their
// look and their place after the words. One that is absent is past every row's end.
func (t *listTable) detailColumns() (frequencies, tags int) {
	frequencies, tags = math.MaxInt, math.MaxInt
	if len(t.chosen) != 1 {
		return frequencies, tags
	}
	for _, c := range slices.Backward(t.layout.Columns(0)) {
		role := grid.RoleOf(c.Header)
		unnamed := role == grid.Unknown && c.Index > t.chosen[0].Index
		switch {
		case role == grid.Frequency || unnamed && c.IsNumeric():
			frequencies = c.Index
		case role == grid.Tag || unnamed && words.IsTags(c):
			tags = c.Index
		}
	}
	return frequencies, tags
}
