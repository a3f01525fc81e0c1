package importers

import (
	"context"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/importers/internal/grid"
	"github.com/wenmai/wenmai/importers/internal/people"
	"github.com/wenmai/wenmai/importers/internal/words"
)

// PeopleList is a user's list of people. Its Words are all their names.
type PeopleList struct {
	WordList
	// People has each person's name, and then their aliases. An alias that
	// holds only in some chapters ends in them: 丞相(85-104).
	People [][]string
}

// The doubts about a list of people.
const (
	// SharedAlias: the aliases Others were each given to several people, and were left out.
	SharedAlias WarningKind = "shared-alias"
	// LongNames: the entries Others are too long for names, and were left out.
	LongNames WarningKind = "long-names"
)

// ReadPeopleList reads a list with a row for each person: a name, and then any
// aliases, in cells of their own or between commas, 、 or the like.
func ReadPeopleList(ctx context.Context, path string, data []byte, options ListOptions) (*PeopleList, error) {
	return promptly(ctx, func() (*PeopleList, error) {
		table, err := readPeopleTable(ctx, path, data, options, math.MaxInt)
		if err != nil {
			return nil, err
		}
		return table.people()
	})
}

func readPeopleTable(ctx context.Context, path string, data []byte, options ListOptions, maxRows int) (*listTable, error) {
	s, err := open(ctx, path, data, options.Encoding)
	if err != nil {
		return nil, err
	}
	t := &listTable{source: s}
	sheet, err := t.readSheet(ctx, options.Sheet, sheetJudge{(*grid.Layout).HasPlainHeader, peopleFitness}, people.FromText, maxRows)
	if err != nil {
		return nil, err
	}
	t.layout = people.Lay(sheet, options.Header != NoHeader)
	if t.layout.Header == nil && options.Header == WithHeader {
		t.layout.TakeHeader()
	}
	if options.Column != "" {
		return t, t.chooseColumns(options.Column)
	}
	var doubtful []grid.Column
	t.chosen, doubtful = people.Columns(t.layout)
	if len(doubtful) > 0 {
		t.warn(Warning{Kind: AmbiguousColumn, Name: strings.Join(columnNames(t.chosen), ", "), Others: columnNames(doubtful)})
	}
	return t, nil
}

var peopleName = regexp.MustCompile(`(?i)人物|角色|人名|[别別][名称稱]|(?:^|[^a-z])(?:cast|people|persons|characters?|alias(?:es)?|names)(?:[^a-z]|$)`)

// peopleFitness prefers a sheet with a column of aliases, and then one that is named for people.
func peopleFitness(l *grid.Layout) float64 {
	switch {
	case people.HasAliasHeader(people.Lay(l.Sheet, true)):
		return 3
	case peopleName.MatchString(l.Sheet.Name):
		return 2
	}
	return 1
}

func (t *listTable) people() (*PeopleList, error) {
	const mostShown = 10
	var rows [][]string
	var long []string
	for _, row := range people.Rows(t.layout, t.chosen) {
		for _, name := range row {
			if people.IsTooLong(name) {
				long = append(long, openingWords(name))
			}
		}
		if !people.IsTooLong(row[0]) {
			rows = append(rows, slices.DeleteFunc(row, people.IsTooLong))
		}
	}
	gathered, shared := people.Gather(rows)
	names, cells := slices.Concat(gathered...), t.cells()
	for i, cell := range cells {
		cells[i] = strings.TrimSuffix(cell, "。") // A row of names may end as a sentence does.
	}
	if len(long) > len(names)/3+1 || words.Sentences(cells) > 0.4 {
		return nil, t.fail(NotAList, "")
	}
	if len(names) == 0 {
		return nil, t.fail(NoWords, "")
	}
	if len(long) > 0 {
		t.warn(Warning{Kind: LongNames, Others: long[:min(mostShown, len(long))], Count: len(long)})
	}
	if len(shared) > 0 {
		t.warn(Warning{Kind: SharedAlias, Others: shared[:min(mostShown, len(shared))], Count: len(shared)})
	}
	return &PeopleList{WordList{Path: t.path, Format: t.format, Encoding: t.encoding, Words: names,
		Table: tableOf(t.layout, t.chosen, t.sheets), Warnings: t.warnings}, gathered}, nil
}

// IsPeopleList guesses, from a sample of a file, whether it is a list of people:
// by a column of aliases, by its name, or by rows in which one name holds another.
func IsPeopleList(ctx context.Context, path string, data []byte) bool {
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	named := peopleName.MatchString(name)
	if listName.MatchString(name) || extension(path) == ".epub" || extension(path) == ".docx" && !named {
		return false
	}
	if !strings.HasPrefix(string(data[:min(len(data), 2)]), "PK") {
		data = data[:min(len(data), 32<<10)]
	}
	found, err := promptly(ctx, func() (bool, error) {
		table, err := readPeopleTable(ctx, path, data, ListOptions{}, sampledRows)
		if err != nil {
			return false, err
		}
		list, err := table.people()
		if err != nil {
			return false, err
		}
		// Verse, or a text cut into words, has many more pieces to a line.
		short := len(list.Words) <= people.MostNames*len(list.People)
		return people.HasAliasHeader(table.layout) || short && (named || people.LookRelated(list.People)), nil
	})
	return err == nil && found
}
