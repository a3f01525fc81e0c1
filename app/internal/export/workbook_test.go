package export

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/wenmai/wenmai/app/internal/analyses/matrices"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/study"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/modeling"
)

var raw = excelize.Options{RawCellValue: true}

func TestWorkbookHoldsEveryFinding(t *testing.T) {
	for i, method := range modeling.Methods() {
		t.Run(method.Name, func(t *testing.T) {
			s := sampleStudy(t, method.Name, []locale.Locale{locale.Chinese, locale.English}[i%2])
			s.Large = study.Large{Tokens: i == 0, WordDocument: i == 0, Quantities: true}
			path := written(t, "out.xlsx", s)
			file := must(excelize.OpenFile(path))
			defer file.Close()

			// Overview, Topics, Word clouds and Charts come first.
			sheets := file.GetSheetList()
			tableSheets := slices.Concat(sheets[1:2], sheets[4:])
			tables := must(must(contentsOf(t.Context(), s, nil)).tables(t.Context()))
			if sheets[0] != s.Locale.T("Overview") || len(tableSheets) != len(tables) {
				t.Fatalf("%d tables are on the sheets %q", len(tables), sheets)
			}
			index := must(file.GetCols(sheets[0]))[0]
			for i, name := range tableSheets {
				checkSheet(t, file, name, tables[i])
				if !slices.Contains(index, name) {
					t.Errorf("the overview does not list %s", name)
				}
			}
			for _, title := range []string{comparisonOf(s).Table().Title, s.Locale.T("Kept passages"), matrices.Of(s.RunView()).WordTopics().Title} {
				if !slices.Contains(sheets, title) {
					t.Errorf("no sheet %s among %q", title, sheets)
				}
			}
			if scales := must(file.GetConditionalFormats(matrices.Of(s.RunView()).WordTopics().Title)); len(scales) != 1 {
				t.Errorf("the matrix has %d colour scales", len(scales))
			}
			checkParts(t, path, s.Run.Topics())
		})
	}
}

func checkSheet(t *testing.T, file *excelize.File, name string, want present.Table) {
	t.Helper()
	rows := must(file.GetRows(name, raw))
	if len(rows) != want.Rows+1 {
		t.Fatalf("%s has %d rows, not a header and %d", name, len(rows), want.Rows)
	}
	for r, row := range rows[1:] {
		row = append(row, make([]string, len(want.Columns))...)
		for c, column := range want.Columns {
			cell := want.Cell(r, c)
			number, _ := strconv.ParseFloat(row[c], 64)
			same := row[c] == cell.Text
			if column.Kind != present.Text {
				// Excel keeps fifteen digits.
				same = math.Abs(number-cell.Number) <= 1e-14*math.Abs(cell.Number) || row[c] == "" && !finite(cell.Number)
			}
			if !same || rows[0][c] != column.Title {
				t.Fatalf("%s, row %d, %q: got %q, want %+v under %q", name, r, rows[0][c], row[c], cell, column.Title)
			}
		}
	}
}

// checkParts looks in the file's XML, where a number and a formula differ from text.
func checkParts(t *testing.T, path string, topics int) {
	t.Helper()
	archive := must(zip.OpenReader(path))
	defer archive.Close()
	if pictures := must(fs.Glob(archive, "xl/media/*.png")); len(pictures) != topics {
		t.Errorf("%d pictures for %d topics", len(pictures), topics)
	}
	if charts := must(fs.Glob(archive, "xl/charts/chart*.xml")); len(charts) < 1+topics {
		t.Errorf("%d charts for %d topics", len(charts), topics)
	}
	for _, name := range must(fs.Glob(archive, "xl/worksheets/*.xml")) {
		if bytes.Contains(must(fs.ReadFile(archive, name)), []byte("<f>")) {
			t.Errorf("%s has a formula", name)
		}
	}
	topicSheet := string(must(fs.ReadFile(archive, "xl/worksheets/sheet2.xml")))
	for _, want := range []string{`state="frozen"`, "<autoFilter", "<v>1</v>", "<t>=1+1"} {
		if !strings.Contains(topicSheet, want) {
			t.Errorf("the topics' sheet lacks %s", want)
		}
	}
}

func TestLongTextWrapsAndTheHeaderPrintsOnEveryPage(t *testing.T) {
	file := reopened(t, excelLimits, present.TextTable("Quotes", "", []string{"Text"}, [][]string{{"short"}, {strings.Repeat("长", widestColumn)}}))
	for cell, want := range map[string]bool{"A2": false, "A3": true} {
		if got := must(file.GetStyle(must(file.GetCellStyle("Quotes", cell)))).Alignment.WrapText; got != want {
			t.Errorf("%s wraps: %v, want %v", cell, got, want)
		}
	}
	if height := must(file.GetRowHeight("Quotes", 3)); height < 2*lineHeight {
		t.Errorf("the wrapped row is %g points high", height)
	}
	if names := file.GetDefinedName(); !slices.Contains(names, excelize.DefinedName{Name: "_xlnm.Print_Titles", RefersTo: "'Quotes'!$1:$1", Scope: "Quotes"}) {
		t.Errorf("the defined names are %v", names)
	}
}

