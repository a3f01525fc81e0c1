package importers

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// corpusFile returns a file of the shared corpus, and skips the test where that is absent.
func corpusFile(t testing.TB, name string) []byte {
	t.Helper()
	folder := filepath.Join(cmp.Or(os.Getenv("WENMAI_SHARED"), "../../shared"), "corpus")
	if _, err := os.Stat(folder); err != nil {
		t.Skipf("the shared material is absent (set WENMAI_SHARED): %v", err)
	}
	data, err := Load(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// forEachRow runs a test for each row of a table of expected readings.
func forEachRow(t *testing.T, table string, test func(t *testing.T, row []string, data []byte)) {
	for _, line := range strings.Split(strings.TrimSpace(string(corpusFile(t, table))), "\n")[1:] {
		row := strings.Split(line, "\t")
		t.Run(row[0], func(t *testing.T) { test(t, row, corpusFile(t, row[0])) })
	}
}

func TestCorpusNovels(t *testing.T) {
	if testing.Short() {
		t.Skip("reads 28 MB of novels")
	}
	warnings := map[string]string{
		"novels/hongloumeng_damaged.txt":     "damaged-text",
		"novels/hongloumeng_no_headings.txt": "no-headings",
		"novels/nahan_luxun.txt":             "damaged-text bare-titles",
		"novels/sanguo_gbk_wrapped.txt":      "repeated-chapter",
	}
	forEachRow(t, "expected.tsv", func(t *testing.T, row []string, data []byte) {
		book := mustRead(t, row[0], data, Options{})
		check(t, "encoding", cmp.Or(book.Encoding, "-"), strings.TrimSuffix(row[1], "-bom"))
		if row[2] != "-" {
			check(t, "chapters", strconv.Itoa(len(book.Chapters())), row[2])
		}
		check(t, "has "+row[3], strings.Contains(book.Text, row[3]), true)
		check(t, "warnings", kindsOf(book.Warnings), warnings[row[0]])
		check(t, "is a word list", IsWordList(t.Context(), row[0], data), false)
		for _, junk := range []string{"Gutenberg", "www.", "更新时间", "datatype", "仅供读者"} {
			check(t, "has "+junk, strings.Contains(book.Text, junk), false)
		}
		leftOut := 0
		for _, s := range book.Sections {
			if s.LeftOut {
				leftOut += s.Characters
			}
		}
		check(t, "under 2% is left out", leftOut*50 < book.Characters, true)
	})
}

func TestCorpusLists(t *testing.T) {
	forEachRow(t, "stopwords/expected.tsv", func(t *testing.T, row []string, data []byte) {
		check(t, "is a word list", IsWordList(t.Context(), "dropped"+filepath.Ext(row[0]), data), true)
		list, err := ReadWordList(t.Context(), row[0], data, ListOptions{})
		if strings.HasSuffix(row[0], ".xls") {
			check(t, "format", checkProblem(t, err, Unsupported).Name, "xls")
			return
		}
		if err != nil {
			t.Fatal(err)
		}
		if row[1] != "-" {
			check(t, "words", strconv.Itoa(len(list.Words)), row[1])
		}
		check(t, "has "+row[2], slices.Contains(list.Words, row[2]), true)
		check(t, "has "+row[3], row[3] != "-" && slices.Contains(list.Words, row[3]), false)
		check(t, "warnings", kindsOf(list.Warnings), "")
	})
}

func TestOldOfficeFilesAreKnownByContent(t *testing.T) {
	_, err := Read(t.Context(), "renamed.xlsx", corpusFile(t, "stopwords/legacy_id_column.xls"), Options{})
	check(t, "format", checkProblem(t, err, Unsupported).Name, "xls")
}

func BenchmarkRead(b *testing.B) {
	inputs := []struct {
		name string
		data []byte
	}{
		{"hongloumeng", corpusFile(b, "novels/hongloumeng.txt")},
		{"wrapped GBK", corpusFile(b, "novels/sanguo_gbk_wrapped.txt")},
		{"2 MB line", []byte(strings.Repeat(chinese, 2<<20/len(chinese)))},
		{"20 MB line", []byte(strings.Repeat(chinese, 20<<20/len(chinese)))},
	}
	for _, input := range inputs {
		b.Run(input.name, func(b *testing.B) {
			b.SetBytes(int64(len(input.data)))
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Read(b.Context(), "book.txt", input.data, Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
