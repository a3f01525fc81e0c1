package importers

import (
	"context"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/importers/internal/grid"
	"github.com/wenmai/wenmai/importers/internal/prose"
	"github.com/wenmai/wenmai/importers/internal/words"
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

// ReadWordList reads a list of words, such as stop words, from a file's bytes.
func ReadWordList(ctx context.Context, path string, data []byte, options ListOptions) (*WordList, error) {
	return promptly(ctx, func() (*WordList, error) {
		table, err := readListTable(ctx, path, data, options, math.MaxInt)
		if err != nil {
			return nil, err
		}
		return table.list(words.Split(table.cells()))
	})
}

// listTable is a list's file with its header and columns decided.
type listTable struct {
	*source
	layout *grid.Layout
	chosen []grid.Column
	sheets []Sheet
}

func readListTable(ctx context.Context, path string, data []byte, options ListOptions, maxRows int) (*listTable, error) {
	s, err := open(ctx, path, data, options.Encoding)
	if err != nil {
		return nil, err
	}
	t := &listTable{source: s}
	hasHeader := func(l *grid.Layout) bool { return words.JudgeHeader(l, false) >= words.DoubtfulHeader }
	sheet, err := t.readSheet(ctx, options.Sheet, sheetJudge{hasHeader, listFitness}, words.FromText, maxRows)
	if err != nil {
		return nil, err
	}
	verdict, top := words.Word, ""
	t.layout = layOut(sheet, options.TableOptions, func(l *grid.Layout) bool {
		verdict, top = words.JudgeHeader(l, s.format != CSV && s.format != XLSX), strings.Join(grid.Filled(l.Body[0]), ", ")
		return verdict >= words.DoubtfulHeader
	})
	switch verdict {
	case words.DoubtfulWord:
		s.warn(Warning{Kind: MaybeHeader, Name: top})
	case words.DoubtfulHeader:
		s.warn(Warning{Kind: MaybeWord, Name: top})
	}
	return t, t.chooseColumns(options.Column)
}

// readSheet returns a workbook's wanted or fittest sheet, or the cells that fromText finds in any other file.
func (t *listTable) readSheet(ctx context.Context, wanted string, judge sheetJudge, fromText func(string, int) (grid.Sheet, error), maxRows int) (grid.Sheet, error) {
	if t.workbook != nil {
		sheet, sheets, err := t.chooseSheet(ctx, wanted, judge, maxRows)
		t.sheets = sheets
		return sheet, err
	}
	if t.lines != nil {
		t.text = plainText(t.lines)
	}
	sheet, err := fromText(t.text, MaxCells)
	return sheet, t.explain(err)
}

func (t *listTable) chooseColumns(wanted string) error {
	all := t.layout.Columns(0)
	if wanted != "" && len(all) > 0 {
		for name := range strings.SplitSeq(wanted, ",") {
			column, err := t.findColumn(all, name)
			if err != nil {
				return err
			}
			t.chosen = append(t.chosen, column)
		}
		return nil
	}
	if t.layout.IsUnfilled(grid.StopWords, grid.Words) {
		return t.fail(NoWords, "")
	}
	var rivals []grid.Column
	t.chosen, rivals = words.Columns(all)
	// In plain text with no header, several words to a line are nothing to remark on.
	if len(t.chosen) > 1 && (t.format != Text || t.layout.Header != nil || len(t.chosen) == 2) {
		t.warn(Warning{Kind: SeveralColumns, Others: columnNames(t.chosen)})
	}
	if len(rivals) > 0 {
		t.warn(Warning{Kind: AmbiguousColumn, Name: strings.Join(columnNames(t.chosen), ", "), Others: columnNames(rivals)})
	}
	return nil
}

// cells returns the chosen cells that are not empty, row by row.
func (t *listTable) cells() []string {
	chosen := map[int]bool{}
	for _, c := range t.chosen {
		chosen[c.Index] = true
	}
	var cells []string
	for _, row := range t.layout.Body {
		for i, cell := range row {
			if cell != "" && chosen[i] {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}

func (t *listTable) list(entries []string) (*WordList, error) {
	if len(entries) == 0 {
		return nil, t.fail(NoWords, "")
	}
	if cells := t.cells(); words.Sentences(cells) > 0.4 {
		return nil, t.fail(NotAList, "")
	}
	return &WordList{Path: t.path, Format: t.format, Encoding: t.encoding, Words: entries,
		Table: tableOf(t.layout, t.chosen, t.sheets), Warnings: t.warnings}, nil
}

var listName = regexp.MustCompile(`(?i)stop[ _-]?(?:word|list)|停用|停[词詞]|[词詞][表典]$|user_?dict|^sw$`)

// listFitness prefers a sheet that says it is a list, and then the one with most words.
func listFitness(layout *grid.Layout) float64 {
	chosen, _ := words.Columns(layout.Columns(0))
	if len(chosen) == 0 || chosen[0].IsNumeric() || words.Sentences(chosen[0].Cells) > 0.4 {
		return 0
	}
	fitness := math.Log2(float64(len(chosen[0].Cells) + 1))
	switch role := grid.RoleOf(chosen[0].Header); {
	case role == grid.StopWords || listName.MatchString(layout.Sheet.Name):
		fitness += 20
	case role == grid.Words:
		fitness += 10
	}
	return math.Floor(fitness)
}

// IsWordList guesses, from a sample of a file, whether it is a list of words
// and not a novel or a table of texts. A file that cannot be read is judged by its name.
func IsWordList(ctx context.Context, path string, data []byte) bool {
	name := filepath.Base(path)
	named := listName.MatchString(strings.TrimSuffix(name, filepath.Ext(name)))
	if extension(path) == ".epub" || extension(path) == ".docx" && !named {
		return false
	}
	if !strings.HasPrefix(string(data[:min(len(data), 2)]), "PK") {
		data = data[:min(len(data), 32<<10)]
	}
	table, err := promptly(ctx, func() (*listTable, error) { return readListTable(ctx, path, data, ListOptions{}, sampledRows) })
	if err != nil {
		return named || extension(path) == ".xls"
	}
	cells := table.cells()
	if named {
		return words.Sentences(cells) <= 0.4
	}
	hasTexts := slices.ContainsFunc(table.layout.Columns(0), func(c grid.Column) bool {
		return words.Sentences(c.Cells) > 0.15 || len(table.layout.Body) > 2 && c.MeanWidth() > 24 && table.format != Text
	})
	if role := grid.RoleOf(strings.Join(columnNames(table.chosen), "")); role == grid.StopWords || role == grid.Words {
		return true
	}
	// A list has short entries and few repeats, unlike a text cut into words.
	entries, used, size := words.Split(cells), 0, 0
	for _, cell := range cells {
		size += len(prose.Letters(cell))
	}
	for _, entry := range entries {
		if prose.Width(entry) <= 20 {
			used += len(prose.Letters(entry))
		}
	}
	oneALine := len(entries) <= len(cells)*3/2
	return !hasTexts && len(entries) > 0 && (used*10 >= size*9 || oneALine && used*10 >= size*4 && len(entries)*3 >= len(cells))
}