func TestZeroShowsAsZero(t *testing.T) {
	rates := present.Numbers("Rate", present.Number, func(int) float64 { return 0 })
	file := reopened(t, excelLimits, present.Table{Title: "Rates", Rows: 1, Columns: []present.Column{rates}})
	if format := must(file.GetStyle(must(file.GetCellStyle("Rates", "A2")))).CustomNumFmt; strings.Contains(*format, "E+") {
		t.Errorf("zero has the format %s", *format)
	}
}

// reopened writes tables within some limits, and reads the workbook back.
func reopened(t *testing.T, within limits, tables ...present.Table) *excelize.File {
	t.Helper()
	b := newBook(locale.English, within)
	defer b.Close()
	for _, table := range tables {
		for _, sheet := range b.plan(table) {
			b.check(b.writeSheet(t.Context(), sheet, func(int) {}))
		}
	}
	var data bytes.Buffer
	if err := b.save(&data); err != nil {
		t.Fatal(err)
	}
	file := must(excelize.OpenReader(&data))
	t.Cleanup(func() { file.Close() })
	return file
}

func TestATablePastTheLimitsIsSplitWithANote(t *testing.T) {
	within := limits{rows: 6, columns: 3}
	for _, size := range []struct{ rows, columns, sheets int }{{5, 3, 1}, {6, 3, 2}, {2, 4, 2}, {9, 6, 9}} {
		header, rows := make([]string, size.columns), make([][]string, size.rows)
		missing := map[string]bool{}
		for c := range header {
			header[c] = fmt.Sprint("c", c)
			for r := range rows {
				rows[r] = append(rows[r], fmt.Sprint("r", r, header[c]))
				missing[rows[r][c]] = true
			}
		}
		file := reopened(t, within, present.TextTable("Big", "", header, rows))
		if sheets := file.GetSheetList(); len(sheets) != size.sheets {
			t.Fatalf("%+v: sheets %q", size, sheets)
		}
		for _, name := range file.GetSheetList() {
			got := must(file.GetRows(name))
			if noted := strings.Contains(got[0][0], "too large"); len(got) > within.rows || noted != (size.sheets > 1) {
				t.Errorf("%+v, %s: %q", size, name, got)
			} else if noted {
				got = got[1:]
			}
			for _, cell := range placedCells(t, got, within.columns) {
				delete(missing, cell)
			}
		}
		if len(missing) > 0 {
			t.Errorf("%+v: lost %v", size, missing)
		}
	}
}

// placedCells returns a sheet's cells, each of which must name its own row and column.
func placedCells(t *testing.T, sheet [][]string, columns int) (cells []string) {
	t.Helper()
	for _, row := range sheet[1:] {
		for c, cell := range row {
			if c >= columns || cell != strings.TrimSuffix(row[0], "c0")+sheet[0][c] {
				t.Errorf("%s is out of place in %q", cell, sheet)
			}
		}
		cells = append(cells, row...)
	}
	return cells
}

func TestAnyTitleNamesASheetAndAnyTextFitsACell(t *testing.T) {
	long := strings.Repeat("𠮷", 20000)
	var tables []present.Table
	for _, title := range []string{`'a/b:[c]?'`, "", "W", "w", "History", long, long} {
		tables = append(tables, present.TextTable(title, "", []string{"text"}, [][]string{{long}}))
	}
	file := reopened(t, excelLimits, tables...)
	want := []string{"’a b c ’", "_", "W", "w (2)", "History (2)", strings.Repeat("𠮷", 15), strings.Repeat("𠮷", 13) + " (2)"}
	if got := file.GetSheetList(); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if cell := must(file.GetCellValue("W", "A2")); !strings.HasSuffix(cell, "holds no more]") {
		t.Errorf("a cell that was cut ends in %q", cell[len(cell)-20:])
	}
}

func BenchmarkExportANovel(b *testing.B) {
	path := testkit.Shared(b, "corpus/novels/hongloumeng.txt")
	book := must(importers.Read(b.Context(), path, must(os.ReadFile(path)), importers.Options{}))
	var preparer prepare.Preparer
	defer preparer.Close()
	prepared := must(preparer.Prepare(b.Context(), []*importers.Book{book}, prepare.Settings{}, nil))
	s := Study{Study: study.Study{Prepared: prepared, Run: must(topics.Fit(b.Context(), prepared, topics.Settings{Topics: 20}, nil)), Locale: locale.Chinese}}
	for _, name := range []string{"workbook.xlsx", "report.html"} {
		b.Run(name, func(b *testing.B) {
			path := filepath.Join(b.TempDir(), name)
			for b.Loop() {
				if err := Write(b.Context(), path, s, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
