package release

import (
	"archive/zip"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/wenmai/wenmai/app/internal/desktop"
	"github.com/wenmai/wenmai/assets"
)

// heldColumns names the columns of the release's workbook that a later one must have
// too, under any header and on any sheet. "#" stands for the topics' columns.
// Wording, rates per thousand words, and Compare's intervals and p-values may be corrected.
var heldColumns = map[string][]string{
	"Top words":             {"Word", "Weight"},
	"Books × topics":        {"#"},
	"Chapters × topics":     {"Words analysed", "#"},
	"Passages × topics":     {"Words analysed", "#"},
	"Vocabulary":            {"Word", "Count", "Documents"},
	"Kept passages":         {"Paragraph", "Topic", "Quotation", "Note"},
	"Comparison":            {"Difference"},
	"Words that differ":     {"Word", "Keyness (G²)"},
	"Spread tags":           {"Tag", "Confidence"},
	"Quality of each topic": {"Coherence", "Found again", "Stability"},
	"Convergence":           {"Log-likelihood"},
	"How many topics":       {"Number of topics", "Perplexity", "Coherence", "Stability", "Overall score"},
}

func isHeld(sheet, header string) bool {
	number, _, _ := strings.Cut(header, " ")
	if _, err := strconv.Atoi(number); err == nil {
		header = "#"
	}
	return slices.Contains(heldColumns[sheet], header)
}

// exportedColumns returns every column of a project's workbook, and the held ones apart.
func exportedColumns(t *testing.T, project string) (all, held columns) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "export.xlsx")
	succeed(t, "export", project, "--out", path)
	workbook, err := excelize.OpenFile(path)
	must(t, err)
	defer workbook.Close()
	all, held = columns{}, columns{}
	for _, sheet := range workbook.GetSheetList() {
		rows, err := workbook.GetRows(sheet, excelize.Options{RawCellValue: true})
		must(t, err)
		if len(rows) == 0 {
			continue
		}
		for i, header := range rows[0] {
			where := sheet + ": " + header
			all[where] = columnOf(cellsAt(rows[1:], i))
			if isHeld(sheet, header) {
				held[where] = all[where]
			}
		}
	}
	return all, held
}

func cellsAt(rows [][]string, i int) []string {
	cells := make([]string, len(rows))
	for r, row := range rows {
		if i < len(row) {
			cells[r] = row[i]
		}
	}
	return cells
}

func checkWorkbook(t *testing.T, project, name string) {
	t.Helper()
	all, held := exportedColumns(t, project)
	present := slices.Collect(maps.Values(all))
	for where, want := range released(t, name+"-workbook", held) {
		if !slices.ContainsFunc(present, want.equal) {
			t.Errorf("no column holds what %q did\n    now: %+v\n  0.1.0: %+v", where, all[where], want)
		}
	}
}

func checkRuns(t *testing.T, project, name string, runs int, groupA, groupB string) {
	t.Helper()
	got, tables := columns{}, t.TempDir()
	for run := 1; run <= runs; run++ {
		number := strconv.Itoa(run)
		answer := ask(t, "export", project, "--run", number, "--tables", tables)
		got.addFit(t, "run "+number, answer, tables)
		got.addFields("run "+number, answer, "topics[].words[]")
	}
	compared := ask(t, "compare", project, "--a", groupA, "--b", groupB)
	got.addFields("compare", compared, "topics[].a", "topics[].b", "topics[].difference")
	got.checkAgainstRelease(t, name+"-runs")
}

func savedAgain(t *testing.T, project string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "again.wenmai")
	succeed(t, "export", project, "--out", path)
	return path
}

func TestAStudyOpensWholeAndSurvivesASave(t *testing.T) {
	projects := map[string]string{"as stored": stored("study.wenmai"), "saved again": savedAgain(t, stored("study.wenmai"))}
	for name, project := range projects {
		t.Run(name, func(t *testing.T) {
			checkRuns(t, project, "study", 6, "时期=水灾前", "时期=水灾后")
			checkWorkbook(t, project, "study")
			checkTopicName(t, project, "1", 0, "我的第一个主题")
			checkTopicName(t, project, "1", 3, `=Tea, "green"`)
			checkTopicName(t, project, "6", 1, "最后一次的名字")
		})
	}
}

