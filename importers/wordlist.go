package importers

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/wenmai/wenmai/importers/internal/decode"
	"github.com/wenmai/wenmai/importers/internal/grid"
)

// WordList is a list of words as it was read.
type WordList struct {
	Path   string
	Format Format
	// Encoding is as in Book.
	Encoding string
	// Words are trimmed and distinct, in the file's order, case and script. An
	// entry may be a phrase with spaces in it.
	Words []string
	// Table says which cells were read. A plain list is a table of one column.
	Table    Table
	Warnings []Warning
}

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

// ReadWordList reads a list of words, such as stop words, from a file's bytes.
func ReadWordList(ctx context.Context, path string, data []byte, options ListOptions) (*WordList, error) {
	list := &WordList{Path: path, Format: Text, Table: Table{Columns: []int{1}}}
	var cells []string
	if extension(path) == ".xlsx" {
		list.Format = XLSX
		rows, err := ReadSheet(ctx, path, data)
		if err != nil {
			return nil, err
		}
		cells = slices.Concat(rows...)
	} else {
		decoded, err := decode.Text(ctx, data, options.Encoding)
		if err != nil {
			return nil, &Error{Path: path, Problem: UndetectedCoding, Cause: err}
		}
		list.Encoding, cells = decoded.Encoding, strings.Split(decode.Visible(decoded.Text), "\n")
	}
	seen := map[string]bool{"": true, "sw": true}
	for _, cell := range cells {
		if word := strings.TrimSpace(cell); !seen[word] {
			seen[word], list.Words = true, append(list.Words, word)
		}
	}
	return list, nil
}

// ReadDictionary reads a user's dictionary: lines of "word [frequency] [tag]",
// as jieba has them, or a table with those columns.
func ReadDictionary(ctx context.Context, path string, data []byte, options ListOptions) (*Dictionary, error) {
	list, err := ReadWordList(ctx, path, data, options)
	if err != nil {
		return nil, err
	}
	dictionary := &Dictionary{WordList: *list}
	for i, line := range list.Words {
		fields := append(strings.Fields(line), "", "")
		frequency, _ := strconv.Atoi(fields[1])
		dictionary.Words[i] = fields[0]
		dictionary.Entries = append(dictionary.Entries, Entry{fields[0], frequency, fields[2]})
	}
	return dictionary, nil
}

// ReadSheet returns the rows of the first of the named sheets that a workbook
// has, whatever their case, or of its first sheet if none is named. Cells are
// trimmed; empty rows, and empty cells at a row's end, are dropped. If there is
// no such sheet, the problem is NoSuchSheet.
func ReadSheet(ctx context.Context, path string, data []byte, names ...string) ([][]string, error) {
	workbook, err := grid.Open(data, MaxUnpackedSize, MaxCells)
	if err != nil {
		return nil, &Error{Path: path, Problem: Damaged, Name: string(XLSX), Cause: err}
	}
	if len(names) == 0 {
		names = workbook.Names()
	}
	for _, name := range names {
		if sheet, err := workbook.Sheet(ctx, name, math.MaxInt); err == nil {
			return slices.DeleteFunc(sheet.Rows, func(row []string) bool { return len(row) == 0 }), nil
		}
	}
	return nil, &Error{Path: path, Problem: NoSuchSheet, Name: strings.Join(names, ", "), Choices: workbook.Names()}
}

// IsWordList guesses, from a sample of a file, whether it is a list of words
// and not a novel or a table of texts.
func IsWordList(ctx context.Context, path string, data []byte) bool {
	list, err := ReadWordList(ctx, path, data, ListOptions{})
	return err == nil && len(strings.Join(list.Words, "")) < 16*len(list.Words)
}