func checkTopicName(t *testing.T, project, run string, topic int, want string) {
	t.Helper()
	names := ask(t, "export", project, "--run", run, "--tables", t.TempDir())["topics[].name"]
	if names[topic] != want {
		t.Errorf("run %s: topic %d is called %q, not %q", run, topic+1, names[topic], want)
	}
}

// No export shows some of these, so they are looked for in the saved file.
func TestASaveKeepsWhatTheUserTyped(t *testing.T) {
	archive, err := zip.OpenReader(savedAgain(t, stored("study.wenmai")))
	must(t, err)
	defer archive.Close()
	manifest, err := fs.ReadFile(archive, "wenmai.json")
	must(t, err)
	for what, text := range map[string]string{
		"a chapter's new title": "我改的回目", "a chapter's tag": "水灾后", "a tag to spread": "讨债的章",
		"a passage's tag": "段落标记", "a note": "第二章要引用", "a guide word": `"水袖"`,
		"a word left out": `"柜台"`, "a word kept": `"已经"`, "a merged word": `"鲜叶"`,
	} {
		if !strings.Contains(string(manifest), text) {
			t.Errorf("%s, %s, is lost", what, text)
		}
	}
}

func TestThreeBooksOpenWhole(t *testing.T) {
	project := stored("three-books.wenmai")
	checkRuns(t, project, "three-books", 2, "呐喊、阿Q正传", "生死场")
	checkWorkbook(t, project, "three-books")
}

func TestAnUnfinishedSweepIsFinished(t *testing.T) {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS(stored("sweep"))))
	got, tables := columns{}, t.TempDir()
	got.addFields("sweep run", ask(t, "sweep", "run", folder), "done", "skipped")
	got.addFields("sweep collect", ask(t, "sweep", "collect", folder),
		"candidates[].topics", "candidates[].perplexity", "candidates[].coherence", "candidates[].stability", "recommended")
	got.addFit(t, "result", ask(t, "export", filepath.Join(folder, "result.wenmai"), "--tables", tables), tables)
	got.checkAgainstRelease(t, "sweep")
}

func TestWorkbooksOfChoicesAreObeyed(t *testing.T) {
	novel := writeFile(t, "novel.txt", assets.SampleNovel().Data)
	for _, name := range []string{"choices-en.xlsx", "choices-zh.xlsx"} {
		tables := t.TempDir()
		succeed(t, "analyze", novel, "--choices", stored(name), "--topics", "2", "--iterations", "1", "--tables", tables)
		vocabulary, err := os.ReadFile(filepath.Join(tables, "topic_word.tsv"))
		must(t, err)
		for word, want := range map[string]bool{"柜台": false, "鲜叶": false, "船工": false, "已经": true, "茶叶": true} {
			if got := strings.Contains(string(vocabulary), "\n"+word+"\t"); got != want {
				t.Errorf("%s: %s is analysed: %v, want %v", name, word, got, want)
			}
		}
		cast := ask(t, "cast", novel, "--choices", stored(name))
		names := cast["cast[].name"]
		if !slices.Contains(names, "船工") || !slices.Contains(names, "长川") || slices.Contains(names, "柳含烟") {
			t.Errorf("%s: the cast is %v", name, names)
		}
		if aliases := cast["cast[].aliases[]"]; !slices.Contains(aliases, "大夫") {
			t.Errorf("%s: the aliases are %v", name, aliases)
		}
	}
}

func TestPreferencesOpenAndSurviveASave(t *testing.T) {
	data, err := os.ReadFile(stored("preferences.json"))
	must(t, err)
	home := filepath.Dir(writeFile(t, "preferences.json", data))
	for _, when := range []string{"as stored", "saved again"} {
		p := desktop.LoadPreferences(home)
		got := append([]string{p.Language, p.Theme, p.Folder}, p.Recent...)
		if want := []string{"zh", "dark", `D:\论文`, `D:\论文\红楼梦.wenmai`, `D:\论文\呐喊.wenmai`}; !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", when, got, want)
		}
		p.Save()
	}
}
